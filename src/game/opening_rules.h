#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// How a game begins, as data that Game follows.
namespace fivefold {

enum class OpeningRule : std::uint8_t { kFree, kSwap2 };

// The players. The first has Black until a colour is taken.
enum class Seat : std::uint8_t { kFirst, kSecond };

[[nodiscard]] constexpr Seat other(Seat seat) {
  return seat == Seat::kFirst ? Seat::kSecond : Seat::kFirst;
}

struct OpeningStep {
  std::string_view name;
  Seat actor;
  // The actor places stones until the board has so many. With 0, they take a colour instead, which
  // ends the opening.
  int stones;
  // The step after the stones; or the one that the actor may go on to, in place of taking a colour.
  std::string_view next;
};

// From the first. A free opening has none.
[[nodiscard]] std::span<const OpeningStep> steps_of(OpeningRule rule);

// Throws InputError.
[[nodiscard]] OpeningRule parse_opening_rule(std::string_view text);

}  // namespace fivefold
