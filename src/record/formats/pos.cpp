#include <fmt/core.h>

#include <algorithm>

#include "record/formats/formats.h"

// Yixin's and RenLib's positions: a byte for the count of moves, and a byte for each.
namespace fivefold::record {
namespace {

constexpr Size kPosBoard{15, 15};
constexpr unsigned char kPassByte = 0xF0;

std::size_t stated_moves(std::string_view bytes) { return static_cast<unsigned char>(bytes[0]); }

}  // namespace

bool fits_pos(std::string_view bytes) {
  return !bytes.empty() && stated_moves(bytes) == bytes.size() - 1 &&
         std::all_of(bytes.begin() + 1, bytes.end(), [](unsigned char byte) {
           return byte < kPosBoard.area() || byte == kPassByte;
         });
}

void read_pos(std::string_view bytes, Reading& reading) {
  if (stated_moves(bytes) != bytes.size() - 1) {
    reading.fail(bytes.data(), fmt::format("a .pos file of {} moves cannot be {} bytes long",
                                           stated_moves(bytes), bytes.size()));
  }
  GameBuilder builder(reading, kPosBoard);
  for (const char& byte : bytes.substr(1)) {
    const auto index = static_cast<unsigned char>(byte);
    if (index == kPassByte) {
      builder.pass();
    } else {
      builder.place(&byte, builder.from_top(index % kPosBoard.width, index / kPosBoard.width));
    }
  }
  builder.finish();
}

}  // namespace fivefold::record
