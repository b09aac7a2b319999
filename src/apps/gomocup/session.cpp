#include "gomocup/session.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "base/version.h"
#include "common/console.h"
#include "common/engine_options.h"
#include "game/referee.h"
#include "gomocup/boards.h"
#include "gomocup/opening_steps.h"

namespace fivefold {
namespace {

Position stones_alone(Position position) {
  position.set_turn(position.turn());
  position.set_rule(Rule::kFreestyle);
  return position;
}

}  // namespace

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
  if (request.is_about_book())
    return book_.handle(request, board_.value_or(Position({}, settings_.rule())));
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
      return show_best_moves(request.number, false);
    case Verb::kYxSearchDefend:
      return show_best_moves(board().size().area(), true);
    case Verb::kYxSwap2Step:
    case Verb::kYxSoosorvStep:
      return take_opening_step(request);
    case Verb::kYxBlockPath:
    case Verb::kYxBlockPathUndo:
      return set_path_blocked(request.list, request.verb == Verb::kYxBlockPath);
    case Verb::kYxBlockPathReset:
      return blocked_paths_.clear();
    case Verb::kYxHashDump:
    case Verb::kYxHashLoad:
      return move_table(request);
    case Verb::kYxShowHashUsage:
      return output_(fmt::format("MESSAGE The hash table is {:.1f}% full",
                                 100 * engine_.searcher().table_usage()));
    case Verb::kYxDraw:
    case Verb::kYxResign:
      return consider_ending(request.verb == Verb::kYxDraw);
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
    default:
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
  // The rule comes after START, and the clock is already running then.
  if (!board_) engine_.warm_up(size);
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
  settings_.note_yixin_board();
  if (board_) board_->set_rule(settings_.rule());
  output_(fmt::format("MESSAGE INFO MAX_THREAD_NUM {}",
                      std::min(core_count(), Resources::kMaxThreads)));
  output_(fmt::format("MESSAGE INFO MAX_HASH_SIZE {}", Settings::kMaxHashExponent));
}

// Yixin-Board also sends moves that are off the board or on a stone.
void Session::set_path_blocked(std::span<const ListedPoint> list, bool is_blocked) {
  if (list.empty()) return;
  const Position before =
      position_of_moves(board().size(), settings_.rule(), list.first(list.size() - 1));
  const std::pair path(stones_alone(before), list.back().point);
  std::erase(blocked_paths_, path);
  if (is_blocked && before.is_empty(path.second)) blocked_paths_.push_back(path);
}

void Session::move_table(const Request& request) {
  if (request.verb == Verb::kYxHashDump) {
    write_file(request.value, engine_.searcher().save_table());
    return output_("MESSAGE Saved the hash table");
  }
  const std::string bytes = read_file(request.value);
  engine_.set_resources(settings_.resources());
  try {
    engine_.searcher().load_table(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", request.value, error.what()));
  }
  output_("MESSAGE Loaded the hash table");
}

void Session::move(const Position& position) {
  const Limits limits = prepare_search(position);
  // Under Yixin-Board the book is being worked on, so its positions are searched again.
  const std::optional<Point> known =
      settings_.is_yixin_board() ? std::nullopt : book_.move_for(position, engine_.seed());
  if (known && std::ranges::count(limits.excluded, *known) == 0) {
    output_unless_ending("MESSAGE From the book");
    return answer(position, {&*known, 1});
  }
  Reporter report = reporter();
  const Choice choice = engine_.choose_move(position, level_, limits, report.live_observer());
  if (choice.analysis) report.summarize(*choice.analysis);
  if (choice.analysis && limits.excluded.empty()) book_.keep(position, *choice.analysis);
  answer(position, {&choice.move, 1});
}

void Session::show_best_moves(int count, bool rates_all) {
  const int empty = board().count(Stone::kEmpty);
  if (count < 1) throw InputError(fmt::format("cannot find {} best moves", count));
  if (empty == 0) throw InputError("the board is full");
  Limits limits = prepare_search(board());
  limits.lines = std::min(count, empty);
  Reporter report = reporter(rates_all);
  const Analysis analysis = engine_.analyze(board(), limits, report.live_observer());
  report.summarize(analysis);
  if (limits.excluded.empty() && !rates_all) book_.keep(board(), analysis);
  const Point best = analysis.best_move();
  answer(board(), {&best, 1});
}

void Session::take_opening_step(const Request& request) {
  StepAnswer step = answer_opening_step(request, board(), engine_, level_, prepare_search(board()));
  for (const std::string& line : step.lines) output_unless_ending(line);
  set_board(std::move(step.position));
  last_answer_ = Clock::now();
}

// It is asked on the opponent's turn.
void Session::consider_ending(bool is_draw) {
  constexpr std::uint64_t kNodes = 100'000;
  Limits limits = prepare_search(board());
  limits.nodes = kNodes;
  const Analysis analysis = engine_.analyze(board(), limits);
  const Score own = analysis.lines.empty() ? 0 : -analysis.score();
  const bool agrees = is_draw ? own <= 0 : is_loss(own);
  output_unless_ending(fmt::format("MESSAGE fivefold would {}{}: it stands at {}",
                                   agrees ? "" : "not ", is_draw ? "take a draw" : "resign",
                                   score_text(own)));
}

void Session::balance(int count, Score target) {
  target = std::clamp(target, -kWinScore, kWinScore);
  answer(board(), engine_.balance(board(), count, target, prepare_search(board())).moves);
}

void Session::swap2(const Position& position) {
  const Game game = Game::in_swap2(position);
  answer(position, engine_.choose_opening(game, prepare_search(position)).moves);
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

Limits Session::prepare_search(const Position& position) {
  engine_.set_resources(settings_.resources());
  Limits limits = settings_.limits();
  limits.start = move_start_;
  limits.stop = &signals_.stop;
  for (const Point point : blocked_) {
    if (board().size().contains(point)) limits.excluded.push_back(point);
  }
  for (const auto& [before, point] : blocked_paths_) {
    if (before == stones_alone(position)) limits.excluded.push_back(point);
  }
  return limits;
}

Reporter Session::reporter(bool rates_all) {
  return {[this](std::string_view line) { output_unless_ending(line); },
          {board().size(), settings_.is_yixin_board(), settings_.detail(), rates_all}};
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
