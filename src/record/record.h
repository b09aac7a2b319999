#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "record/game_record.h"

// Reads and writes every record format.
namespace fivefold {

// In one file. A set-up stone, mark or comment counts as a node too.
inline constexpr std::size_t kMaxRecordNodes = 20'000'000;

enum class RecordFormat : std::uint8_t {
  kMoves,
  kOpenings,
  kPsq,
  kRec,
  kSgf,
  kRenLib,
  kPlayOk,
  kRif,
  kSav,
  kPos,
  kDatabase,
  kBdt,
  kCcgc,
  kPairs,
  kSvg,
};

// "moves", "openings", "playok", "ccgc", "xy", or else the usual extension: "psq", "lib", "db".
[[nodiscard]] std::string to_string(RecordFormat format);

struct ReadOptions {
  // Each one that is given overrides the file.
  std::optional<Rule> rule;
  std::optional<Size> size;  // The moves keep their names.
  std::optional<std::string> encoding;
  // Refuses a file of which anything would be left out.
  bool is_strict = false;
};

struct RecordFile {
  RecordFormat format = RecordFormat::kMoves;
  std::vector<GameRecord> games;      // Never empty.
  std::vector<std::string> warnings;  // What was left out: "a.sgf:12: h8 is already occupied…".
  bool is_whole = true;               // Whether those are only remarks, and nothing was left out.
  // What the text was taken to be, if it is not Unicode and nobody said. A few letters are
  // ambiguous, so users should be told.
  std::optional<std::string> guessed_encoding;
};

// Recognises the format by content, gzipped or not; `name` is for messages, and its extension
// breaks ties. Throws InputError if there is no game to be read, or past a limit.
[[nodiscard]] RecordFile read_record(std::string_view bytes, std::string_view name,
                                     const ReadOptions& options = {});

// The same, for bytes that are known to be of this format.
[[nodiscard]] RecordFile read_record_as(RecordFormat format, std::string_view bytes,
                                        std::string_view name, const ReadOptions& options = {});

struct WrittenRecord {
  std::string bytes;
  std::size_t games = 0;
  std::vector<std::string> losses;  // What the format cannot hold: "variations", "comments".
};

// "sgf", "psq", "lib", "txt" (or "moves") or "svg", in either case. Throws InputError.
[[nodiscard]] RecordFormat parse_written_format(std::string_view name);

// Throws InputError if the format is not one of those, or cannot hold the board at all.
[[nodiscard]] WrittenRecord write_record(std::span<const GameRecord> games, RecordFormat format);

}  // namespace fivefold
