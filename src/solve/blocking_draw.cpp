#include "solve/blocking_draw.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

namespace fivefold::solve {
namespace {

// A set of empty points, a bit for each.
using Gaps = std::uint64_t;

constexpr int kMostEmptyPoints = 64;
constexpr int kFullRow = 1 << 5;

bool has_several(Gaps gaps) { return (gaps & (gaps - 1)) != 0; }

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
  const std::uint64_t obstacles = kBlackBits << index_of(opponent(color));
  std::vector<Row> rows;
  rows.reserve(kMostEmptyPoints);
  for (int y = 0; y < board.size().height; ++y) {
    for (int x = 0; x < board.size().width; ++x) {
      for (int direction = 0; direction < 4; ++direction) {
        const Cell start = Cell::at({x, y});
        const std::uint64_t cells = board.lines().window(start, direction, 0);
        if ((cells & obstacles) != 0) continue;
        rows.push_back({start, direction, std::popcount(cells >> index_of(color) & kBlackBits)});
      }
    }
  }
  return rows;
}

// Numbers the empty points of a board that has few.
class GapNumbers {
 public:
  explicit GapNumbers(const Board& board) {
    std::uint8_t count = 0;
    for (const Cell cell : board.empty_cells()) numbers_[cell.index()] = ++count;
  }

  // The empty points among a row's, from step `first` to step `last`.
  [[nodiscard]] Gaps of(const Row& row, int first = 0, int last = 4) const {
    Gaps gaps = 0;
    for (int steps = first; steps <= last; ++steps) {
      const int number = numbers_[row.start.moved(row.direction, steps).index()];
      if (number != 0) gaps |= Gaps{1} << (number - 1);
    }
    return gaps;
  }

 private:
  std::array<std::uint8_t, Cell::kCount> numbers_{};
};

// Looks for disjoint pairs of points such that each row holds one. The defender can then answer
// either point of a pair with the other.
class Pairing {
 public:
  bool covers(const std::vector<Row>& rows, const GapNumbers& numbers) {
    for (const Row& row : rows) add(numbers.of(row));
    pairs_.resize(sets_.size());
    for (int set = 0; set < std::ssize(sets_); ++set) {
      Gaps tried_first = 0;
      Gaps tried_second = 0;
      if (!claim(set, tried_first) || !claim(set, tried_second)) return false;
    }
    return true;
  }

  // The points of a stretch that the defender may get while the attacker has none of it.
  [[nodiscard]] Gaps answers_within(Gaps stretch) const {
    Gaps answers = 0;
    for (const Gaps pair : pairs_) answers |= (pair & ~stretch) != 0 ? pair & stretch : 0;
    return answers;
  }

 private:
  // Rows that overlap in two or more points share a pair.
  void add(Gaps gaps) {
    const auto overlapping = std::find_if(sets_.begin(), sets_.end(),
                                          [gaps](Gaps set) { return has_several(set & gaps); });
    if (overlapping == sets_.end()) {
      sets_.push_back(gaps);
    } else {
      *overlapping &= gaps;
    }
  }

  // Gives the set one more point of its own, by an augmenting path.
  bool claim(int set, Gaps& tried) {
    for (Gaps left = 0; (left = sets_[set] & ~pairs_[set] & ~tried) != 0;) {
      const int number = std::countr_zero((left & ~taken_) != 0 ? left & ~taken_ : left);
      const Gaps point = Gaps{1} << number;
      tried |= point;
      if ((taken_ & point) != 0) {
        if (!claim(owners_[number], tried)) continue;
        pairs_[owners_[number]] &= ~point;
      }
      taken_ |= point;
      pairs_[set] |= point;
      owners_[number] = set;
      return true;
    }
    return false;
  }

  std::vector<Gaps> sets_;
  std::vector<Gaps> pairs_;  // By set.
  std::array<int, kMostEmptyPoints> owners_{};
  Gaps taken_ = 0;
};

// Whether a defence might ever call for a foul. Of the gaps in a stretch of a line, it lets Black
// take `answers_within(gaps)` at most before White has one of them.
template <typename Answers>
bool may_call_for_a_foul(const Board& board, const GapNumbers& numbers, Answers answers_within) {
  Gaps in_a_four = 0;
  std::array<Gaps, 4> in_a_three{};
  for (const Row& row : open_rows(board, Color::kBlack)) {
    // A set-up may hold an overline, whose ends are fouls with a single row.
    if (row.stones >= 4) return true;
    const Gaps answers = answers_within(numbers.of(row));
    if (row.stones + std::popcount(answers) >= 4) {
      if ((in_a_four & answers) != 0) return true;
      in_a_four |= answers;
    }
    // A three lies in the middle of six points, of which the outer two are empty.
    if (!board.is_empty(row.start) || !board.is_empty(row.start.moved(row.direction, 5))) continue;
    const Gaps middle = answers_within(numbers.of(row, 0, 5)) & numbers.of(row, 1, 4);
    if (row.stones + std::popcount(middle) >= 3) in_a_three[row.direction] |= middle;
  }
  Gaps seen = 0;
  for (const Gaps gaps : in_a_three) {
    if ((seen & gaps) != 0) return true;
    seen |= gaps;
  }
  return false;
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

bool is_drawn_by_blocking(const Board& board, Color attacker) {
  if (board.empty_count() > kMostEmptyPoints) return false;
  const std::vector<Row> rows = open_rows(board, attacker);
  if (rows.empty()) return true;

  const GapNumbers numbers(board);
  const auto is_playable = [&](auto answers_within) {
    return !has_fouls(board.rule(), opponent(attacker)) ||
           !may_call_for_a_foul(board, numbers, answers_within);
  };
  if (potential_is_too_low(board, attacker, rows) && is_playable([](Gaps any) { return any; })) {
    return true;
  }
  Pairing pairing;
  return pairing.covers(rows, numbers) &&
         is_playable([&](Gaps stretch) { return pairing.answers_within(stretch); });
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
