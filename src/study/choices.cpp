#include "study/choices.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/notation.h"
#include "study/summary.h"

namespace fivefold {

std::vector<MadeChoice> choices_made(const GameRecord& record) {
  std::vector<MadeChoice> choices;
  if (record.opening.is_free()) return choices;
  std::optional<Game> game;
  try {
    game.emplace(position_after(record, 0), record.opening);
    for (const Action& action : all_actions(record)) {
      if (!game->is_in_opening()) break;
      // A `keep` that is only implied may be a swap that nobody wrote down.
      const Game before = game->may(action.kind) ? *game : game->after({Action::Kind::kKeep});
      game->act(action);
      if (action.kind != Action::Kind::kPlace) choices.push_back({before, action, Color::kBlack});
    }
  } catch (const InputError&) {
    // The rest was played under some other rule.
  }
  for (MadeChoice& choice : choices) choice.side = game.value().color_of(choice.before.actor());
  return choices;
}

ChoiceReview review_choice(Engine& engine, const MadeChoice& choice, const Limits& limits) {
  const Advice advice = engine.advise(choice.before, limits, choice.action);
  const RatedTurn& best = advice.turns.front();
  const RatedTurn& made =
      *std::ranges::find(advice.turns, Actions{choice.action}, &RatedTurn::actions);
  ChoiceReview review{choice.before.position().moves().size(), choice.side, choice.action,
                      win_rate(best.score), win_rate(made.score)};
  review.verdict = verdict_on_loss(review.win_rate_before - review.win_rate);
  if (review.verdict > MoveVerdict::kBest) review.better = best.actions.front();
  return review;
}

std::string choice_text(const ChoiceReview& choice) {
  std::string text = fmt::format("After stone {}, {}'s player chose {}: {}, {}.", choice.stones,
                                 side_name(choice.side), to_string(choice.action),
                                 verdict_text(choice.verdict), percent_text(choice.win_rate));
  if (!choice.better) return text;
  return fmt::format("{} Better was {}, {}.", text, to_string(*choice.better),
                     percent_text(choice.win_rate_before));
}

}  // namespace fivefold
