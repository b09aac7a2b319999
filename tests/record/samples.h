#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.h"
#include "game/notation.h"
#include "record/record.h"

namespace fivefold {

// The game that the fixtures hold.
inline constexpr std::string_view kFixtureMoves = "h8 i9 g8 i10 f8 i11 e8 i12 d8";

inline std::string fixture(const std::string& name) {
  return read_file(FIVEFOLD_FIXTURES "/records/" + name);
}

inline RecordFile read(std::string_view bytes, const ReadOptions& options = {}) {
  return read_record(bytes, "file", options);
}

inline GameRecord first_game(std::string_view bytes) { return read(bytes).games.front(); }

inline std::string moves_of(const GameRecord& game) {
  std::vector<Point> points;
  for (const RecordedMove& move : main_moves(game)) points.push_back(move.point);
  return to_string(points);
}

// "h8 i9 | h8 g7"
inline std::string moves_of(const RecordFile& file) {
  std::string text;
  for (const GameRecord& game : file.games) {
    text += (&game == &file.games.front() ? "" : " | ") + moves_of(game);
  }
  return text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace fivefold
