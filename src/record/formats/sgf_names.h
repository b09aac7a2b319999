#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "record/game_record.h"

// What the reader and the writer of SGF must agree on.
namespace fivefold::record {

inline constexpr std::string_view kSgfLetters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct SgfPointList {
  std::string_view name;
  Annotation::Kind kind;
};
inline constexpr std::array<SgfPointList, 7> kSgfPointLists{{
    {"AB", Annotation::Kind::kAddBlack},
    {"AW", Annotation::Kind::kAddWhite},
    {"AE", Annotation::Kind::kClear},
    {"TR", Annotation::Kind::kTriangle},
    {"SQ", Annotation::Kind::kSquare},
    {"CR", Annotation::Kind::kCircle},
    {"MA", Annotation::Kind::kCross},
}};

struct SgfTextField {
  std::string_view name;
  std::string GameRecord::*field;
};
inline constexpr std::array<SgfTextField, 5> kSgfTextFields{{
    {"PB", &GameRecord::black},
    {"PW", &GameRecord::white},
    {"GN", &GameRecord::title},
    {"EV", &GameRecord::event},
    {"DT", &GameRecord::date},
}};

// Our own property, for GameRecord::opening_moves.
inline constexpr std::string_view kSgfOpening = "OPENING";

// Another, for GameRecord::opening and GameRecord::actions: a JSON object with a version.
inline constexpr std::string_view kSgfActions = "FFO";
[[nodiscard]] std::string sgf_actions(const GameRecord& game);
// False, with the game unchanged, for a value that this version cannot read.
[[nodiscard]] bool parse_sgf_actions(std::string_view value, GameRecord& game);

// What a value of RE states, if anything.
[[nodiscard]] std::optional<Result> parse_sgf_result(std::string_view value);

}  // namespace fivefold::record
