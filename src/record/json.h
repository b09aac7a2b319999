#pragma once

#include "game/json.h"
#include "record/record.h"

namespace fivefold {

// {"width", "height", "rule", "moves", "result", "tree_moves", "black", "white", "title", "event",
// "date"}, where what the record does not say is null.
[[nodiscard]] Json to_json(const GameRecord& game);

// {"format", "games", "warnings"}
[[nodiscard]] Json to_json(const RecordFile& file);

}  // namespace fivefold
