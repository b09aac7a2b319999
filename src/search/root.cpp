#include <algorithm>
#include <utility>

#include "search/forced_line.h"
#include "search/worker.h"

namespace fivefold {
namespace {

CellSet legal_among(const Board& board, const CellSet& cells) {
  CellSet legal;
  for (const Cell cell : cells) {
    if (board.is_legal(cell)) legal.insert(cell);
  }
  return legal;
}

// Falls back to excluded moves, and then to fouls, rather than have no move.
CellSet allowed_moves(const Board& board, const std::vector<Point>& excluded) {
  const CellSet legal = legal_among(board, board.empty_cells());
  CellSet allowed = legal;
  for (const Point point : excluded) {
    if (board.size().contains(point)) allowed.erase(Cell::at(point));
  }
  return !allowed.empty() ? allowed : !legal.empty() ? legal : board.empty_cells();
}

bool makes_overline(const Board& board, Cell cell) {
  for (int direction = 0; direction < 4; ++direction) {
    if (board.shape(board.turn(), cell, direction) == Shape::kOverline) return true;
  }
  return false;
}

}  // namespace

void Worker::forget() {
  history_ = {};
  corrections_ = {};
  for (Frame& frame : frames_) frame.killer = Cell::none();
}

Analysis Worker::run(SharedSearch& shared, int number) {
  shared_ = &shared;
  board_.emplace(shared.position);
  finished_depth_ = 0;
  unreported_nodes_ = 0;
  find_root_moves();
  lines_ = std::min(std::max(shared.limits.lines, 1), static_cast<int>(root_moves_.size()));
  check_limits();
  if (!root_moves_.empty()) deepen(number == 0);
  if (lines_ == 1 && number == 0) add_runners_up();
  check_limits();
  return analysis();
}

// Puts a sensible move first, with a score, so that even a search with no time has an answer.
void Worker::find_root_moves() {
  const Board& board = *board_;
  const Color us = board.turn();
  const CellSet allowed = allowed_moves(board, shared_->limits.excluded);
  const bool has_five = board.count(us, Threat::kFive) > 0;
  const std::optional<CellSet> replies = has_five ? std::nullopt : forced_replies(board);
  const std::optional<QuickWin> win = find_quick_win(board);
  const Score evaluation = evaluator_->value(board);

  root_moves_.clear();
  CellSet added;
  const auto add = [&](PickedMove move, Score score) {
    if (!allowed.contains(move.cell) || added.contains(move.cell)) return;
    added.insert(move.cell);
    root_moves_.push_back({move.cell, move.surprise, score, {move.cell}, is_loss(score)});
  };
  constexpr int kUnlikely = 8 * kLogitsPerNat;
  const auto add_all = [&](const CellSet& cells, Score score) {
    for (const Cell cell : cells) add({cell, kUnlikely}, score);
  };

  // A five wins in Renju even with an overline beside it, but not every referee agrees.
  for (const Cell five : board.cells(us, Threat::kFive)) {
    if (!makes_overline(board, five)) add({five, kUnlikely}, win_in(1));
  }
  add_all(board.cells(us, Threat::kFive), win_in(1));
  if (win) add({win->move}, win_in(win->plies));
  MovePicker picker(board, {*evaluator_, history_, tunables_, Cell::none()}, Cell::none(),
                    Cell::none());
  do {
    while (const std::optional<PickedMove> move = picker.next()) add(*move, evaluation);
  } while (picker.widen());

  // The rest lose by force, but one of them must be played if all do: a block looks best.
  const Color them = opponent(us);
  const int plies = faces_five(board) ? 2 : board.count(them, Threat::kOpenFour) > 0 ? 4 : 6;
  const Score rest = replies ? loss_in(plies) : evaluation;
  add_all(board.cells(them, Threat::kFive), rest);
  add_all(board.cells(them, Threat::kOpenFour), rest);
  add_all(board.candidates(), rest);
  add_all(allowed, rest);
}

void Worker::deepen(bool leads) {
  const Limits& limits = shared_->limits;
  int stable_iterations = 0;
  int decided_iterations = 0;
  const int deepest = std::clamp(limits.depth.value_or(kMaxDepth), 1, kMaxDepth);
  for (int depth = 1; depth <= deepest && !stopped_; ++depth) {
    // A helper that has fallen behind would only repeat the leader's work.
    if (!leads) depth = std::clamp(shared_->finished_depth + 1, depth, deepest);
    const Cell old_best = root_moves_.front().cell;
    const Score old_score = root_moves_.front().score;
    search_lines(depth, leads);
    if (stopped_) return;
    finished_depth_ = depth;
    if (!leads) continue;

    shared_->finished_depth = depth;
    check_limits();
    if (shared_->observer.on_iteration) shared_->observer.on_iteration(analysis());
    const RootMove& best = root_moves_.front();
    stable_iterations = best.cell == old_best ? stable_iterations + 1 : 0;
    const bool decided = std::all_of(root_moves_.begin(), root_moves_.begin() + lines_,
                                     [](const RootMove& move) { return is_decided(move.score); });
    decided_iterations = decided ? decided_iterations + 1 : 0;
    if (is_settled(decided_iterations) ||
        shared_->nodes >= limits.soft_nodes.value_or(UINT64_MAX) ||
        shared_->time.should_save_time(stable_iterations, old_score - best.score)) {
      return;
    }
  }
}

bool Worker::is_settled(int decided_iterations) const {
  // A few more iterations may shorten a win, or lengthen a loss.
  constexpr int kIterationsOnceDecided = 4;
  const RootMove& best = root_moves_.front();
  if (decided_iterations >= kIterationsOnceDecided) return true;
  if (decided_iterations > 0 && std::abs(best.score) >= win_in(5)) return true;
  return shared_->limits.playing && !best.loses &&
         std::all_of(root_moves_.begin() + 1, root_moves_.end(),
                     [](const RootMove& move) { return move.loses; });
}

void Worker::search_lines(int depth, bool reports) {
  if (lines_ == 1) return search_line(0, depth, reports);
  // Scores from two depths do not compare, so an unfinished iteration is dropped.
  std::vector<RootMove> before = root_moves_;
  for (int line = 0; line < lines_ && !stopped_; ++line) search_line(line, depth, reports);
  if (stopped_) root_moves_ = std::move(before);
}

// Finds the best of the moves from `line` on, within a window that widens until it holds the score.
void Worker::search_line(int line, int depth, bool reports) {
  const Score expected = root_moves_[line].score;
  const bool aspires = depth >= 4 && !is_decided(expected);
  Score width = tunables_.aspiration_window + std::abs(expected) / 16;
  Score alpha = aspires ? expected - width : -kInfiniteScore;
  Score beta = aspires ? expected + width : kInfiniteScore;
  while (true) {
    const Score score =
        search_root(line, {depth * tunables_.quiet_cost, alpha, beta, true, false}, reports);
    if (stopped_ || (score > alpha && score < beta)) break;
    width += width;
    if (score <= alpha) {
      alpha = is_loss(score) ? -kInfiniteScore : std::max(score - width, -kSlowestWin);
    } else {
      beta = is_win(score) ? kInfiniteScore : std::min(score + width, kSlowestWin);
    }
  }
  std::stable_sort(root_moves_.begin(), root_moves_.begin() + line + 1,
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
}

void Worker::add_runners_up() {
  constexpr Score kMargin = 150;
  const Score best = root_moves_.front().score;
  if (is_decided(best)) return;
  const int most = std::min(1 + shared_->limits.runners_up, static_cast<int>(root_moves_.size()));
  const Node node{finished_depth_ * tunables_.quiet_cost, best - kMargin, best + kMargin, true,
                  false};
  int found = 1;
  while (found < most && !stopped_ && search_root(found, node, false) > node.alpha) ++found;
  lines_ = found;
  std::stable_sort(root_moves_.begin(), root_moves_.begin() + found,
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
}

// Each new best move goes to the front at once, so an unfinished iteration keeps what it found.
Score Worker::search_root(int first, Node node, bool reports) {
  const Board& board = *board_;
  const Observer& observer = shared_->observer;
  node.threatened = board.count(opponent(board.turn()), Threat::kOpenFour) > 0;
  node.estimate = node.alpha;
  const auto front = root_moves_.begin() + first;
  for (auto move = front; move != root_moves_.end() && node.alpha < node.beta; ++move) {
    // The root looks at more moves than other nodes, and in time at all of them.
    Node wider = node;
    wider.depth = tunables_.root_width * node.depth / 10;
    if (lines_ == 1 && move->surprise > surprise_limit(wider, node.moves_tried)) continue;
    const bool reported = reports && !move->loses;
    if (reported && observer.on_root_move_start) observer.on_root_move_start(move->cell.point());

    // A forced end that is already known stays true, so a search can only shorten a win.
    Score score = move->score;
    const bool foul = board.is_foul(board.turn(), move->cell);
    if (foul) score = loss_in(1);
    bool searched = !foul && !move->loses && score < win_in(3);
    if (searched) {
      const Score found = search_move(node, {move->cell, move->surprise}, 0);
      if (stopped_) break;
      searched = !is_win(score) || found > score;
      if (searched) score = found;
      ++node.moves_tried;
    }
    move->loses = is_loss(score);
    if (reported && observer.on_root_move_done) {
      observer.on_root_move_done(move->cell.point(), move->loses);
    }

    const bool raises = score > node.alpha;
    // With the first move lost, any move that is not must be ready in case time runs out.
    const bool rescues = front->loses && score > node.best;
    node.best = std::max(node.best, score);
    if (raises || rescues || move->loses || move == front) move->score = score;
    if (searched && (raises || rescues)) {
      move->line = {move->cell};
      if (raises) {
        extend_line(move->cell);
        move->line.assign(frames_[0].line.begin(),
                          frames_[0].line.begin() + frames_[0].line_length);
      }
    }
    if (raises) {
      node.alpha = score;
      move->surprise = std::min(move->surprise, kLogitsPerNat);
    }
    if (raises || rescues) std::rotate(front, move, move + 1);
  }
  return node.best;
}

// With the table's moves, or else the likeliest, until it is as long as the search was deep.
void Worker::play_on(std::vector<Cell>& line) {
  constexpr int kLongest = 16;
  Board& board = *board_;
  int played = 0;
  while (board.is_legal(line[played]) &&
         board.threat(board.turn(), line[played]) != Threat::kFive) {
    board.play(line[played++]);
    if (played < std::ssize(line)) continue;
    if (played >= std::min(finished_depth_, kLongest)) break;
    const Cell known = table_.find(board.hash()).value_or(TableEntry()).move;
    const bool is_usable = known != Cell::none() && board.is_legal(known);
    MovePicker picker(board, {*evaluator_, history_, tunables_, Cell::none()},
                      is_usable ? known : Cell::none(), Cell::none());
    std::optional<PickedMove> move = picker.next();
    while (move && !board.is_legal(move->cell)) move = picker.next();
    if (!move) break;
    line.push_back(move->cell);
  }
  for (; played > 0; --played) board.undo();
}

Analysis Worker::analysis() {
  Analysis result{{}, finished_depth_, shared_->nodes, shared_->time.elapsed()};
  for (const RootMove& move : std::span(root_moves_).first(lines_)) {
    std::vector<Cell> cells = move.line;
    if (is_decided(move.score) && board_->is_legal(move.cell)) {
      play_out_forced_line(*board_, table_, cells);
    } else if (shared_->limits.whole_lines) {
      play_on(cells);
    }
    Variation& line = result.lines.emplace_back(Variation{move.score, {}});
    for (const Cell cell : cells) line.moves.push_back(cell.point());
  }
  return result;
}

}  // namespace fivefold
