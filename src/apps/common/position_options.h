#pragma once

#include "common/command.h"
#include "common/drawing.h"
#include "game/game.h"

namespace fivefold {

// --rule and --size.
[[nodiscard]] Options board_options();
[[nodiscard]] Position read_empty_board(const Arguments& arguments);

// --black, --white and --turn.
[[nodiscard]] Options set_up_options();

// Every way to give a position, board_options() among them.
[[nodiscard]] Options position_options();
// The game may be over, but no move comes after its end. Throws InputError.
[[nodiscard]] Position read_position(const Arguments& arguments, const Console& console);

// The same under --opening, where POSITION holds actions. Without --rule, the rule is `usual`, or
// else the one that goes with the opening rule.
[[nodiscard]] Option opening_option();
[[nodiscard]] Game read_game(const Arguments& arguments, const Console& console,
                             std::optional<Rule> usual = std::nullopt);

// Who holds Black, and who must do what.
[[nodiscard]] std::string describe_turn(const Game& game);
// The referee's marks, with "+" where the next stone may go and "5" on the offers.
[[nodiscard]] Marks opening_marks(const Game& game);

// Whether the first word of a position is a record's file, and not moves.
[[nodiscard]] bool names_file(const std::string& word);

// Throws InputError, saying how the game ended, if it has.
void require_in_progress(const Position& position);

}  // namespace fivefold
