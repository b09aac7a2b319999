#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/engine.h"
#include "record/game_record.h"
#include "study/judgement.h"

// The review of what the players chose in an opening: colours, numbers, offers and picks.
namespace fivefold {

// Win rates are those of the player who chose.
struct ChoiceReview {
  std::size_t stones = 0;      // On the board at the time.
  Color side = Color::kBlack;  // The colour that this player ended up with.
  Action action;
  double win_rate_before = 0.5;
  double win_rate = 0.5;
  MoveVerdict verdict = MoveVerdict::kBest;
  std::optional<Action> better = std::nullopt;
};

struct MadeChoice {
  Game before;
  Action action;
  Color side;
};

// Those that the record tells of, as far as they fit its rule.
[[nodiscard]] std::vector<MadeChoice> choices_made(const GameRecord& record);

[[nodiscard]] ChoiceReview review_choice(Engine& engine, const MadeChoice& choice,
                                         const Limits& limits);

// "After stone 3, White's player chose swap: mistake, 31%. Better was keep, 69%."
[[nodiscard]] std::string choice_text(const ChoiceReview& choice);

}  // namespace fivefold
