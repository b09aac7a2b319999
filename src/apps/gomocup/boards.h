#pragma once

#include <span>

#include "game/position.h"
#include "gomocup/request.h"

// The protocol's points and lists as positions. Errors name points as the protocol does.
namespace fivefold {

// These throw InputError.
void require_on_board(Size size, Point point);
[[nodiscard]] Position after_move(Position position, Point point);
[[nodiscard]] Position after_taking_back(Position position, Point point);
// From the list of BOARD or YXBOARD.
[[nodiscard]] Position position_of_stones(Size size, Rule rule, std::span<const ListedPoint> list);
// From the list of SWAP2BOARD.
[[nodiscard]] Position position_of_moves(Size size, Rule rule, std::span<const ListedPoint> list);

}  // namespace fivefold
