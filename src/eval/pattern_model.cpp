#include "eval/pattern_model.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "board/tactics.h"
#include "eval/line_follower.h"

namespace fivefold {
namespace {

// The value's sum over the empty cells, for each colour as the mover, along the line of play.
class ValueSums {
 public:
  explicit ValueSums(const std::int16_t* weights) : weights_(weights) {}

  [[nodiscard]] int of(Color mover) const { return sums_.back()[index_of(mover)]; }
  [[nodiscard]] const std::int16_t* role(Color mover) const { return roles_[index_of(mover)]; }

  void rebuild(const Board& board) {
    for (const Color mover : kColors) {
      roles_[index_of(mover)] =
          weights_ + role_index(board.rule(), mover) * PatternLayout::kRoleSize;
    }
    sums_.assign(1, {});
    table_ = &ShapeTable::of(board.rule());
    lines_ = board.lines();
    moves_.clear();
    for (const Cell cell : board.empty_cells()) add(board.shapes(cell), 1);
  }

  void push(const Board& board, int ply) {
    sums_.push_back(sums_.back());
    const Cell move = moves_.emplace_back(board.move_at(ply));
    if (move == Cell::none()) return;
    const Stone stone = stone_of(board.mover_at(ply));
    const int reach = board.reach();
    add(table_->shapes(lines_, move), -1);
    for (int direction = 0; direction < 4; ++direction) {
      const std::uint64_t before = lines_.window(move, direction, 2 * reach);
      const std::uint64_t after = before | static_cast<std::uint64_t>(stone) << (4 * reach);
      for (int i = 0; i <= 2 * reach; ++i) {
        const std::uint8_t pair = ShapeTable::pair(table_->pairs(), after >> (2 * i), reach);
        if ((after >> (2 * (reach + i)) & 3) != 0 ||
            pair == ShapeTable::pair(table_->pairs(), before >> (2 * i), reach)) {
          continue;
        }
        const Shapes shapes = table_->shapes(lines_, move.moved(direction, i - reach));
        add(shapes, -1);
        add(shapes.with(direction, pair), 1);
      }
    }
    lines_.toggle(move, stone);
  }

  void pop() {
    if (moves_.back() != Cell::none()) lines_.toggle(moves_.back(), lines_.at(moves_.back()));
    moves_.pop_back();
    sums_.pop_back();
  }

 private:
  void add(Shapes shapes, int sign) {
    const std::array<int, 2> numbers{combinations_.of(shapes, Color::kBlack),
                                     combinations_.of(shapes, Color::kWhite)};
    for (int mover = 0; mover < 2; ++mover) {
      sums_.back()[mover] +=
          sign * (roles_[mover][PatternLayout::kMoverValue + numbers[mover]] +
                  roles_[mover][PatternLayout::kWaiterValue + numbers[1 - mover]]);
    }
  }

  const Combinations& combinations_ = Combinations::table();
  const std::int16_t* weights_;
  std::array<const std::int16_t*, 2> roles_{};
  std::vector<std::array<int, 2>> sums_;
  const ShapeTable* table_ = nullptr;
  Lines lines_{Size{}};
  std::vector<Cell> moves_;
};

class PatternEvaluator final : public Evaluator {
 public:
  explicit PatternEvaluator(const std::int16_t* weights) : weights_(weights), sums_(weights) {}

  Score value(const Board& board) override {
    follower_.catch_up(board, sums_);
    const int units =
        sums_.of(board.turn()) +
        sums_.role(board.turn())[PatternLayout::kSituationValue + situation_of(board)];
    return std::clamp(units / PatternLayout::kValueUnitsPerScore, -kMaxEvaluation, kMaxEvaluation);
  }

  void policy(const Board& board, std::span<const Cell> moves, std::span<int> logits) override {
    const Combinations& combinations = Combinations::table();
    const std::int16_t* role =
        weights_ + role_index(board.rule(), board.turn()) * PatternLayout::kRoleSize;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      const Shapes shapes = board.shapes(moves[i]);
      logits[i] =
          role[PatternLayout::kAttackLogit + combinations.of(shapes, board.turn())] +
          role[PatternLayout::kDefenceLogit + combinations.of(shapes, opponent(board.turn()))];
    }
  }

