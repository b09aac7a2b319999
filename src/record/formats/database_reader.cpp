#include <fmt/core.h>
#include <lz4frame.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <memory>

#include "base/encoding.h"
#include "game/notation.h"
#include "record/formats/database.h"
#include "record/formats/formats.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

constexpr std::size_t kCountBytes = 4;

// Takes the positions of one rule and size, ordered as PositionGraph wants them.
using Consumer = std::function<void(const std::vector<StoredPosition>&, Rule, Decoder&, Reading&)>;

// What comes before a fault is returned, with a warning.
std::string unpack_lz4(std::string_view packed, Reading& reading) {
  LZ4F_dctx* created = nullptr;
  if (LZ4F_isError(LZ4F_createDecompressionContext(&created, LZ4F_VERSION)) != 0) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> context(
      created, LZ4F_freeDecompressionContext);
  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  while (true) {
    std::size_t written = block.size();
    std::size_t taken = packed.size();
    const std::size_t status =
        LZ4F_decompress(context.get(), block.data(), &written, packed.data(), &taken, nullptr);
    if (LZ4F_isError(status) != 0 || (written == 0 && taken == 0)) {
      reading.warn(packed.data(), "the LZ4 data is damaged or cut short");
      return bytes;
    }
    reading.require_unpacked_within_limit(bytes.size() + written);
    bytes.append(block, 0, written);
    packed.remove_prefix(taken);
    if (status == 0 && !packed.starts_with(kLz4Signature)) return bytes;
  }
}

std::optional<std::string_view> take_field(std::string_view& bytes) {
  if (bytes.size() < 2) return std::nullopt;
  const std::size_t length = little_endian(bytes.substr(0, 2));
  if (bytes.size() < 2 + length) return std::nullopt;
  const std::string_view field = bytes.substr(2, length);
  bytes.remove_prefix(2 + length);
  return field;
}

std::optional<StoredPosition> take_record(std::string_view& bytes) {
  const std::optional<std::string_view> key = take_field(bytes);
  if (!key) return std::nullopt;
  const std::optional<std::string_view> value = key->empty() ? key : take_field(bytes);
  if (!value) return std::nullopt;
  return StoredPosition{*key, *value};
}

bool is_position(const StoredPosition& position) {
  const auto rule = static_cast<unsigned char>(position.key[0]);
  const auto [width, height] = position.size();
  if (rule >= kStoredRules.size() || position.key.size() % 2 == 0 ||
      std::min(width, height) < kMinSide || std::max(width, height) > kMaxSide) {
    return false;
  }
  std::bitset<kMaxSide * kMaxSide> occupied;
  for (std::size_t i = 0; i < position.moves(); ++i) {
    const Point point = position.move(i).point;
    if (point == kPass) continue;
    if (!position.size().contains(point) || occupied[position.size().index(point)]) return false;
    occupied.set(position.size().index(point));
  }
  return true;
}

struct Contents {
  // By the first bytes of the key, which are the rule and the size.
  std::map<std::string_view, std::vector<StoredPosition>> positions;
  std::string texts;

  void add(const StoredPosition& record, Reading& reading) {
    const bool has_header = record.key.size() >= StoredPosition::kHeaderBytes;
    if (has_header && record.size() == Size{0, 0}) return;  // The file's own settings.
    if (has_header && is_position(record)) {
      positions[record.key.substr(0, StoredPosition::kHeaderBytes)].push_back(record);
      if (!record.text().empty()) texts.append(record.text()).append("\n");
    } else if (!record.key.empty()) {
      reading.warn(record.key.data(),
                   "this record is no position on a supported board, and is left out");
    }
  }
};

void read_unpacked(std::string_view bytes, Reading& reading, const Consumer& consume) {
  if (bytes.size() < kCountBytes) return reading.warn(nullptr, "is too short for a database");
  const std::size_t count = little_endian(bytes.substr(0, kCountBytes));
  bytes.remove_prefix(kCountBytes);
  reading.require_room(std::min(count, bytes.size() / 2));

  Contents contents;
  for (std::size_t i = 0; i < count; ++i) {
    const Where where = bytes.data();
    const std::optional<StoredPosition> record = take_record(bytes);
    if (!record) {
      reading.warn(where, fmt::format("the database ends after {} of its {} records", i, count));
      break;
    }
    contents.add(*record, reading);
  }

  Decoder decoder = reading.decoder_for(contents.texts);
  for (auto& [header, positions] : contents.positions) {
    positions.push_back({header, {}});  // The empty board, which need not be stored.
    std::stable_sort(
        positions.begin(), positions.end(),
        [](const StoredPosition& a, const StoredPosition& b) { return a.moves() < b.moves(); });
    consume(positions, kStoredRules[static_cast<unsigned char>(header[0])], decoder, reading);
  }
}

void read_positions(std::string_view bytes, Reading& reading, const Consumer& consume) {
  if (!bytes.starts_with(kLz4Signature)) return read_unpacked(bytes, reading, consume);
  const std::string unpacked = unpack_lz4(bytes, reading);
  reading.set_bytes(unpacked);
  read_unpacked(unpacked, reading, consume);
}

}  // namespace

bool fits_database(std::string_view bytes) {
  if (bytes.size() <= kCountBytes) return false;
  std::size_t left = little_endian(bytes.substr(0, kCountBytes));
  bytes.remove_prefix(kCountBytes);
  while (left > 0 && take_record(bytes)) --left;
  return left == 0 && bytes.empty();
}

void read_database(std::string_view bytes, Reading& reading) {
  read_positions(bytes, reading, build_database_tree);
}

}  // namespace fivefold::record

namespace fivefold {

bool is_database(std::string_view bytes) {
  return bytes.starts_with(record::kLz4Signature) || record::fits_database(bytes);
}

std::vector<std::string> read_database_entries(
    std::string_view bytes, std::string_view name, const ReadOptions& options,
    const std::function<void(const DatabaseEntry&)>& on_entry) {
  record::Reading reading(name, options);
  reading.set_bytes(bytes);
  record::read_positions(bytes, reading,
                         [&](const auto& positions, Rule rule, Decoder& decoder, record::Reading&) {
                           const Position empty(positions.front().size(), rule);
                           DatabaseEntry entry{empty};
                           for (const record::StoredPosition& stored : positions) {
                             entry.position = empty;
                             for (std::size_t i = 0; i < stored.moves(); ++i) {
                               const auto [color, point] = stored.move(i);
                               if (point != kPass) entry.position.set(point, stone_of(color));
                             }
                             entry.position.set_turn(stored.turn());
                             stored.read_verdict(entry);
                             stored.read_text(entry, decoder);
                             on_entry(entry);
                           }
                           reading.add({});
                         });
  return reading.finish(RecordFormat::kDatabase).warnings;
}

}  // namespace fivefold
