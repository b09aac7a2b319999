#include "lab/match/child_process.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#include <csignal>
#include <utility>

#include "base/error.h"
#include "base/parallel.h"

namespace fivefold::lab {

namespace process = boost::process;

struct ChildProcess::Running {
  // Returns how many bytes moved, or nothing if the pipe has ended. start(handler) sets them going.
  template <typename Start>
  std::optional<std::size_t> transfer(process::async_pipe& pipe, Start start,
                                      Clock::time_point deadline, const std::atomic<bool>* stop) {
    constexpr std::chrono::milliseconds kStopInterval(50);
    std::optional<std::size_t> moved;
    start([&](const boost::system::error_code& error, std::size_t bytes) {
      if (!error || error == boost::asio::error::operation_aborted) moved = bytes;
    });
    events.restart();
    while (!events.stopped() && Clock::now() < deadline && !is_raised(stop)) {
      events.run_until(std::min(deadline, Clock::now() + kStopInterval));
    }
    pipe.cancel();
    events.run();
    return moved;
  }

  boost::asio::io_context events;
  process::async_pipe input{events};
  process::async_pipe output{events};
  // Of its own, so that a wrapper script is killed with its children.
  process::group group;
  process::child child;
};

std::vector<std::string> split_command(std::string_view command) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (const char letter : command) {
    if (quote == 0 && letter == ' ') {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (letter == quote) {
      quote = 0;
    } else {
      words.back() += letter;
    }
  }
  if (quote != 0) throw InputError(fmt::format("the command {} has an unclosed quote", command));
  if (words.empty()) throw InputError("the command is empty");
  return words;
}

ChildProcess::ChildProcess(std::vector<std::string> command, const std::atomic<bool>* stop)
    : running_(std::make_unique<Running>()), stop_(stop) {
  const std::string name = command.front();
  command.erase(command.begin());
  const auto program = name.find('/') == std::string::npos ? process::search_path(name) : name;
  // A child that held another's pipes would hide that one's end.
  const auto close_others = [](auto&) { close_range(3, ~0U, CLOSE_RANGE_CLOEXEC); };
  // With the reading end kept open here, writing to a dead child raises no SIGPIPE.
  const auto read_input = [source = running_->input.native_source()](auto&) {
    dup2(source, STDIN_FILENO);
  };
  // Boost leaves the child of a failed start unreaped, so the usual causes are found first.
  std::error_code error(access(program.c_str(), X_OK) == 0 ? 0 : errno, std::generic_category());
  if (!error)
    running_->child =
        process::child(program, process::args(command), process::std_out > running_->output,
                       running_->group, process::extend::on_exec_setup(read_input),
                       process::extend::on_exec_setup(close_others), error);
  if (error) throw InputError(fmt::format("'{}' cannot be run: {}", name, error.message()));
}

ChildProcess::~ChildProcess() {
  std::error_code ignored;
  running_->group.terminate(ignored);
  kill(running_->child.id(), SIGKILL);  // In case it has left its group.
  running_->child.wait(ignored);
}

bool ChildProcess::write(std::string_view text, Clock::time_point deadline) {
  process::async_pipe& pipe = running_->input;
  const auto start = [&](auto done) { pipe.async_write_some(boost::asio::buffer(text), done); };
  while (!text.empty()) {
    const std::size_t count = running_->transfer(pipe, start, deadline, stop_).value_or(0);
    if (count == 0) return false;
    text.remove_prefix(count);
  }
  return true;
}

std::optional<std::string> ChildProcess::read_line(Clock::time_point deadline) {
  constexpr std::size_t kLongestLine = std::size_t{64} << 10;
  process::async_pipe& pipe = running_->output;
  std::array<char, 4096> block{};
  const auto start = [&](auto done) { pipe.async_read_some(boost::asio::buffer(block), done); };
  while (unread_.find('\n') == std::string::npos && unread_.size() < kLongestLine) {
    if (has_ended() || Clock::now() >= deadline) return std::nullopt;
    const std::optional<std::size_t> count = running_->transfer(pipe, start, deadline, stop_);
    unread_.append(block.data(), count.value_or(0));
    is_closed_ = !count;
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool ChildProcess::has_ended() const { return is_closed_ || is_raised(stop_); }

}  // namespace fivefold::lab
