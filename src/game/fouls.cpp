#include "game/fouls.h"

#include <algorithm>
#include <utility>

namespace fivefold {
namespace {

using Shape = std::vector<Point>;

// A position with black stones tried on it. Each trial adds one stone to its parent's.
class Trial {
 public:
  Trial(const Position& position, Point stone, const TrialObserver& observer)
      : position_(position), observer_(observer), stone_(stone) {}
  Trial(const Trial* parent, Point stone)
      : position_(parent->position_),
        observer_(parent->observer_),
        parent_(parent),
        stone_(stone),
        count_(parent->count_ + 1) {}

  [[nodiscard]] Point stone() const { return stone_; }
  void announce() const {
    if (observer_) observer_(count_);
  }

  [[nodiscard]] Stone at(Point point) const {
    for (const Trial* trial = this; trial != nullptr; trial = trial->parent_) {
      if (trial->stone_ == point) return Stone::kBlack;
    }
    return position_.at(point);
  }

 private:
  const Position& position_;
  const TrialObserver& observer_;
  const Trial* parent_ = nullptr;
  Point stone_;
  int count_ = 1;
};

// A run of black stones, as steps from the trial's stone.
struct Run {
  int first = 0;
  int last = 0;

  [[nodiscard]] int length() const { return last - first + 1; }
  [[nodiscard]] bool holds(int offset) const { return first <= offset && offset <= last; }
};

Run run_along(const Trial& trial, Point step) {
  Run run;
  while (trial.at(trial.stone() + (run.first - 1) * step) == Stone::kBlack) --run.first;
  while (trial.at(trial.stone() + (run.last + 1) * step) == Stone::kBlack) ++run.last;
  return run;
}

Shape stones_of(const Trial& trial, Point step, Run run) {
  Shape stones;
  for (int i = run.first; i <= run.last; ++i) stones.push_back(trial.stone() + i * step);
  return stones;
}

Shape without(Shape stones, Point point) {
  std::erase(stones, point);
  return stones;
}

bool makes_five(const Trial& trial) {
  return std::any_of(kDirections.begin(), kDirections.end(),
                     [&](Point step) { return run_along(trial, step).length() == 5; });
}

void add_fours(const Trial& trial, Point step, std::vector<Shape>& fours) {
  for (int offset = -4; offset <= 4; ++offset) {
    const Point gap = trial.stone() + offset * step;
    if (trial.at(gap) != Stone::kEmpty) continue;
    const Trial filled(&trial, gap);
    const Run run = run_along(filled, step);
    if (run.length() != 5 || !run.holds(-offset)) continue;
    // Both ends of a straight four complete the same four stones, which count once.
    Shape four = without(stones_of(filled, step, run), gap);
    if (std::find(fours.begin(), fours.end(), four) == fours.end()) {
      fours.push_back(std::move(four));
    }
  }
}

bool is_straight_four(const Trial& trial, Point step, Run run) {
  const auto gives_five = [&](int offset) {
    const Point end = trial.stone() + offset * step;
    return trial.at(end) == Stone::kEmpty && run_along(Trial(&trial, end), step).length() == 5;
  };
  return run.length() == 4 && gives_five(run.first - 1) && gives_five(run.last + 1);
}

std::optional<ForbiddenPoint> judge_trial(const Trial& trial);

std::optional<Shape> find_three(const Trial& trial, Point step) {
  for (int offset = -3; offset <= 3; ++offset) {
    const Point gap = trial.stone() + offset * step;
    if (trial.at(gap) != Stone::kEmpty) continue;
    const Trial filled(&trial, gap);
    const Run run = run_along(filled, step);
    if (run.holds(-offset) && is_straight_four(filled, step, run) && !makes_five(filled) &&
        !judge_trial(filled)) {
      return without(stones_of(filled, step, run), gap);
    }
  }
  return std::nullopt;
}

std::optional<ForbiddenPoint> judge_trial(const Trial& trial) {
  trial.announce();
  if (makes_five(trial)) return std::nullopt;

  for (const Point step : kDirections) {
    const Run run = run_along(trial, step);
    if (run.length() > 5) {
      return ForbiddenPoint{trial.stone(), Foul::kOverline, {stones_of(trial, step, run)}};
    }
  }

  std::vector<Shape> fours;
  for (const Point step : kDirections) add_fours(trial, step, fours);
  if (fours.size() >= 2) return ForbiddenPoint{trial.stone(), Foul::kDoubleFour, fours};

  std::vector<Shape> threes;
  for (const Point step : kDirections) {
    if (std::optional<Shape> three = find_three(trial, step)) threes.push_back(std::move(*three));
  }
  if (threes.size() >= 2) return ForbiddenPoint{trial.stone(), Foul::kDoubleThree, threes};
  return std::nullopt;
}

}  // namespace

std::optional<ForbiddenPoint> find_foul(const Position& position, Point point,
                                        const TrialObserver& observer) {
  if (position.rule() != Rule::kRenju || !position.is_empty(point)) return std::nullopt;
  return judge_trial(Trial(position, point, observer));
}

std::vector<ForbiddenPoint> forbidden_points(const Position& position) {
  std::vector<ForbiddenPoint> forbidden;
  for (const Point point : position.points_with(Stone::kEmpty)) {
    if (std::optional<ForbiddenPoint> foul = find_foul(position, point)) {
      forbidden.push_back(std::move(*foul));
    }
  }
  return forbidden;
}

bool is_legal(const Position& position, Point point) {
  return position.is_empty(point) &&
         !(position.turn() == Color::kBlack && find_foul(position, point));
}

}  // namespace fivefold
