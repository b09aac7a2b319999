#include "lab/match/protocol_player.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "game/notation.h"
#include "lab/match/child_process.h"

namespace fivefold::lab {
namespace {

constexpr int kMemoryBytes = 350 << 20;
constexpr double kUnlimitedMs = 2147483647;
// The time for a move that only a number of nodes limits.
constexpr double kUntimedSeconds = 300;
constexpr double kQuickRetrySeconds = 0.02;
constexpr double kSlowRetrySeconds = 0.5;

Clock::time_point after(double seconds) {
  return Clock::now() +
         std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

int milliseconds(double seconds) {
  return static_cast<int>(std::clamp(seconds * 1000 + 0.5, 1.0, kUnlimitedMs));
}

double seconds_for_move(const Budget& budget) {
  if (!budget.clock_seconds) return budget.move_seconds.value_or(kUntimedSeconds);
  return std::min(budget.move_seconds.value_or(*budget.clock_seconds), *budget.clock_seconds);
}

std::string start_command(Size size) {
  if (size.width == size.height) return fmt::format("START {}\n", size.width);
  return fmt::format("RECTSTART {},{}\n", size.width, size.height);
}

std::string settings(Rule rule, const Budget& budget) {
  std::string text = fmt::format(
      "INFO rule {}\nINFO game_type 1\nINFO thread_num 1\nINFO max_memory {}\n"
      "INFO timeout_turn {}\nINFO timeout_match {}\n",
      static_cast<int>(rule), kMemoryBytes, milliseconds(seconds_for_move(budget)),
      budget.clock_seconds ? milliseconds(*budget.clock_seconds) : 0);
  if (budget.nodes) text += fmt::format("INFO max_node {}\n", *budget.nodes);
  return text;
}

// `known` is how many of the moves the engine has on its board.
std::string move_command(const std::vector<Point>& moves, std::size_t known) {
  if (moves.empty()) return "BEGIN\n";
  if (known > 0 && known + 1 == moves.size()) {
    return fmt::format("TURN {},{}\n", moves.back().x, moves.back().y);
  }
  std::string text = "BOARD\n";
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (moves[i] == kPass) continue;
    text += fmt::format("{},{},{}\n", moves[i].x, moves[i].y, 1 + (moves.size() - i) % 2);
  }
  return text + "DONE\n";
}

// In lower case and without spaces.
std::string squeezed(const std::string& line) {
  std::string text = lower_case(line);
  std::erase(text, ' ');
  return text;
}

bool is_chatter(const std::string& line) {
  const std::string text = squeezed(line);
  return text.empty() || text.starts_with("message") || text.starts_with("debug");
}

bool is_ok(const std::string& line) { return squeezed(line) == "ok"; }

bool is_about(const std::string& line) { return squeezed(line).starts_with("name="); }

bool is_error(const std::string& line) { return squeezed(line).starts_with("error"); }

std::optional<Point> parse_move(const std::string& line) {
  const std::string text = squeezed(line);
  const char* end = text.data() + text.size();
  Point move;
  const auto x = std::from_chars(text.data(), end, move.x);
  if (x.ec != std::errc() || x.ptr == end || *x.ptr != ',') return std::nullopt;
  const auto y = std::from_chars(x.ptr + 1, end, move.y);
  if (y.ec != std::errc() || y.ptr != end) return std::nullopt;
  return move;
}

class ProtocolPlayer : public Player {
 public:
  explicit ProtocolPlayer(ProtocolEngine engine) : engine_(std::move(engine)) { launch(); }

  ~ProtocolPlayer() override {
    if (!child_) return;
    const Clock::time_point deadline = after(0.5);
    child_->write("END\n", deadline);
    while (child_->read_line(deadline)) continue;
  }

  void start_game(Variant variant, const Budget& budget) override {
    if (!child_) launch();
    known_moves_ = 0;
    const Clock::time_point deadline = after(engine_.start_seconds);
    insist(start_command(variant.size), is_ok, kSlowRetrySeconds, deadline);
    child_->write(settings(variant.rule, budget), deadline);
    // Applying the settings is not charged to the first move.
    if (answers_about_) insist("ABOUT\n", is_about, kSlowRetrySeconds, deadline);
  }

  Point choose_move(const Position& position, const Budget& budget) override {
    const Clock::time_point deadline = after(seconds_for_move(budget) + engine_.late_seconds);
    if (known_moves_ > 0 && answers_about_)
      insist("ABOUT\n", is_about, kQuickRetrySeconds, deadline);
    const int left_ms = milliseconds(budget.clock_seconds.value_or(kUnlimitedMs));
    child_->write(
        fmt::format("INFO time_left {}\n{}", left_ms, move_command(position.moves(), known_moves_)),
        deadline);
    known_moves_ = position.moves().size() + 1;

    while (const std::optional<std::string> line = child_->read_line(deadline)) {
      if (const std::optional<Point> move = parse_move(*line)) return *move;
      // A repeated command may be answered more than once.
      if (!is_chatter(*line) && !is_ok(*line) && !is_about(*line)) refuse(*line, "a move");
    }
    give_up("a move");
  }

 private:
  void launch() {
    child_.emplace(engine_.command, engine_.stop);
    child_->write("ABOUT\n", after(engine_.start_seconds));
  }

  // Some engines, Rapfi among them, drop a command that closely follows their move, or drop its
  // first word and complain of the rest. Repeating a harmless command until it is answered shows
  // that they listen again.
  void insist(const std::string& command, bool (*is_answer)(const std::string&),
              double retry_seconds, Clock::time_point deadline) {
    constexpr int kMostErrors = 10;
    const std::string wanted = "an answer to " + command.substr(0, command.size() - 1);
    int errors = 0;
    while (Clock::now() < deadline && !child_->has_ended()) {
      child_->write(command, deadline);
      Clock::time_point retry = std::min(deadline, after(retry_seconds));
      while (const std::optional<std::string> line = child_->read_line(retry)) {
        answers_about_ = answers_about_ || is_about(*line);
        if (is_answer(*line)) return;
        if (!is_error(*line)) continue;
        if (++errors == kMostErrors) refuse(*line, wanted);
        retry = std::min(retry, after(kQuickRetrySeconds));
      }
    }
    give_up(wanted);
  }

  [[noreturn]] void refuse(const std::string& line, std::string_view wanted) {
    constexpr std::size_t kLongestQuote = 80;
    child_.reset();
    throw Forfeit(fmt::format("sent '{}' instead of {}", line.substr(0, kLongestQuote), wanted));
  }

  [[noreturn]] void give_up(std::string_view wanted) {
    const char* cause = child_->has_ended() ? "crashed or quit" : "ran out of time";
    child_.reset();
    throw Forfeit(fmt::format("{} without {}", cause, wanted));
  }

  ProtocolEngine engine_;
  std::optional<ChildProcess> child_;
  std::size_t known_moves_ = 0;
  bool answers_about_ = false;
};

}  // namespace

std::unique_ptr<Player> make_protocol_player(ProtocolEngine engine) {
  return std::make_unique<ProtocolPlayer>(std::move(engine));
}

}  // namespace fivefold::lab
