#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "game/action.h"
#include "game/opening_rules.h"
#include "game/position.h"

namespace fivefold {

// The players. The first has Black until the colours are swapped.
enum class Seat : std::uint8_t { kFirst, kSecond };

[[nodiscard]] constexpr Seat other(Seat seat) {
  return seat == Seat::kFirst ? Seat::kSecond : Seat::kFirst;
}
[[nodiscard]] constexpr int number_of(Seat seat) { return static_cast<int>(seat) + 1; }

// A game in progress: its players, their colours, what they have done and the result.
class Game {
 public:
  // Throws InputError if the rule has steps, and the board is not empty or has no room for them.
  explicit Game(Position start, OpeningRule rule = {});
  // For a Swap2 opening of which only the stones are known. Throws InputError unless a player's
  // turn starts with that many.
  [[nodiscard]] static Game in_swap2(Position position);

  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] OpeningRule rule() const { return rule_; }
  // With every `keep` that was implied.
  [[nodiscard]] const Actions& actions() const { return actions_; }
  [[nodiscard]] std::span<const Action> opening_actions() const {
    return std::span(actions_).first(opening_actions_);
  }
  [[nodiscard]] std::optional<Result> result() const;
  [[nodiscard]] Color color_of(Seat seat) const;
  [[nodiscard]] Seat holder_of(Color color) const;
  // In the opening, it need not be the one who has the colour of the next stone.
  [[nodiscard]] Seat actor() const;

  // Null once the opening is over.
  [[nodiscard]] const OpeningStep* step() const { return step_; }
  [[nodiscard]] bool is_in_opening() const { return step_ != nullptr; }
  [[nodiscard]] bool is_at(OpeningStep::Task task) const {
    return step_ != nullptr && step_->task == task;
  }
  // What the actor may do, apart from the actions that imply a `keep`.
  [[nodiscard]] std::vector<Action::Kind> options() const;
  [[nodiscard]] bool may(Action::Kind kind) const;
  // How many stones in a row the actor has yet to place.
  [[nodiscard]] int stones_due() const;
  // How many fifth moves must be offered, or 0 until that is declared.
  [[nodiscard]] int offer_count() const { return offer_count_; }
  [[nodiscard]] int most_declared() const;
  [[nodiscard]] const std::vector<Point>& offers() const { return offers_; }
  // "place stone 3 in the central 5×5", "swap or keep"
  [[nodiscard]] std::string task_text() const;

  // Throws InputError, and changes nothing, if the actor may not do this. A foul is played, and
  // loses.
  void act(const Action& action);
  void play(Point move) { act(Action::place(move)); }
  [[nodiscard]] Game after(const Action& action) const;
  // Throws InputError unless these may be the first of the offers.
  void require_offerable(std::span<const Point> offers) const;

  // The moves since the opening, which can be taken back.
  [[nodiscard]] std::size_t free_moves() const { return actions_.size() - opening_actions_; }
  void undo();

 private:
  [[noreturn]] void refuse(const Action& action) const;
  void open_with(const Action& action);
  void check(const Action& action) const;
  [[nodiscard]] int stones() const;

  Position position_;
  OpeningRule rule_;
  const OpeningStep* step_;
  Seat black_ = Seat::kFirst;
  int offer_count_ = 0;
  std::vector<Point> offers_;
  Actions actions_;
  std::size_t opening_actions_ = 0;
};

}  // namespace fivefold
