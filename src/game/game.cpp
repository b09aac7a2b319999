#include "game/game.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/referee.h"

namespace fivefold {

Game::Game(Position start, OpeningRule rule)
    : position_(std::move(start)),
      steps_(steps_of(rule)),
      step_(steps_.empty() ? nullptr : steps_.data()) {
  if (is_in_opening() && position_ != Position(position_.size(), position_.rule())) {
    throw InputError("Swap2 starts from an empty board, so it takes no position");
  }
}

Game Game::in_opening(Position position, OpeningRule rule) {
  Game game(Position(position.size(), position.rule()), rule);
  game.position_ = std::move(position);
  const int stones = game.stones();
  if (stones == 0) return game;
  for (const OpeningStep& step : game.steps_) {
    if (step.stones != stones) continue;
    game.step_ = game.next_of(step);
    return game;
  }
  throw InputError(fmt::format("a Swap2 opening has 0, 3 or 5 stones, not {}", stones));
}

std::optional<Result> Game::result() const { return judge(position_).result; }

Color Game::color_of(Seat seat) const { return seat == black_ ? Color::kBlack : Color::kWhite; }

Seat Game::actor() const {
  if (is_in_opening()) return step_->actor;
  return position_.turn() == Color::kBlack ? black_ : other(black_);
}

int Game::stones_due() const {
  if (!is_in_opening()) return 1;
  return placing_step() == nullptr ? 0 : placing_step()->stones - stones();
}

void Game::act(const Action& action) {
  const bool opens = is_in_opening();
  if (const Color* color = std::get_if<Color>(&action)) {
    if (!may_take_color()) throw InputError("no colour can be taken now");
    black_ = *color == Color::kBlack ? actor() : other(actor());
    step_ = nullptr;
  } else {
    const Point move = std::get<Point>(action);
    if (stones_due() == 0) throw InputError("a colour must be taken now");
    if (opens && move == kPass) throw InputError("a pass is not a stone");
    play_in_game(position_, move);
    if (opens) step_ = placing_step();
    if (opens && stones() == step_->stones) step_ = next_of(*step_);
  }
  actions_.push_back(action);
  if (opens) opening_actions_ = actions_.size();
}

void Game::undo() {
  if (free_moves() == 0) throw InputError("there is no move to take back");
  position_.undo();
  actions_.pop_back();
}

const OpeningStep* Game::next_of(const OpeningStep& step) const {
  const auto found = std::ranges::find(steps_, step.next, &OpeningStep::name);
  return found == steps_.end() ? nullptr : &*found;
}

const OpeningStep* Game::placing_step() const { return may_take_color() ? next_of(*step_) : step_; }

int Game::stones() const { return position_.size().area() - position_.count(Stone::kEmpty); }

}  // namespace fivefold
