#include "lab/variant.h"

#include <fmt/core.h>

#include "board/board.h"
#include "game/notation.h"
#include "game/referee.h"
#include "lab/fields.h"

namespace fivefold::lab {

std::vector<Variant> parse_mix(std::string_view text) {
  std::vector<Variant> mix;
  do {
    std::string_view part = take_field(text, ',');
    Variant variant{parse_rule(take_field(part, ':')), {}};
    if (!part.empty()) variant.size = parse_size(take_field(part, ':'));
    require_engine_size(variant.size);
    mix.insert(mix.end(), part.empty() ? 1 : parse_field(part, "a share", 1, 1000), variant);
  } while (!text.empty());
  return mix;
}

std::string mix_text(const std::vector<Variant>& mix) {
  std::string text;
  for (auto first = mix.begin(); first != mix.end();) {
    const auto last = std::find_if(first, mix.end(), [&](Variant v) { return v != *first; });
    text += fmt::format("{}{}:{}:{}", text.empty() ? "" : ",", to_string(first->rule),
                        to_string(first->size), last - first);
    first = last;
  }
  return text;
}

Position position_of(Variant variant, const std::vector<Point>& moves) {
  Position position(variant.size, variant.rule);
  for (const Point move : moves) play_in_game(position, move);
  return position;
}

}  // namespace fivefold::lab
