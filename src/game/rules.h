#pragma once

#include <array>
#include <cstdint>

namespace fivefold {

enum class Color : std::uint8_t { kBlack, kWhite };
inline constexpr std::array<Color, 2> kColors{Color::kBlack, Color::kWhite};

[[nodiscard]] constexpr int index_of(Color color) { return static_cast<int>(color); }
[[nodiscard]] constexpr Color opponent(Color color) {
  return static_cast<Color>(index_of(color) ^ 1);
}

// A wall is what lies past the edge, or a dead stone of Piskvork's continuous game.
enum class Stone : std::uint8_t { kEmpty, kBlack, kWhite, kWall };

[[nodiscard]] constexpr Stone stone_of(Color color) {
  return static_cast<Stone>(index_of(color) + 1);
}

// The values are Gomocup's codes.
enum class Rule : std::uint8_t {
  kFreestyle = 0,
  kStandard = 1,
  kRenju = 4,
  kCaro = 8,
  kCaroExact = 9,
};
inline constexpr std::array<Rule, 5> kRules{Rule::kFreestyle, Rule::kStandard, Rule::kRenju,
                                            Rule::kCaro, Rule::kCaroExact};

[[nodiscard]] constexpr bool is_caro(Rule rule) {
  return rule == Rule::kCaro || rule == Rule::kCaroExact;
}

[[nodiscard]] constexpr bool has_fouls(Rule rule, Color color) {
  return rule == Rule::kRenju && color == Color::kBlack;
}

[[nodiscard]] constexpr bool overline_wins(Rule rule, Color color) {
  return rule != Rule::kStandard && rule != Rule::kCaroExact && !has_fouls(rule, color);
}

// Whether an unbroken run wins, given what stands on the points just before and after it.
[[nodiscard]] constexpr bool run_wins(Rule rule, Color color, int length, Stone before,
                                      Stone after) {
  if (length != 5) return length > 5 && overline_wins(rule, color);
  const Stone enemy = stone_of(opponent(color));
  return !(is_caro(rule) && before == enemy && after == enemy);
}

enum class Result : std::uint8_t { kBlackWins, kWhiteWins, kDraw };

[[nodiscard]] constexpr Result win_for(Color color) {
  return color == Color::kBlack ? Result::kBlackWins : Result::kWhiteWins;
}

enum class Foul : std::uint8_t { kOverline, kDoubleFour, kDoubleThree };

}  // namespace fivefold
