#pragma once

#include "base/json.h"
#include "book/adding.h"
#include "book/explorer.h"
#include "book/growing.h"
#include "book/player_report.h"
#include "book/proving/prover.h"

// docs/book.md lists the keys.
namespace fivefold::book {

[[nodiscard]] Json to_json(const Added& added);
[[nodiscard]] Json to_json(const Exploration& found);
[[nodiscard]] Json to_json(const Growth& growth);
[[nodiscard]] Json to_json(const PlayerReport& report, const Position& empty_board);

// The name of the Renju opening that these moves make, or nothing.
[[nodiscard]] std::string opening_title(Position board, const std::vector<Point>& moves);
[[nodiscard]] Json to_json(const ProofStatus& status);

}  // namespace fivefold::book
