#include "study/formations.h"

#include <algorithm>
#include <array>
#include <optional>

#include "game/referee.h"

namespace fivefold {
namespace {

using Kind = Formation::Kind;
using Run = std::vector<Point>;

constexpr int kReach = 4;

// Tries stones along one line through one stone. Each question is answered with the winning run
// that the stones grow into, or with nothing.
class LineProbe {
 public:
  LineProbe(Position& board, Point stone, Point step)
      : board_(board),
        stone_(stone),
        step_(step),
        color_(board.at(stone) == Stone::kBlack ? Color::kBlack : Color::kWhite) {}

  std::optional<Formation> strongest() {
    constexpr std::array<std::pair<Kind, Question>, 6> kQuestions{{
        {Kind::kFive, &LineProbe::five},
        {Kind::kOpenFour, &LineProbe::open_four},
        {Kind::kFour, &LineProbe::four},
        {Kind::kOpenThree, &LineProbe::open_three},
        {Kind::kClosedThree, &LineProbe::closed_three},
        {Kind::kOpenTwo, &LineProbe::open_two},
    }};
    for (const auto& [kind, question] : kQuestions) {
      Run run = (this->*question)();
      std::erase_if(run, [&](Point point) { return board_.is_empty(point); });
      if (!run.empty()) return Formation{kind, run};
    }
    return std::nullopt;
  }

 private:
  using Question = Run (LineProbe::*)();

  Run five() {
    Point start = stone_;
    while (board_.at(start - step_) == stone_of(color_)) start = start - step_;
    int length = 0;
    while (board_.at(start + length * step_) == stone_of(color_)) ++length;
    Run run;
    if (run_wins(board_.rule(), color_, length, board_.at(start - step_),
                 board_.at(start + length * step_))) {
      for (int i = 0; i < length; ++i) run.push_back(start + i * step_);
    }
    return run;
  }

  Run four() { return after_one_more(&LineProbe::five, false); }
  Run closed_three() { return after_one_more(&LineProbe::four, true); }
  Run open_three() { return after_one_more(&LineProbe::open_four, true); }
  Run open_two() { return after_one_more(&LineProbe::open_three, true); }

  // Trying every block, rather than counting the ends, also covers Caro's caps.
  Run open_four() {
    const Run run = four();
    for (int offset = -kReach - 1; offset <= kReach + 1 && !run.empty(); ++offset) {
      const Point block = stone_ + offset * step_;
      if (board_.is_empty(block) && with(block, opponent(color_), &LineProbe::four).empty()) {
        return {};
      }
    }
    return run;
  }

  // The shortest run, since an overline takes in stones that are no part of the shape.
  Run after_one_more(Question question, bool can_be_foul) {
    constexpr std::size_t kShortestRun = 5;
    Run shortest;
    for (int offset = -kReach; offset <= kReach && shortest.size() != kShortestRun; ++offset) {
      const Point point = stone_ + offset * step_;
      if (!board_.is_empty(point)) continue;
      Run run = with(point, color_, question);
      if (run.empty() || (!shortest.empty() && shortest.size() <= run.size())) continue;
      if (!can_be_foul || !has_fouls(board_.rule(), color_) || !find_foul(board_, point))
        shortest = std::move(run);
    }
    return shortest;
  }

  Run with(Point point, Color color, Question question) {
    board_.set(point, stone_of(color));
    Run run = (this->*question)();
    board_.set(point, Stone::kEmpty);
    return run;
  }

  Position& board_;
  Point stone_;
  Point step_;
  Color color_;
};

Formations through_stones(Position board, const std::vector<Point>& stones) {
  Formations found;
  for (const Point stone : stones) {
    for (const Point step : kDirections) {
      const std::optional<Formation> formation = LineProbe(board, stone, step).strongest();
      if (formation && std::ranges::find(found, *formation) == found.end()) {
        found.push_back(*formation);
      }
    }
  }
  std::ranges::stable_sort(found, std::greater(), &Formation::kind);
  return found;
}

}  // namespace

Formations formations_of(const Position& position, Color color) {
  return through_stones(position, position.points_with(stone_of(color)));
}

Formations formations_made(const Position& position, Point move) {
  if (move == kPass) return {};
  Position after = position;
  after.play(move);
  return through_stones(after, {move});
}

Formations formations_blocked(const Position& position, Point move) {
  if (move == kPass) return {};
  Position before = position;
  Position after = position;
  after.play(move);
  Formations blocked;
  for (const Point step : kDirections) {
    std::optional<Formation> strongest;
    for (int offset = -kReach - 1; offset <= kReach + 1; ++offset) {
      const Point stone = move + offset * step;
      if (before.at(stone) != stone_of(after.turn())) continue;
      const std::optional<Formation> was = LineProbe(before, stone, step).strongest();
      if (!was || (strongest && strongest->kind >= was->kind)) continue;
      const std::optional<Formation> is = LineProbe(after, stone, step).strongest();
      if (!is || is->kind < was->kind) strongest = was;
    }
    if (strongest) blocked.push_back(*strongest);
  }
  std::ranges::stable_sort(blocked, std::greater(), &Formation::kind);
  return blocked;
}

std::vector<Point> five_points(const Position& position, Color color) {
  std::vector<Point> points = position.points_with(Stone::kEmpty);
  std::erase_if(points,
                [&](Point point) { return winning_run_through(position, point, color).empty(); });
  return points;
}

std::string to_string(Formation::Kind kind) {
  constexpr std::array kNames{"open-two", "closed-three", "open-three",
                              "four",     "open-four",    "five"};
  return kNames[static_cast<int>(kind)];
}

}  // namespace fivefold
