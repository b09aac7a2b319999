#include "record/record.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/encoding.h"
#include "base/error.h"
#include "base/files.h"
#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/gzip.h"
#include "record/formats/sgf.h"
#include "record/text.h"

namespace fivefold {
namespace {

using namespace record;
using enum RecordFormat;

constexpr std::size_t kMostDiagrams = 500;

struct Format {
  RecordFormat id;
  std::string_view name;
  void (*read)(std::string_view, Reading&) = nullptr;
  // A text format has one of these two.
  bool (*starts)(std::string_view) = nullptr;
  std::size_t (*coverage)(std::string_view) = nullptr;

  [[nodiscard]] bool is_text() const { return starts != nullptr || coverage != nullptr; }
};

constexpr std::array<Format, 15> kFormats{{
    {kPsq, "psq", read_psq, starts_psq},
    {kSgf, "sgf", read_sgf, starts_sgf},
    {kPlayOk, "playok", read_playok, starts_playok},
    {kRif, "rif", read_rif, starts_rif},
    {kCcgc, "ccgc", read_ccgc, starts_ccgc},
    {kBdt, "bdt", read_bdt, starts_bdt},
    {kPairs, "xy", read_pairs, nullptr, pairs_coverage},
    {kSav, "sav", read_sav, nullptr, sav_coverage},
    {kRec, "rec", read_rec, nullptr, rec_coverage},
    {kOpenings, "openings", read_openings, nullptr, openings_coverage},
    {kMoves, "moves", read_moves, nullptr, moves_coverage},
    {kRenLib, "lib", read_renlib},
    {kPos, "pos", read_pos},
    {kDatabase, "db", read_database},
    {kSvg, "svg"},
}};

const Format& format_of(RecordFormat id) {
  return *std::find_if(kFormats.begin(), kFormats.end(),
                       [id](const Format& format) { return format.id == id; });
}

bool has_binary_bytes(std::string_view bytes) {
  return std::any_of(bytes.begin(), bytes.end(), [](char byte) {
    return static_cast<unsigned char>(byte) < ' ' && !is_space(byte) && byte != '\x1A';
  });
}

// Text repeats its letters, while a game does not repeat its points.
bool is_surely_pos(std::string_view bytes) {
  if (!fits_pos(bytes) || bytes.size() < 2) return false;
  std::string points(bytes.substr(1));
  std::erase(points, '\xF0');
  std::sort(points.begin(), points.end());
  return std::adjacent_find(points.begin(), points.end()) == points.end();
}

std::optional<RecordFormat> recognise_binary(std::string_view bytes, std::string_view extension) {
  if (bytes.starts_with(kRenLibSignature)) return kRenLib;
  if (bytes.starts_with(kLz4Signature)) return kDatabase;
  if (extension == "pos" && fits_pos(bytes)) return kPos;
  if (fits_database(bytes)) return kDatabase;
  if (!has_binary_bytes(bytes)) return std::nullopt;
  if (fits_headerless_renlib(bytes)) return kRenLib;
  if (is_surely_pos(bytes)) return kPos;
  return std::nullopt;
}

// The first signature at the start of a line decides, since a title may stand above it.
std::optional<RecordFormat> recognise_signature(std::string_view text) {
  for (std::string_view rest = trimmed(text); !rest.empty(); rest = trimmed(rest)) {
    for (const Format& format : kFormats) {
      if (format.starts != nullptr && format.starts(rest)) return format.id;
    }
    take_line(rest);
  }
  return std::nullopt;
}

std::optional<RecordFormat> recognise_text(std::string_view text, std::string_view extension) {
  if (const std::optional<RecordFormat> signed_as = recognise_signature(text)) return signed_as;
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  std::optional<RecordFormat> best;
  std::size_t most = 0;
  for (const Format& format : kFormats) {
    const std::size_t covered = format.coverage == nullptr ? 0 : format.coverage(text);
    if (covered > most || (covered > 0 && covered == most && format.name == extension)) {
      best = format.id;
      most = covered;
    }
  }
  if (!best && text.find("(;") != std::string_view::npos) return kSgf;
  return best;
}

// About the fewest moves that the text can hold, whether as "h8" or as up to three numbers each.
// Reading it only to meet the limit would take far longer.
std::size_t count_moves_quickly(std::string_view text) {
  std::size_t numbers = 0;
  std::size_t names = 0;
  for (std::size_t i = 1; i < text.size(); ++i) {
    if (!is_digit(text[i]) || is_digit(text[i - 1])) continue;
    ++numbers;
    if (is_letter(text[i - 1])) ++names;
  }
  return std::max(names, numbers / 3);
}

void require_readable(std::string_view bytes, const Reading& reading) {
  if (bytes.empty()) reading.fail(nullptr, "is empty");
  if (bytes.size() > kMaxFileBytes) {
    reading.fail(nullptr, fmt::format("is larger than the limit of {} MiB", kMaxFileBytes >> 20));
  }
}

RecordFile read_content(RecordFormat id, std::string_view content, Reading& reading) {
  const Format& format = format_of(id);
  if (format.read == nullptr) reading.fail(nullptr, "a diagram cannot be read as a game");
  if (format.is_text()) {
    reading.set_text(content);
  } else {
    reading.set_bytes(content);
  }
  format.read(content, reading);
  return reading.finish(id);
}

}  // namespace

std::string to_string(RecordFormat format) { return std::string(format_of(format).name); }

RecordFile read_record(std::string_view bytes, std::string_view name, const ReadOptions& options) {
  Reading reading(name, options);
  require_readable(bytes, reading);
  std::string unpacked;
  if (bytes.starts_with(kGzipSignature)) {
    unpacked = unpack_gzip(bytes, reading);
    bytes = unpacked;
    require_readable(bytes, reading);
  }
  const std::string extension = reading.extension();
  if (const std::optional<RecordFormat> format = recognise_binary(bytes, extension)) {
    return read_content(*format, bytes, reading);
  }
  std::string text = reading.decode_file(bytes);
  if (!starts_sgf(trimmed(text))) {
    reading.require_room(count_moves_quickly(text));
    text = unquoted(std::move(text));
  }
  if (const std::optional<RecordFormat> format = recognise_text(text, extension)) {
    return read_content(*format, text, reading);
  }
  if (is_surely_pos(bytes)) return read_content(kPos, bytes, reading);
  // A damaged file gets its own reader's account of the damage.
  if (extension == "pos") return read_content(kPos, bytes, reading);
  if (extension == "db" && !bytes.starts_with("SQLite")) {
    return read_content(kDatabase, bytes, reading);
  }
  const bool has_zeros = !options.encoding && text.find('\0') != std::string::npos;
  reading.fail(nullptr,
               fmt::format("holds no game in a known format: moves such as h8 i9, SGF, .psq, .rec, "
                           ".lib, .rif, .bdt, .sav, .pos, .db or PlayOK text{}",
                           has_zeros ? ". If it is UTF-16 without a byte-order mark, give "
                                       "--encoding utf-16le or utf-16be"
                                     : ""));
}

RecordFile read_record_as(RecordFormat format, std::string_view bytes, std::string_view name,
                          const ReadOptions& options) {
  Reading reading(name, options);
  require_readable(bytes, reading);
  if (!format_of(format).is_text()) return read_content(format, bytes, reading);
  return read_content(format, reading.decode_file(bytes), reading);
}

RecordFormat parse_written_format(std::string_view name) {
  const std::string lower = lower_case(name);
  if (lower == "txt") return kMoves;
  for (const RecordFormat format : {kSgf, kPsq, kRenLib, kMoves, kSvg}) {
    if (lower == to_string(format)) return format;
  }
  throw InputError(fmt::format(
      "{} is not a format that can be written: use sgf, psq, lib, txt or svg", excerpt(name)));
}

WrittenRecord write_record(std::span<const GameRecord> games, RecordFormat format) {
  static_cast<void>(parse_written_format(to_string(format)));  // Refuses the others.
  if (format == kSgf) return {write_sgf(games), games.size(), {}};
  Omissions omissions;
  std::string bytes;
  if (format == kMoves) {
    for (const GameRecord& game : games) bytes += write_moves(game, omissions);
  } else if (format == kSvg && !games.empty()) {
    omissions.add_if(games.size() > kMostDiagrams, "any game after the 500th");
    bytes = write_diagrams(games.first(std::min(games.size(), kMostDiagrams)), omissions);
  } else if (!games.empty()) {
    omissions.add_if(games.size() > 1, "any game but the first");
    bytes = (format == kPsq ? write_psq : write_renlib)(games.front(), omissions);
  }
  const std::size_t most = format == kMoves ? SIZE_MAX : format == kSvg ? kMostDiagrams : 1;
  return {bytes, std::min(games.size(), most), omissions.list()};
}

}  // namespace fivefold
