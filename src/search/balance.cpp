#include "search/balance.h"

#include <algorithm>
#include <cstdlib>

#include "base/random.h"
#include "base/stop.h"
#include "board/board.h"
#include "search/time_control.h"

namespace fivefold {
namespace {

// The rounds take equal time, and each keeps the best third.
constexpr int kRounds = 5;
constexpr int kDrawnSequences = 162;

// Legal moves that do not end the game. A move far from the stones is as good as a pass, which
// suits only the last move of a side that is well ahead.
std::vector<Point> quiet_moves(const Board& board, bool anywhere) {
  std::vector<Point> moves;
  for (const Cell cell : anywhere ? board.empty_cells() : board.candidates()) {
    if (board.is_legal(cell) && board.threat(board.turn(), cell) != Threat::kFive) {
      moves.push_back(cell.point());
    }
  }
  return moves;
}

// Every single move, or sequences drawn at random.
std::vector<Balanced> first_round(const Position& position, int count, Random& random) {
  Board board(position);
  std::vector<Balanced> sequences;
  if (count == 1) {
    for (const Point move : quiet_moves(board, true)) sequences.push_back({{move}});
    return sequences;
  }
  for (int i = 0; i < kDrawnSequences; ++i) {
    std::vector<Point> moves;
    while (board.ply() < count) {
      const std::vector<Point> choices = quiet_moves(board, false);
      if (choices.empty()) break;
      moves.push_back(choices[random.below(static_cast<int>(choices.size()))]);
      board.play(Cell::at(moves.back()));
    }
    if (board.ply() == count) sequences.push_back({moves});
    while (board.ply() > 0) board.undo();
  }
  return sequences;
}

// The part of what is left of the budget that one of `searches` equal searches may use.
Limits share_of(const Limits& whole, const std::optional<double>& deadline, std::uint64_t used,
                std::size_t searches) {
  Limits part;
  part.keeps_reserve = false;
  part.stop = whole.stop;
  part.depth = whole.depth;
  if (whole.nodes) part.nodes = (*whole.nodes - std::min(used, *whole.nodes)) / searches;
  if (deadline) {
    const double spent = std::chrono::duration<double>(part.start - whole.start).count();
    part.move_seconds = (*deadline - spent) / static_cast<double>(searches);
  }
  return part;
}

}  // namespace

Balanced find_balance(Searcher& searcher, const Position& position, int count, Score target,
                      const Limits& limits, std::uint64_t seed) {
  Random random(seed);
  std::vector<Balanced> sequences = first_round(position, count, random);
  const auto is_excluded = [&](const Balanced& sequence) {
    return std::count(limits.excluded.begin(), limits.excluded.end(), sequence.moves.front()) > 0;
  };
  if (!std::all_of(sequences.begin(), sequences.end(), is_excluded)) {
    std::erase_if(sequences, is_excluded);
  }
  if (sequences.empty()) return {};

  const TimeControl time(limits, position.count(Stone::kEmpty));
  std::optional<double> deadline = time.deadline();
  if (!deadline && !limits.nodes) deadline = 1;
  const auto is_over = [&] { return time.is_past_deadline() || is_raised(limits.stop); };
  std::uint64_t used = 0;
  for (int round = 0; round < kRounds; ++round) {
    for (std::size_t i = 0; i < sequences.size(); ++i) {
      if (i > 0 && is_over()) sequences.resize(i + 1);
      Position after = position;
      for (const Point move : sequences[i].moves) after.play(move);
      const std::size_t searches = (kRounds - round) * sequences.size() - i;
      const Analysis analysis = searcher.search(after, share_of(limits, deadline, used, searches));
      used += analysis.nodes;
      const Score score = analysis.lines.empty() ? 0 : analysis.score();
      sequences[i].score = count % 2 == 0 ? score : -score;
    }
    std::stable_sort(sequences.begin(), sequences.end(), [&](const Balanced& a, const Balanced& b) {
      return std::abs(a.score - target) < std::abs(b.score - target);
    });
    if (is_over()) break;
    sequences.resize((sequences.size() + 2) / 3);
  }
  return sequences.front();
}

}  // namespace fivefold
