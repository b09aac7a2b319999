#include "record/formats/sgf_names.h"

#include "game/notation.h"

namespace fivefold::record {

std::optional<Result> parse_sgf_result(std::string_view value) {
  std::string text = lower_case(value);
  std::erase(text, ' ');
  if (text == "0" || text == "draw" || text.ends_with("+draw")) return Result::kDraw;
  if (text.starts_with("b+")) return Result::kBlackWins;
  if (text.starts_with("w+")) return Result::kWhiteWins;
  return std::nullopt;
}

}  // namespace fivefold::record
