#include <fmt/core.h>

#include <condition_variable>
#include <istream>
#include <map>
#include <nlohmann/json.hpp>

#include "api/operations.h"
#include "base/error.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "common/engine_options.h"
#include "http/server.h"
#include "http/shipped_proofs.h"

namespace fivefold {
namespace {

// Hands out the requests of a stream, and prints their answers in the same order.
class Conversation {
 public:
  struct Line {
    std::uint64_t number;
    std::string text;  // Its start alone, if it is over the limit.
  };

  explicit Conversation(const Console& console) : console_(console) {}

  // Nothing at the end of the input, or once nobody reads the answers.
  std::optional<Line> take() {
    // One slow request must not leave all the later answers waiting in memory.
    constexpr std::uint64_t kMostWaiting = 4096;
    const std::scoped_lock reading(reading_);
    {
      std::unique_lock lock(writing_);
      printed_some_.wait(lock, [&] { return taken_ - printed_ < kMostWaiting; });
      if (!console_.out) return std::nullopt;
    }
    while (std::optional<std::string> text = read_line()) {
      if (text->find_first_not_of(" \t\r") != std::string::npos) return Line{taken_++, *text};
    }
    return std::nullopt;
  }

  void answer(std::uint64_t number, std::string text) {
    const std::scoped_lock lock(writing_);
    waiting_[number] = std::move(text);
    while (const auto next = waiting_.extract(printed_)) {
      console_.print_line(next.mapped());
      ++printed_;
    }
    printed_some_.notify_all();
  }

 private:
  // Through the buffer, since the stream would flush the output behind the writers' backs.
  [[nodiscard]] std::optional<std::string> read_line() const {
    std::string text;
    for (int letter = 0; (letter = console_.in.rdbuf()->sbumpc()) != '\n';) {
      if (letter == std::char_traits<char>::eof())
        return text.empty() ? std::nullopt : std::optional(text);
      if (text.size() <= http::kMaxRequestBytes) text += static_cast<char>(letter);
    }
    return text;
  }

  const Console& console_;
  std::mutex reading_;
  std::mutex writing_;
  std::condition_variable printed_some_;
  std::uint64_t taken_ = 0;
  std::uint64_t printed_ = 0;
  std::map<std::uint64_t, std::string> waiting_;
};

std::string answer_line(api::Service& service, Engine& engine, const std::string& line) {
  Json answer{{"id", nullptr}};
  try {
    if (line.size() > http::kMaxRequestBytes) {
      throw InputError(
          fmt::format("the line is over the limit of {} MiB", http::kMaxRequestBytes >> 20));
    }
    const api::Fields request = api::Fields::parse(line);
    answer["id"] = request.value("id");
    Json result = api::call(service, request.required_text("op"), request, engine);
    answer["result"] = std::move(result);
  } catch (const std::exception& error) {
    answer["error"] = error.what();
  }
  return json_text(answer);
}

// A program that only analyses needs no home folder.
std::filesystem::path data_folder_if_any(const Arguments& arguments) {
  try {
    return read_data_folder(arguments);
  } catch (const InputError&) {
    return {};
  }
}

ExitStatus run_api(const Arguments& arguments, const Console& console) {
  const int threads = read_threads(arguments, core_count());
  api::Settings settings{
      .model = read_model(arguments), .searches = threads, .shipped_proof = http::shipped_proof};
  keep_data(settings, data_folder_if_any(arguments), arguments.text("--book"));
  api::Service service(settings);
  Conversation conversation(console);
  ThreadGroup(threads).run([&](int) {
    Engine engine(service.settings.model);
    while (const std::optional<Conversation::Line> line = conversation.take()) {
      conversation.answer(line->number, answer_line(service, engine, line->text));
    }
  });
  return ExitStatus::kDone;
}

}  // namespace

Command api_command() {
  return {"api",
          "Answer JSON requests, one a line, on standard input\n"
          R"({"id": 7, "op": "analyze", "position": {"moves": "h8 i9"}, "nodes": 2000} gets)"
          "\n"
          R"({"id": 7, "result": ...} or {"id": 7, "error": "..."}, in the order of the requests.)",
          {option("--threads", "N", "Requests to work on at once (default: one for each core)"),
           data_option(), book_option(), net_option()},
          run_api};
}

}  // namespace fivefold
