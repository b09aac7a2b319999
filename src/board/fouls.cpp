#include "board/board.h"

// Renju's double three, which shapes alone cannot settle: a three counts only if the stone that
// would make it a straight four is itself legal.
namespace fivefold {
namespace {

constexpr int kFoulReach = ShapeTable::reach(Rule::kRenju);

int open_threes(Shapes shapes) {
  int count = 0;
  for (int direction = 0; direction < 4; ++direction) {
    count += shapes.of(Color::kBlack, direction) == Shape::kOpenThree ? 1 : 0;
  }
  return count;
}

// Tries black stones on its own copy of the lines.
class DoubleThreeTest {
 public:
  DoubleThreeTest(const ShapeTable& table, const Lines& lines) : table_(table), lines_(lines) {}

  bool is_double_three(Cell cell, Shapes shapes) {
    if (open_threes(shapes) < 2) return false;
    lines_.toggle(cell, Stone::kBlack);
    int threes = 0;
    for (int direction = 0; direction < 4 && threes < 2; ++direction) {
      if (shapes.of(Color::kBlack, direction) != Shape::kOpenThree) continue;
      threes += can_become_straight_four(cell, direction) ? 1 : 0;
    }
    lines_.toggle(cell, Stone::kBlack);
    return threes == 2;
  }

 private:
  bool can_become_straight_four(Cell cell, int direction) {
    const std::uint64_t window = lines_.window(cell, direction, kFoulReach);
    for (int steps = -3; steps <= 3; ++steps) {
      const Cell gap = cell.moved(direction, steps);
      const std::uint64_t stone = std::uint64_t{1} << (2 * (kFoulReach + steps));
      if (lines_.at(gap) == Stone::kEmpty &&
          table_.shape(Color::kBlack, window | stone) == Shape::kOpenFour &&
          is_neither_five_nor_foul(gap)) {
        return true;
      }
    }
    return false;
  }

  bool is_neither_five_nor_foul(Cell cell) {
    const Shapes shapes = table_.shapes(lines_, cell);
    return table_.threat(Color::kBlack, shapes) < Threat::kFive && !is_double_three(cell, shapes);
  }

  const ShapeTable& table_;
  Lines lines_;
};

}  // namespace

bool Board::is_black_foul(Cell cell) const {
  const Threat made = threat(Color::kBlack, cell);
  if (made >= Threat::kFive) return made == Threat::kFoul;
  const Shapes known = prospects_[cell.index()].shapes();
  return open_threes(known) >= 2 && DoubleThreeTest(*table_, lines_).is_double_three(cell, known);
}

}  // namespace fivefold
