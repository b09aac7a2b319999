#include "lab/variant.h"

#include <charconv>

#include "board/board.h"
#include "game/error.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold::lab {
namespace {

// Removes and returns the text before the next separator.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

int parse_share(std::string_view text) {
  constexpr int kLargest = 1000;
  int share = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, share).ptr != end || share < 1 || share > kLargest) {
    throw InputError("'" + std::string(text) + "' is not a share: use a number from 1 to 1000");
  }
  return share;
}

}  // namespace

std::vector<Variant> parse_mix(std::string_view text) {
  std::vector<Variant> mix;
  do {
    std::string_view part = take_field(text, ',');
    Variant variant{parse_rule(take_field(part, ':')), {}};
    if (!part.empty()) variant.size = parse_size(take_field(part, ':'));
    require_engine_size(variant.size);
    mix.insert(mix.end(), part.empty() ? 1 : parse_share(part), variant);
  } while (!text.empty());
  return mix;
}

Position position_of(Variant variant, const std::vector<Point>& moves) {
  Position position(variant.size, variant.rule);
  for (const Point move : moves) play_in_game(position, move);
  return position;
}

}  // namespace fivefold::lab
