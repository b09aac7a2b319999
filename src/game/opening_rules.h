#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/geometry.h"
#include "game/rules.h"

// How a game begins, as data that Game follows.
namespace fivefold {

struct OpeningRule {
  enum class Kind : std::uint8_t {
    kFree,
    kPro,
    kLongPro,
    kSwap1,
    kSwap,
    kSwap2,
    kRif,
    kYamaguchi,
    kSoosyrv,
    kTaraguchi,
  };

  Kind kind = Kind::kFree;
  // How many fifth moves are offered; if a number is declared, the most, or 0 for no limit.
  int offers = 0;

  [[nodiscard]] bool is_free() const { return kind == Kind::kFree; }
  friend bool operator==(OpeningRule, OpeningRule) = default;
};

inline constexpr OpeningRule kSwap2Opening{OpeningRule::Kind::kSwap2};
inline constexpr OpeningRule kSoosyrv8Opening{OpeningRule::Kind::kSoosyrv, 8};

// A square around the board's centre, which a stone must be inside or outside of.
struct Square {
  int side = 0;  // 0 allows any point.
  bool is_outside = false;

  [[nodiscard]] bool allows(Point point, Size size) const;
};

struct OpeningStep {
  enum class Task : std::uint8_t { kPlace, kChoose, kExtend, kDeclare, kOffer, kPick };

  Task task;
  // The player who holds this colour acts, whatever the colour of a stone that they place.
  Color holder;
  Square square = {};
  // A choice may be passed over for the step that is this many further on.
  int alternative = 0;
  bool is_last = false;  // Or else the next step follows.
};

// One for each action. A free opening has none.
[[nodiscard]] std::span<const OpeningStep> steps_of(OpeningRule rule);

// With the number of offers that tournaments have.
[[nodiscard]] OpeningRule usual_form(OpeningRule::Kind kind);

// The rule that it is played under in tournaments.
[[nodiscard]] Rule usual_rule(OpeningRule rule);

[[nodiscard]] std::string to_string(OpeningRule rule);     // "taraguchi-10"
[[nodiscard]] std::string display_name(OpeningRule rule);  // "Taraguchi-10"

// In any case and with any punctuation: "Soosõrv 8".
[[nodiscard]] std::optional<OpeningRule> find_opening_rule(std::string_view name);
// The same, but throws InputError.
[[nodiscard]] OpeningRule parse_opening_rule(std::string_view name);

}  // namespace fivefold
