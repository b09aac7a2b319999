#include <algorithm>
#include <utility>

#include "base/stop.h"
#include "search/leaf_vcf.h"
#include "search/logarithm.h"
#include "search/worker.h"

// Principal variation search. A forced end is reported only if every defence was tried: no move is
// skipped until one avoids the loss, and no margin returns a decided score.
namespace fivefold {
namespace {

// The table counts a forced end from its own position, and the search from the root.
Score from_root(Score score, int ply) {
  return is_win(score) ? score - ply : is_loss(score) ? score + ply : score;
}
Score from_here(Score score, int ply) {
  return is_win(score) ? score + ply : is_loss(score) ? score - ply : score;
}

// Whether an earlier search of this position makes another needless.
bool settles(const TableEntry& entry, Depth depth, Score alpha, Score beta, bool on_pv) {
  const bool forced = entry.score > 0 ? is_win(entry.score) && entry.is_at_least()
                                      : is_loss(entry.score) && entry.is_at_most();
  const bool cuts = !on_pv && (entry.score >= beta ? entry.is_at_least()
                                                   : entry.score <= alpha && entry.is_at_most());
  return entry.depth >= depth ? forced || cuts : forced && cuts;
}

// The static evaluation, corrected by an earlier search where that says more.
Score estimate_of(Score evaluation, const TableEntry& entry) {
  const bool corrects = entry.score > evaluation ? entry.is_at_least() : entry.is_at_most();
  return std::clamp(corrects ? entry.score : evaluation, -kMaxEvaluation, kMaxEvaluation);
}

}  // namespace

void Worker::check_limits() {
  constexpr std::uint64_t kNodesBetweenChecks = 256;
  const Limits& limits = shared_->limits;
  const std::uint64_t nodes = shared_->nodes += std::exchange(unreported_nodes_, 0);
  const std::uint64_t allowed = limits.nodes.value_or(UINT64_MAX);
  if (nodes >= allowed || shared_->time.is_past_deadline() || is_raised(limits.stop)) {
    shared_->stopped = true;
  }
  stopped_ = shared_->stopped;
  nodes_between_checks_ = stopped_ ? 0 : std::min(kNodesBetweenChecks, allowed - nodes);
}

void Worker::count_node() {
  if (++unreported_nodes_ >= nodes_between_checks_) check_limits();
}

void Worker::play(Cell move) {
  table_.prefetch(board_->hash_after(move));
  shared_->shortlists.prefetch(board_->hash_after(move));
  board_->play(move);
  count_node();
}

void Worker::extend_line(Cell move) {
  Frame& frame = frames_[board_->ply()];
  const Frame& child = frames_[board_->ply() + 1];
  frame.line[0] = move;
  std::copy_n(child.line.begin(), child.line_length, frame.line.begin() + 1);
  frame.line_length = child.line_length + 1;
}

Score Worker::search(Node node) {
  Board& board = *board_;
  const int ply = board.ply();
  frames_[ply].line_length = 0;

  if (const std::optional<QuickWin> win = find_quick_win(board)) return win_in(ply + win->plies);
  if (board.empty_count() == 0 || stopped_) return 0;
  if (ply >= kMaxPly) return evaluator_->value(board);
  if (faces_five(board)) return answer_four(node);

  // With no five-point or open four in hand, no line can be shorter than these.
  if (node.alpha >= win_in(ply + 3)) return win_in(ply + 3);
  if (node.beta <= loss_in(ply + 4)) return loss_in(ply + 4);

  const Depth asked = std::max(node.depth, 0);
  const bool whole = node.skipped == Cell::none();
  const std::optional<TableEntry> found = table_.find(board.hash());
  TableEntry entry = found.value_or(TableEntry{});
  entry.score = from_root(entry.score, ply);
  if (whole && settles(entry, asked, node.alpha, node.beta, node.on_pv)) return entry.score;
  if (!found) {
    entry.evaluation = evaluator_->value(board);
    entry.doubt = evaluator_->doubt();
  }
  if (!board.is_empty(entry.move)) entry.move = Cell::none();

  const auto remember = [&](Score score, Bound bound, Depth depth, Cell move) {
    table_.store(board.hash(), {move, from_here(score, ply), entry.evaluation, depth, bound,
                                entry.no_vcf, entry.doubt});
    return score;
  };

  const Color them = opponent(board.turn());
  node.threatened =
      board.count(them, Threat::kOpenFour) + board.count(them, Threat::kFourThree) > 0;
  const unsigned correction_key = Corrections::key(board);
  const Score evaluation = corrected(entry, correction_key);
  node.estimate = estimate_of(evaluation, entry);
  node.doubt = entry.doubt;
  node.depth = std::max(node.depth + node.doubt * tunables_.depth_by_doubt / 4, 0);
  const Depth granted = node.depth - asked;
  const std::optional<Score> pruned = prune_by_evaluation(node);

  // The evaluation knows nothing of wins by fours, but they cannot change a fail high.
  const bool hunts = !entry.no_vcf && !(pruned && *pruned >= node.beta);
  if (hunts) {
    if (const auto win = LeafVcf(board, tunables_.vcf_fours, unreported_nodes_).find()) {
      return remember(win_in(ply + win->plies), Bound::kLower, asked, win->move);
    }
    entry.no_vcf = true;
  }
  if (pruned) {
    if (!found || hunts) remember(entry.score, entry.bound, entry.depth, entry.move);
    return *pruned;
  }

  const Score old_alpha = node.alpha;
  const Score score = search_moves(node, entry);
  if (stopped_ || !whole) return score;
  const Bound bound = score >= node.beta  ? Bound::kLower
                      : score > old_alpha ? Bound::kExact
                                          : Bound::kUpper;
  // A bound on the wrong side of the evaluation says nothing about its error.
  if (bound == Bound::kExact || (bound == Bound::kLower) == (score > evaluation)) {
    corrections_.learn(correction_key, score - entry.evaluation, node.depth);
  }
  return remember(score, bound, std::max(node.depth - granted, 0), node.best_move);
}

// A block costs no depth: its four has paid for both.
Score Worker::answer_four(const Node& node) {
  Board& board = *board_;
  Score best = loss_in(board.ply() + 2);
  for (const Cell block : five_blocks(board)) {
    if (board.is_foul(board.turn(), block)) continue;
    play(block);
    const Score score = -search({node.depth, -node.beta, -std::max(node.alpha, best), node.on_pv,
                                 !node.on_pv && !node.expects_cut});
    board.undo();
    if (score <= best) continue;
    best = score;
    if (node.on_pv) extend_line(block);
    if (best >= node.beta) break;
  }
  return best;
}

Score Worker::corrected(const TableEntry& entry, unsigned key) const {
  return entry.evaluation + tunables_.tempo + entry.doubt * tunables_.tempo_by_doubt +
         corrections_.of(key) * tunables_.correction_weight / 100;
}

// The score of a move as its leaf would give it, but blind to the opponent's wins by threats. Those
// could only lower it, so it is good enough to reject the move.
Score Worker::glance(Cell move, Score alpha) {
  Board& board = *board_;
  const std::uint64_t hash = board.hash_after(move);
  const std::optional<TableEntry> found = table_.find(hash);
  TableEntry entry = found.value_or(TableEntry{});
  entry.score = from_root(entry.score, board.ply() + 1);
  if (settles(entry, 0, -alpha - 1, -alpha, false)) return -entry.score;
  if (!found) {
    entry.evaluation = evaluator_->value_after(board, move);
    entry.doubt = evaluator_->doubt();
    table_.store(hash, entry);
  }
  return -estimate_of(corrected(entry, Corrections::key_after(board, move)), entry);
}

inline std::optional<Score> Worker::prune_by_evaluation(const Node& node) const {
  const Score estimate = node.estimate;
  if (node.depth == 0) return estimate;
  if (node.on_pv || node.skipped != Cell::none()) return std::nullopt;

  const int percent =
      std::max(15, 100 + node.doubt * tunables_.futility_by_doubt +
                       std::min(std::abs(node.beta), 800) * tunables_.futility_by_score / 400);
  // Reverse futility: so far ahead that a shallow search would not change it.
  const Score margin = tunables_.futility_base + tunables_.futility_per_ply * node.depth / kPly +
                       (node.threatened ? tunables_.futility_threatened : 0);
  if (estimate - std::max(margin, 0) * percent / 100 >= node.beta && !is_loss(node.beta)) {
    return node.beta + (estimate - node.beta) * std::min(tunables_.futility_return, 100) / 100;
  }
  // Razoring: so far behind.
  const Score deficit = tunables_.razor_base + tunables_.razor_per_ply * node.depth / kPly;
  if (estimate + deficit * percent / 100 <= node.alpha && !is_win(node.alpha)) return estimate;
  return std::nullopt;
}

Score Worker::search_moves(Node& node, const TableEntry& entry) {
  Board& board = *board_;
  const int ply = board.ply();
  const Depth extension = singular_extension(node, entry);
  // With no move from an earlier visit, this node has not mattered so far.
  if (entry.move == Cell::none() && node.depth >= 4 * kPly && (node.on_pv || node.expects_cut)) {
    node.depth -= tunables_.reduction_without_move;
  }

  frames_[ply].line_length = 0;
  frames_[ply + 2].killer = Cell::none();
  MovePicker picker(
      board, {*evaluator_, history_, tunables_, frames_[ply].killer, &table_, &shared_->shortlists},
      entry.move, node.skipped);
  std::array<Cell, 16> failed;
  std::size_t failures = 0;
  while (true) {
    const std::optional<PickedMove> move = next_move(node, picker);
    if (!move) {
      if (is_loss(node.best) && picker.widen()) continue;
      break;
    }
    if (board.is_foul(board.turn(), move->cell)) continue;

    const Claims::Hold hold(claims_at(node), board.hash_after(move->cell));
    const Score score = search_move(node, *move, move->cell == entry.move ? extension : 0);
    if (stopped_) return 0;
    ++node.moves_tried;
    node.best = std::max(node.best, score);
    if (score > node.alpha) {
      node.best_move = move->cell;
      if (node.on_pv) extend_line(move->cell);
      if (score >= node.beta) {
        learn_from_cutoff(node, std::span(failed).first(failures));
        break;
      }
      node.alpha = score;
    }
    if (failures < failed.size()) failed[failures++] = move->cell;
  }

  if (!is_loss(node.best)) return node.best;
  // The moves left out of a set of forced replies lose as well, to an open four or a four-three.
  if (node.threatened && forced_replies(board)) {
    const bool open_four = board.count(opponent(board.turn()), Threat::kOpenFour) > 0;
    return std::max(node.best, loss_in(ply + (open_four ? 4 : 6)));
  }
  return node.moves_tried > 0 ? node.best : 0;  // Black has only fouls left, and may pass.
}

// Nearer the leaves, a claim would cost more than the work that it saves.
inline Claims* Worker::claims_at(const Node& node) const {
  return node.depth >= 3 * kPly ? shared_->claims : nullptr;
}

// A move that another thread is searching comes last, when the table may hold its result. The first
// never waits, since it mostly makes the others needless.
inline std::optional<PickedMove> Worker::next_move(const Node& node, MovePicker& picker) const {
  const Claims* claims = claims_at(node);
  if (claims == nullptr || node.moves_tried == 0) {
    return picker.next(surprise_limit(node, node.moves_tried));
  }
  for (int handed_out = node.moves_tried + picker.waiting();; ++handed_out) {
    const std::optional<PickedMove> move = picker.next(surprise_limit(node, handed_out));
    if (!move) return picker.resume();
    if (!claims->has(board_->hash_after(move->cell)) || !picker.put_off(*move)) return move;
  }
}

Depth Worker::cost_of(const Node& node, Cell move) const {
  const Threat threat = board_->threat(board_->turn(), move);
  if (is_four(threat)) return node.threatened ? tunables_.counter_four_cost : tunables_.four_cost;
  if (node.threatened) return tunables_.defence_cost;
  return threat == Threat::kNone ? tunables_.quiet_cost : tunables_.three_cost;
}

Score Worker::search_move(const Node& node, PickedMove move, Depth extension) {
  Board& board = *board_;
  const bool makes_four = is_four(board.threat(board.turn(), move.cell));
  const Depth depth = node.depth - cost_of(node, move.cell) + extension;
  const Depth reduced = node.moves_tried > 0 ? depth - reduction(node, move) : depth;
  const Score alpha = node.alpha;

  // Most leaves refute their move, and that needs no move on the board.
  if (reduced <= 0 && !makes_four && board.ply() > 0 && board.empty_count() > 1) {
    if (const Score score = glance(move.cell, alpha); score <= alpha) {
      count_node();
      return score;
    }
  }

  play(move.cell);
  Score score = kInfiniteScore;
  if (node.moves_tried > 0) {
    score = -search({reduced, -alpha - 1, -alpha, false, true});
    if (score > alpha && std::max(reduced, 0) < depth && !is_win(score)) {
      score = -search({depth, -alpha - 1, -alpha, false, !node.expects_cut});
    }
  } else if (!node.on_pv) {
    score = -search({depth, -alpha - 1, -alpha, false, !node.expects_cut});
  }
  if (node.on_pv && score > alpha) score = -search({depth, -node.beta, -alpha, true, false});

  board.undo();
  return score;
}

// The table's move deserves more depth if a shallower search finds no other nearly as good.
Depth Worker::singular_extension(const Node& node, const TableEntry& entry) {
  if (node.depth < tunables_.singular_depth || node.skipped != Cell::none() ||
      entry.move == Cell::none() || !entry.is_at_least() || is_decided(entry.score) ||
      entry.depth < node.depth - 3 * kPly || board_->ply() > 2 * finished_depth_ + 4) {
    return 0;
  }
  const Score bar = entry.score - tunables_.singular_margin * node.depth / kPly;
  const Score others = search({node.depth / 2, bar - 1, bar, false, node.expects_cut, entry.move});
  if (others < bar) return tunables_.singular_extension;
  return bar >= node.beta ? -kPly : 0;
}

// Late moves rarely matter. But until one move has avoided a loss we must try them all, or the
// parent would report a win that a skipped defence refutes.
int Worker::surprise_limit(const Node& node, int moves_before) const {
  if (is_loss(node.best)) return INT_MAX;
  if (10 * moves_before >=
      tunables_.move_limit_base + tunables_.move_limit_per_ply * node.depth / kPly)
    return -1;
  return tunables_.surprise_limit_base + tunables_.surprise_limit_per_ply * node.depth / kPly +
         (node.threatened ? tunables_.surprise_limit_threatened : 0) -
         std::clamp(node.alpha - node.estimate, -200, 300) * tunables_.surprise_limit_by_deficit /
             200;
}

Depth Worker::reduction(const Node& node, PickedMove move) const {
  const int log_depth = std::max(0, fixed_log(std::max(node.depth, 1)) - fixed_log(kPly));
  const int surprise =
      std::min(move.surprise, 8 * kLogitsPerNat) - tunables_.reduction_free_surprise;
  const int percent_of_ply =
      (tunables_.reduction_by_rank * log_depth * fixed_log(node.moves_tried + 1) +
       (tunables_.reduction_by_surprise * kLogitsPerNat + tunables_.reduction_by_both * log_depth) *
           surprise) /
      (kLogitsPerNat * kLogitsPerNat);
  Depth amount = percent_of_ply * kPly / 100;
  if (node.expects_cut) amount += tunables_.reduction_at_cut;
  if (node.threatened) amount += tunables_.reduction_threatened;
  if (!node.on_pv) amount += tunables_.reduction_off_pv;
  amount +=
      std::clamp(node.alpha - node.estimate, -200, 400) * tunables_.reduction_by_deficit / 400;
  // A hopeless move that is searched too lightly looks like a way out.
  if (is_loss(node.best)) amount = amount * tunables_.reduction_while_lost / 100;
  return std::max(amount, 0);
}

void Worker::learn_from_cutoff(const Node& node, std::span<const Cell> failed) {
  const Color us = board_->turn();
  const int bonus = std::min(4 * node.depth + 32, History::kLimit / 4);
  frames_[board_->ply()].killer = node.best_move;
  history_.reward(us, node.best_move, bonus);
  for (const Cell cell : failed) history_.reward(us, cell, -bonus);
}

}  // namespace fivefold
