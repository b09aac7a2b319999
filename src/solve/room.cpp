#include "solve/room.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace fivefold::solve {
namespace {

constexpr int kMostEmptyPoints = 64;
constexpr int kFullRow = 1 << 5;

// Five points in line.
struct Row {
  Cell start{};
  int direction = 0;
  int stones = 0;
};

// The rows that hold no stone of the other colour.
std::vector<Row> open_rows(const Board& board, Color color) {
  // A cell has a bit for Black and one for White, and a wall sets both.
  constexpr std::uint64_t kBlackBits = 0b01'01'01'01'01;
  const std::uint64_t own = kBlackBits << index_of(color);
  const std::uint64_t obstacles = kBlackBits << index_of(opponent(color));
  std::vector<Row> rows;
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      for (int direction = 0; direction < 4; ++direction) {
        const Cell start = Cell::at({x, y});
        const std::uint64_t cells = board.lines().window(start, direction, 0);
        if ((cells & obstacles) == 0)
          rows.push_back({start, direction, std::popcount(cells & own)});
      }
    }
  }
  return rows;
}

// The empty points of each row. Rows that overlap in two or more are one entry, of those points.
std::vector<CellSet> shared_gaps(const Board& board, const std::vector<Row>& rows) {
  std::vector<CellSet> entries;
  for (const Row& row : rows) {
    CellSet gaps;
    for (int steps = 0; steps < 5; ++steps) gaps.insert(row.start.moved(row.direction, steps));
    gaps &= board.empty_cells();
    const auto overlapping = std::find_if(entries.begin(), entries.end(), [&](const CellSet& each) {
      return (each & gaps).size() >= 2;
    });
    if (overlapping == entries.end()) {
      entries.push_back(gaps);
    } else {
      *overlapping &= gaps;
    }
  }
  return entries;
}

// Gives each set two points of its own, by augmenting paths.
class Pairing {
 public:
  bool covers(const std::vector<CellSet>& sets) {
    return std::all_of(sets.begin(), sets.end(), [&](const CellSet& set) {
      CellSet tried_first;
      CellSet tried_second;
      return claim(set, tried_first) && claim(set, tried_second);
    });
  }

 private:
  bool claim(const CellSet& set, CellSet& tried) {
    for (const Cell cell : set) {
      if (tried.contains(cell)) continue;
      tried.insert(cell);
      const CellSet*& owner = owners_[cell.index()];
      if (owner == nullptr || claim(*owner, tried)) {
        owner = &set;
        return true;
      }
    }
    return false;
  }

  std::array<const CellSet*, Cell::kCount> owners_{};
};

// Whether each row holds a pair of points, so that the defender can answer one with the other.
bool can_be_paired(const Board& board, const std::vector<Row>& rows) {
  // One pair serves four rows at most.
  return std::ssize(rows) <= 2 * board.empty_count() && Pairing().covers(shared_gaps(board, rows));
}

// A row with a pair in it never holds a black four, since Black takes one point of a pair only
// when White has the other. It can hold a three only if it has room for a straight four.
bool pairing_keeps_it_harmless(const Board& board, const Row& row) {
  const auto is_closed = [&](int steps) {
    const Stone stone = board.at(row.start.moved(row.direction, steps));
    return stone == Stone::kWhite || stone == Stone::kWall;
  };
  return row.stones == 0 && is_closed(-1) && is_closed(5);
}

int potential_of(const std::vector<Row>& rows) {
  int potential = 0;
  for (const Row& row : rows) potential += 1 << row.stones;
  return potential;
}

// By the theorem of Erdős and Selfridge, a defender who always takes the point that lowers the
// potential most keeps it from rising.
bool potential_is_too_low(const Board& board, Color attacker, const std::vector<Row>& rows) {
  return potential_of(rows) * (board.turn() == attacker ? 2 : 1) < kFullRow;
}

}  // namespace

bool is_out_of_room(const Board& board, Color attacker) {
  if (board.empty_count() > kMostEmptyPoints) return false;
  const std::vector<Row> rows = open_rows(board, attacker);
  if (rows.empty()) return true;
  if (!has_fouls(board.rule(), opponent(attacker))) {
    return potential_is_too_low(board, attacker, rows) || can_be_paired(board, rows);
  }

  // Black may be denied the point that a defence calls for, but every foul needs two open rows.
  std::vector<Row> risks = open_rows(board, Color::kBlack);
  if (risks.size() < 2 && potential_is_too_low(board, attacker, rows)) return true;
  std::erase_if(risks, [&](const Row& row) { return pairing_keeps_it_harmless(board, row); });
  return risks.size() < 2 && can_be_paired(board, rows);
}

bool rate_blocks(const Board& board, std::span<const Cell> replies, std::span<int> worths) {
  if (board.empty_count() > kMostEmptyPoints) return false;
  const std::vector<Row> rows = open_rows(board, opponent(board.turn()));
  if (potential_of(rows) > 2 * kFullRow) return false;
  std::array<std::int16_t, Cell::kCount> drops{};
  for (const Row& row : rows) {
    for (int steps = 0; steps < 5; ++steps) {
      drops[row.start.moved(row.direction, steps).index()] += 1 << row.stones;
    }
  }
  std::transform(replies.begin(), replies.end(), worths.begin(),
                 [&](Cell cell) { return drops[cell.index()]; });
  return true;
}

}  // namespace fivefold::solve