 private:
  const std::int16_t* weights_;
  LineFollower follower_;
  ValueSums sums_;
};

class PatternModel final : public Model {
 public:
  explicit PatternModel(Weights weights) : weights_(std::move(weights)) {}

  [[nodiscard]] std::string name() const override { return weights_.name(); }
  [[nodiscard]] std::unique_ptr<Evaluator> make_evaluator() const override {
    return std::make_unique<PatternEvaluator>(weights_.values.data());
  }

 private:
  Weights weights_;
};

// Grows with each shape, and is squared over the four lines, since threats
// that cross are worth more than their sum.
int prior_worth(const std::array<Shape, 4>& shapes) {
  constexpr std::array<int, kShapeCount> kWorth{0, 1, 2, 4, 5, 9, 9, 14, 14, 0, 0};
  int sum = 0;
  for (const Shape shape : shapes) sum += kWorth[static_cast<int>(shape)];
  return sum * sum;
}

}  // namespace

Combinations::Combinations() : numbers_(1 << 16) {
  for (unsigned key = 0; key < numbers_.size(); ++key) {
    std::array<int, 4> digits{};
    for (int i = 0; i < 4; ++i) digits[i] = static_cast<int>(key >> (4 * (3 - i)) & 15);
    std::sort(digits.begin(), digits.end());
    if (digits[3] >= kShapeCount) continue;
    // The sorted key is the smallest of its permutations, so it has come by already.
    const unsigned sorted = digits[0] << 12 | digits[1] << 8 | digits[2] << 4 | digits[3];
    if (sorted == key) {
      numbers_[key] = static_cast<std::uint16_t>(shapes_.size());
      shapes_.push_back({static_cast<Shape>(digits[0]), static_cast<Shape>(digits[1]),
                         static_cast<Shape>(digits[2]), static_cast<Shape>(digits[3])});
    }
    numbers_[key] = numbers_[sorted];
  }
}

const Combinations& Combinations::table() {
  static const Combinations table;
  return table;
}

int situation_of(const Board& board) {
  int situation = 0;
  for (const Color color : {board.turn(), opponent(board.turn())}) {
    const auto has = [&](Threat threat) { return board.count(color, threat) > 0; };
    bool building_four = false;
    for (const Cell four : board.cells(color, Threat::kFour))
      building_four |= four_builds(board, color, four);
    for (const bool present : {has(Threat::kDoubleThree), building_four, has(Threat::kFourThree),
                               has(Threat::kOpenFour)}) {
      situation = 2 * situation + (present ? 1 : 0);
    }
  }
  return situation;
}

Weights prior_pattern_weights() {
  Weights weights{
      ModelKind::kPattern, {0}, std::vector<std::int16_t>(kRoleCount * PatternLayout::kRoleSize)};
  for (int role = 0; role < kRoleCount; ++role) {
    std::int16_t* values = &weights.values[role * PatternLayout::kRoleSize];
    for (int number = 0; number < PatternLayout::kCombinations; ++number) {
      const int worth = prior_worth(Combinations::table().shapes(number));
      const int root = static_cast<int>(std::sqrt(worth));
      values[PatternLayout::kMoverValue + number] = static_cast<std::int16_t>(worth * 5 / 4);
      values[PatternLayout::kWaiterValue + number] = static_cast<std::int16_t>(-worth);
      values[PatternLayout::kAttackLogit + number] = static_cast<std::int16_t>(root * 20);
      values[PatternLayout::kDefenceLogit + number] = static_cast<std::int16_t>(root * 16);
    }
  }
  return weights;
}

std::shared_ptr<const Model> make_pattern_model(const Weights& weights) {
  if (weights.values.size() != kRoleCount * PatternLayout::kRoleSize) {
    throw InputError("it has the wrong number of weights for a pattern model");
  }
  return std::make_shared<PatternModel>(weights);
}

}  // namespace fivefold
