#include "game/game.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/canonical.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

// Under a rule with offers, nobody passes until the board has so many.
constexpr int kStonesBeforePass = 6;

bool has_task(OpeningRule rule, OpeningStep::Task task) {
  return std::ranges::count(steps_of(rule), task, &OpeningStep::task) > 0;
}

Action::Kind kind_for(OpeningStep::Task task) {
  using enum Action::Kind;
  return std::array{kPlace, kSwap, kExtend, kDeclare, kOffer, kPick}[static_cast<int>(task)];
}

std::string square_text(Square square) {
  if (square.side == 0) return "anywhere";
  if (square.side == 1) return "in the centre";
  return fmt::format("{0} the central {1}×{1}", square.is_outside ? "outside" : "in", square.side);
}

}  // namespace

Game::Game(Position start, OpeningRule rule)
    : position_(std::move(start)),
      rule_(rule),
      step_(rule.is_free() ? nullptr : steps_of(rule).data()) {
  if (rule.is_free()) return;
  const Size size = position_.size();
  if (position_ != Position(size, position_.rule())) {
    throw InputError(
        fmt::format("{} starts from an empty board, so it takes no set-up", display_name(rule)));
  }
  const auto is_too_large = [&](const OpeningStep& step) {
    return step.square.is_outside && step.square.side + 2 > std::min(size.width, size.height);
  };
  if (std::ranges::any_of(steps_of(rule), is_too_large) || rule.offers > (size.area() - 4) / 2) {
    throw InputError(
        fmt::format("the {} board is too small for {}", to_string(size), display_name(rule)));
  }
  if (!has_task(rule, OpeningStep::Task::kDeclare)) offer_count_ = rule.offers;
}

Game Game::in_swap2(Position position) {
  Game game(Position(position.size(), position.rule()), kSwap2Opening);
  game.position_ = std::move(position);
  const int stones = game.stones();
  if (stones != 0 && stones != 3 && stones != 5) {
    throw InputError(fmt::format("a Swap2 opening has 0, 3 or 5 stones, not {}", stones));
  }
  for (int placed = 0; placed < stones; ++game.step_) {
    placed += game.is_at(OpeningStep::Task::kPlace) ? 1 : 0;
  }
  return game;
}

std::optional<Result> Game::result() const { return judge(position_).result; }

Color Game::color_of(Seat seat) const { return seat == black_ ? Color::kBlack : Color::kWhite; }

Seat Game::holder_of(Color color) const { return color == Color::kBlack ? black_ : other(black_); }

Seat Game::actor() const { return holder_of(is_in_opening() ? step_->holder : position_.turn()); }

std::vector<Action::Kind> Game::options() const {
  if (!is_in_opening()) return {Action::Kind::kPlace};
  std::vector kinds{kind_for(step_->task)};
  if (is_at(OpeningStep::Task::kChoose)) kinds.push_back(Action::Kind::kKeep);
  if (step_->alternative > 0) kinds.push_back(kind_for(step_[step_->alternative].task));
  return kinds;
}

bool Game::may(Action::Kind kind) const { return std::ranges::count(options(), kind) > 0; }

int Game::stones_due() const {
  if (!is_in_opening()) return 1;
  int count = 0;
  while (step_[count].task == OpeningStep::Task::kPlace && step_[count].holder == step_->holder) {
    if (step_[count++].is_last) break;
  }
  return count;
}

// Four stones, one of them in the centre, have two symmetries at most.
int Game::most_declared() const {
  return rule_.offers > 0 ? rule_.offers : (position_.size().area() - 4) / 2;
}

std::string Game::task_text() const {
  using enum OpeningStep::Task;
  if (!is_in_opening()) return "place a stone";
  if (is_at(kPlace))
    return fmt::format("place stone {} {}", stones() + 1, square_text(step_->square));
  if (is_at(kDeclare)) return fmt::format("declare from 1 to {} fifth moves", most_declared());
  if (is_at(kPick)) return fmt::format("pick one of {}", to_string(offers_));
  if (is_at(kOffer)) return fmt::format("offer {} fifth moves", offer_count_);
  if (may(Action::Kind::kOffer))
    return fmt::format("swap, keep or offer {} fifth moves", offer_count_);
  return may(Action::Kind::kExtend) ? "swap, keep or extend" : "swap or keep";
}

void Game::act(const Action& action) { *this = after(action); }

Game Game::after(const Action& action) const {
  Game next = *this;
  if (is_at(OpeningStep::Task::kChoose) && !may(action.kind)) {
    next.open_with({Action::Kind::kKeep});
    if (!next.may(action.kind)) refuse(action);
  }
  if (!next.may(action.kind)) refuse(action);
  if (next.is_in_opening()) {
    next.open_with(action);
    return next;
  }
  const bool is_early = has_task(rule_, OpeningStep::Task::kOffer) && stones() < kStonesBeforePass;
  if (action.points.front() == kPass && is_early)
    throw InputError("nobody passes before the sixth stone");
  play_in_game(next.position_, action.points.front());
  next.actions_.push_back(action);
  return next;
}

void Game::require_offerable(std::span<const Point> offers) const {
  for (std::size_t index = 0; index < offers.size(); ++index) {
    const Point offer = offers[index];
    if (offer == kPass) throw InputError("a pass is not a stone");
    position_.require_empty(offer);
    const std::vector<Point> twins = twins_of(position_, offer);
    for (const Point earlier : offers.first(index)) {
      if (earlier == offer) throw InputError(fmt::format("{} is offered twice", to_string(offer)));
      if (std::ranges::count(twins, earlier) == 0) continue;
      throw InputError(fmt::format("{} is symmetric to {}, so only one of them may be offered",
                                   to_string(offer), to_string(earlier)));
    }
  }
}

void Game::undo() {
  if (free_moves() == 0) throw InputError("there is no move to take back");
  position_.undo();
  actions_.pop_back();
}

void Game::refuse(const Action& action) const {
  throw InputError(fmt::format("{} is not allowed now: player {} must {}", to_string(action),
                               number_of(actor()), task_text()));
}

void Game::open_with(const Action& action) {
  using enum Action::Kind;
  if (step_->alternative > 0 && action.kind != kSwap && action.kind != kKeep) {
    step_ += step_->alternative;
  }
  check(action);
  if (action.is_move()) position_.play(action.points.front());
  if (action.kind == kSwap) black_ = other(black_);
  if (action.kind == kDeclare) offer_count_ = action.count;
  if (action.kind == kOffer) offers_ = action.points;
  step_ = step_->is_last ? nullptr : step_ + 1;
  actions_.push_back(action);
  opening_actions_ = actions_.size();
}

void Game::check(const Action& action) const {
  using enum Action::Kind;
  const auto require = [&](bool holds) {
    if (!holds) refuse(action);
  };
  if (action.kind == kPlace) {
    if (action.points.front() == kPass) throw InputError("a pass is not a stone");
    position_.require_empty(action.points.front());
    require(step_->square.allows(action.points.front(), position_.size()));
  }
  if (action.kind == kDeclare) require(action.count >= 1 && action.count <= most_declared());
  if (action.kind == kPick) require(std::ranges::count(offers_, action.points.front()) > 0);
  if (action.kind == kOffer) {
    require(std::ssize(action.points) == offer_count_);
    require_offerable(action.points);
  }
}

int Game::stones() const { return position_.size().area() - position_.count(Stone::kEmpty); }

}  // namespace fivefold
