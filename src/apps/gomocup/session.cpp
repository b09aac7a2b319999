#include "gomocup/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/parallel.h"
#include "base/version.h"
#include "common/console.h"
#include "game/referee.h"
#include "gomocup/boards.h"

namespace fivefold {

Session::Session(Engine& engine, Level level, const Signals& signals, Output output)
    : engine_(engine), level_(level), signals_(signals), output_(std::move(output)) {}

void Session::handle(const Request& request) {
  // A request that waited behind a search is not charged for it.
  move_start_ = std::max(request.arrival, last_answer_);
  try {
    if (!request.error.empty()) throw InputError(request.error);
    carry_out(request);
  } catch (const std::exception& error) {
    std::string lead = request.verb == Verb::kUnknown ? "UNKNOWN " : "ERROR ";
    if (request.verb == Verb::kInfo) lead = fmt::format("MESSAGE Ignored {}: ", request.key);
    output_(lead + printable(error.what()));
  }
}

void Session::carry_out(const Request& request) {
  switch (request.verb) {
    case Verb::kStart:
    case Verb::kRectStart:
      return start(request.size);
    case Verb::kRestart:
      return start(board().size());
    case Verb::kBegin:
      return begin();
    case Verb::kTurn:
      return move(after_move(board(), request.point));
    case Verb::kBoard:
      return move(position_of_stones(board().size(), settings_.rule(), request.list));
    case Verb::kYxBoard:
      return set_board(position_of_stones(board().size(), settings_.rule(), request.list));
    case Verb::kSwap2Board:
      return swap2(position_of_moves(board().size(), settings_.rule(), request.list));
    case Verb::kTakeBack:
      set_board(after_taking_back(board(), request.point));
      return output_("OK");
    case Verb::kPlay:
      set_board(after_move(board(), request.point));
      return output_(coordinates(request.point));
    case Verb::kInfo:
      return set(request);
    case Verb::kAbout:
      return output_(fmt::format(R"(name="fivefold", version="{}", author="the fivefold authors")",
                                 version()));
    case Verb::kYxShowForbid:
      return show_forbidden();
    case Verb::kYxNBest:
      return show_best_moves(request.number);
    case Verb::kYxBlock:
    case Verb::kYxBlockUndo:
      return set_blocked(request.list, request.verb == Verb::kYxBlock);
    case Verb::kYxBlockReset:
      return blocked_.clear();
    case Verb::kYxHashClear:
      return engine_.clear();
    case Verb::kYxBalanceOne:
    case Verb::kYxBalanceTwo:
      return balance(request.verb == Verb::kYxBalanceOne ? 1 : 2, request.number);
    case Verb::kYxShowInfo:
      return show_ranges();
    case Verb::kYxStop:
    case Verb::kEnd:
    case Verb::kUnknown:
      awaits_opponent_ = false;
  }
}

const Position& Session::board() const {
  if (!board_) throw InputError("there is no board yet: send START first");
  return *board_;
}

void Session::set_board(Position position) {
  board_ = std::move(position);
  awaits_opponent_ = false;
}

void Session::start(Size size) {
  // An opponent that has only just moved may still be winding up its search, and then garbles its
  // own START, which follows our OK. c-gomoku-cli charges half of those games to the wrong engine.
  if (board_) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  set_board(Position(size, settings_.rule()));
  settings_.start_game();
  output_("OK");
}

void Session::begin() {
  if (board().count(Stone::kEmpty) != board().size().area()) {
    throw InputError("BEGIN needs an empty board");
  }
  move(Position(board().size(), settings_.rule()));
}

void Session::set(const Request& request) {
  settings_.set(request.key, request.value);
  if (board_) board_->set_rule(settings_.rule());
}

void Session::set_blocked(std::span<const ListedPoint> list, bool is_blocked) {
  const Size size = board().size();
  for (const ListedPoint& item : list) require_on_board(size, item.point);
  for (const ListedPoint& item : list) {
    if (is_blocked) {
      blocked_.insert(item.point);
    } else {
      blocked_.erase(item.point);
    }
  }
}

void Session::show_forbidden() const {
  std::set<Point> points;
  if (board().turn() == Color::kBlack) {
    for (const ForbiddenPoint& foul : forbidden_points(board())) points.insert(foul.point);
  }
  std::string digits;
  for (const Point point : points) digits += fmt::format("{:02}{:02}", point.x, point.y);
  output_("FORBID " + digits + ".");
}

void Session::show_ranges() {
  yixin_names_ = true;
  output_(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}",
                      std::min(core_count(), Resources::kMaxThreads)));
  output_(fmt::format("MESSAGE INFO MAX_HASH_SIZE {}", Settings::kMaxHashExponent));
}

void Session::move(const Position& position) {
  const Reporter report = reporter();
  const Choice choice =
      engine_.choose_move(position, level_, prepare_search(),
                          settings_.shows_detail() ? report.live_observer() : Observer());
  if (choice.analysis) report.summarize(*choice.analysis);
  answer(position, {&choice.move, 1});
}

void Session::show_best_moves(int count) {
  const int empty = board().count(Stone::kEmpty);
  if (count < 1) throw InputError(fmt::format("cannot find {} best moves", count));
  if (empty == 0) throw InputError("the board is full");
  Limits limits = prepare_search();
  limits.lines = std::min(count, empty);
  const Reporter report = reporter();
  const Analysis analysis = engine_.analyze(
      board(), limits, settings_.shows_detail() ? report.live_observer() : Observer());
  report.summarize(analysis);
  const Point best = analysis.best_move();
  answer(board(), {&best, 1});
}

void Session::balance(int count, Score target) {
  target = std::clamp(target, -kWinScore, kWinScore);
  answer(board(), engine_.balance(board(), count, target, prepare_search()).moves);
}

void Session::swap2(const Position& position) {
  const Game game = Game::in_opening(position, OpeningRule::kSwap2);
  answer(position, engine_.choose_opening(game, prepare_search()).moves);
}

void Session::ponder() {
  if (!awaits_opponent_ || !settings_.ponders() || !level_.is_full_strength()) return;
  if (!find_winning_run(board(), opponent(board().turn())).empty()) return;
  // Searching the opponent's choices fills the table for whichever comes.
  Limits limits;
  limits.stop = &signals_.stop;
  try {
    engine_.set_resources(settings_.resources());
    engine_.analyze(board(), limits);
  } catch (const std::exception&) {
    awaits_opponent_ = false;  // The next real search will report the cause.
  }
}

Limits Session::prepare_search() {
  engine_.set_resources(settings_.resources());
  Limits limits = settings_.limits();
  limits.start = move_start_;
  limits.stop = &signals_.stop;
  for (const Point point : blocked_) {
    if (board().size().contains(point)) limits.excluded.push_back(point);
  }
  return limits;
}

Reporter Session::reporter() {
  return {[this](std::string_view line) { output_unless_ending(line); }, board().size(),
          yixin_names_};
}

void Session::output_unless_ending(std::string_view line) {
  if (signals_.ending) {
    has_abandoned_search_ = true;
  } else {
    output_(line);
  }
}

// No moves means Swap2's exchange of colours.
void Session::answer(Position position, std::span<const Point> moves) {
  std::string text;
  for (const Point point : moves) {
    position.play(point);
    text += (text.empty() ? "" : " ") + coordinates(point);
  }
  output_unless_ending(moves.empty() ? "SWAP" : text);
  set_board(std::move(position));
  awaits_opponent_ = true;
  last_answer_ = Clock::now();
  settings_.charge_move(std::chrono::duration<double>(last_answer_ - move_start_).count());
}

}  // namespace fivefold
