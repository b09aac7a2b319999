#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "record/omissions.h"
#include "record/reading.h"

// Each format's reader and writer, for record.cpp to choose from. A text reader gets decoded text,
// and skips what stands above its first game.
namespace fivefold::record {

inline constexpr std::string_view kRenLibSignature = "\xFFRenLib";
inline constexpr std::string_view kLz4Signature = "\x04\x22\x4D\x18";

// Whether the text starts with the format's signature.
[[nodiscard]] bool starts_psq(std::string_view text);
[[nodiscard]] bool starts_sgf(std::string_view text);
[[nodiscard]] bool starts_playok(std::string_view text);
[[nodiscard]] bool starts_rif(std::string_view text);
[[nodiscard]] bool starts_bdt(std::string_view text);
[[nodiscard]] bool starts_ccgc(std::string_view text);

// For the formats without one: how many bytes of the text the format accounts for.
[[nodiscard]] std::size_t moves_coverage(std::string_view text);
[[nodiscard]] std::size_t openings_coverage(std::string_view text);
[[nodiscard]] std::size_t pairs_coverage(std::string_view text);
[[nodiscard]] std::size_t rec_coverage(std::string_view text);
[[nodiscard]] std::size_t sav_coverage(std::string_view text);

// Whether the format accounts for all of the bytes.
[[nodiscard]] bool fits_headerless_renlib(std::string_view bytes);
[[nodiscard]] bool fits_pos(std::string_view bytes);
[[nodiscard]] bool fits_database(std::string_view bytes);

void read_moves(std::string_view text, Reading& reading);
void read_openings(std::string_view text, Reading& reading);
void read_psq(std::string_view text, Reading& reading);
void read_rec(std::string_view text, Reading& reading);
void read_sgf(std::string_view text, Reading& reading);
void read_playok(std::string_view text, Reading& reading);
void read_rif(std::string_view text, Reading& reading);
void read_sav(std::string_view text, Reading& reading);
void read_bdt(std::string_view text, Reading& reading);
void read_ccgc(std::string_view text, Reading& reading);
void read_pairs(std::string_view text, Reading& reading);
void read_renlib(std::string_view bytes, Reading& reading);
void read_pos(std::string_view bytes, Reading& reading);
void read_database(std::string_view bytes, Reading& reading);

[[nodiscard]] std::string write_moves(const GameRecord& game, Omissions& omissions);
[[nodiscard]] std::string write_psq(const GameRecord& game, Omissions& omissions);
[[nodiscard]] std::string write_renlib(const GameRecord& game, Omissions& omissions);
[[nodiscard]] std::string write_diagrams(std::span<const GameRecord> games, Omissions& omissions);

}  // namespace fivefold::record
