#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/utf8.h"
#include "game/geometry.h"
#include "game/rules.h"

// The names that users read and write. Every parser ignores case and throws InputError.
namespace fivefold {

// "a" to "z", then "aa".
[[nodiscard]] std::string column_name(int x);

[[nodiscard]] std::string to_string(Point point);                    // "h8", "pass"
[[nodiscard]] std::string to_string(std::span<const Point> points);  // "h8 i9"
[[nodiscard]] std::string to_string(Size size);                      // "15x15"
[[nodiscard]] std::string to_string(Rule rule);                      // "caro-exact"
[[nodiscard]] std::string to_string(Color color);                    // "black"
[[nodiscard]] std::string to_string(Result result);                  // "black", "draw"
[[nodiscard]] std::string to_string(Foul foul);                      // "double-three"

// "Black", "White".
[[nodiscard]] std::string side_name(Color color);

// Points and passes, parted by white space, commas or nothing: "h8 i9", "H8,I9", "h8i9pass".
[[nodiscard]] std::vector<Point> parse_points(std::string_view text);
[[nodiscard]] Point parse_point(std::string_view text);
// "15" or "20x10".
[[nodiscard]] Size parse_size(std::string_view text);
// A name, or a Gomocup code.
[[nodiscard]] Rule parse_rule(std::string_view text);
[[nodiscard]] Color parse_color(std::string_view text);

}  // namespace fivefold
