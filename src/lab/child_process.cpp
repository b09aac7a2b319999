#include "lab/child_process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

#include "game/error.h"
#include "lab/parallel.h"

namespace fivefold::lab {
namespace {

constexpr std::size_t kLongestLine = std::size_t{64} << 10;

// In a process group of its own, so that a wrapper script can be killed with its children.
pid_t spawn(std::vector<std::string> command, int input, int output) {
  std::vector<char*> words;
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t pid = 0;
  const int error = posix_spawnp(&pid, words.front(), &actions, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) {
    throw InputError(fmt::format("'{}' cannot be run: {}", command.front(),
                                 std::generic_category().message(error)));
  }
  return pid;
}

}  // namespace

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

ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot make a pipe");
  }
  read_end = ends[0];
  write_end = ends[1];
}

ChildProcess::Pipe::~Pipe() {
  close(read_end);
  if (write_end >= 0) close(write_end);
}

ChildProcess::ChildProcess(std::vector<std::string> command, const std::atomic<bool>* stop)
    : pid_(spawn(std::move(command), input_.read_end, output_.write_end)), stop_(stop) {
  close(std::exchange(output_.write_end, -1));
  fcntl(input_.write_end, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  kill(-pid_, SIGKILL);
  kill(pid_, SIGKILL);  // In case it has left its group.
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

bool ChildProcess::write(std::string_view text, Clock::time_point deadline) {
  while (!text.empty() && wait_for(input_.write_end, POLLOUT, deadline)) {
    const ssize_t count = ::write(input_.write_end, text.data(), text.size());
    if (count > 0) text.remove_prefix(count);
  }
  return text.empty();
}

std::optional<std::string> ChildProcess::read_line(Clock::time_point deadline) {
  while (unread_.find('\n') == std::string::npos && unread_.size() < kLongestLine) {
    if (is_closed_ || !wait_for(output_.read_end, POLLIN, deadline)) return std::nullopt;
    std::array<char, 4096> block{};
    const ssize_t count = read(output_.read_end, block.data(), block.size());
    if (count > 0) unread_.append(block.data(), count);
    is_closed_ = count == 0 || (count < 0 && errno != EINTR);
  }
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

bool ChildProcess::has_ended() const { return is_closed_ || is_raised(stop_); }

bool ChildProcess::wait_for(int descriptor, short event, Clock::time_point deadline) const {
  constexpr std::chrono::milliseconds kStopInterval(50);
  for (auto now = Clock::now(); now < deadline && !is_raised(stop_); now = Clock::now()) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - now);
    pollfd watched{descriptor, event, 0};
    if (poll(&watched, 1, static_cast<int>(std::min(left, kStopInterval).count())) > 0) return true;
  }
  return false;
}

}  // namespace fivefold::lab
