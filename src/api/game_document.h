#pragma once

#include <cstddef>

#include "api/fields.h"
#include "game/json.h"
#include "record/game_record.h"

// A whole GameRecord as JSON. Its tree is a flat list, so that no depth needs recursion.
namespace fivefold::api {

inline constexpr std::size_t kMostGameNodes = 500'000;

// Throws InputError past kMostGameNodes.
[[nodiscard]] Json document_of(const GameRecord& game);

// Throws InputError unless the document is a game that SGF can hold.
[[nodiscard]] GameRecord game_from(const Fields& document);

}  // namespace fivefold::api
