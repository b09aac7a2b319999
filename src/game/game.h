#pragma once

#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "game/opening_rules.h"
#include "game/position.h"

namespace fivefold {

// A stone or a pass, or the colour that a player takes.
using Action = std::variant<Point, Color>;

// A game in progress: its players, their colours, what they have done and the result.
class Game {
 public:
  // Throws InputError if the rule has steps and the board is not empty.
  explicit Game(Position start, OpeningRule rule = OpeningRule::kFree);
  // For an opening of which only the stones are known. Throws InputError unless a player's turn
  // starts with that many.
  [[nodiscard]] static Game in_opening(Position position, OpeningRule rule);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] const std::vector<Action>& actions() const { return actions_; }
  [[nodiscard]] std::optional<Result> result() const;
  [[nodiscard]] Color color_of(Seat seat) const;
  // In the opening, it need not be the one who has the colour of the next stone.
  [[nodiscard]] Seat actor() const;

  [[nodiscard]] bool is_in_opening() const { return step_ != nullptr; }
  [[nodiscard]] bool may_take_color() const { return is_in_opening() && step_->stones == 0; }
  // How many stones the actor has yet to place in this turn, unless they take a colour.
  [[nodiscard]] int stones_due() const;

  // Throws InputError, and changes nothing, if the actor may not do this. A foul is played, and
  // loses.
  void act(const Action& action);
  // The moves since the opening, which can be taken back.
  [[nodiscard]] std::size_t free_moves() const { return actions_.size() - opening_actions_; }
  void undo();

 private:
  [[nodiscard]] const OpeningStep* next_of(const OpeningStep& step) const;
  // The step in which a stone would be placed now, if any.
  [[nodiscard]] const OpeningStep* placing_step() const;
  [[nodiscard]] int stones() const;

  Position position_;
  std::span<const OpeningStep> steps_;
  const OpeningStep* step_;
  Seat black_ = Seat::kFirst;
  std::vector<Action> actions_;
  std::size_t opening_actions_ = 0;
};

}  // namespace fivefold
