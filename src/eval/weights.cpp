#include "eval/weights.h"

#include <fmt/core.h>

#include "base/bytes.h"

namespace fivefold {
namespace {

constexpr FileKind kModelFile{"fivefold-net", "a fivefold network", 2, 1};
// The file has one number for the kind and the pooling.
constexpr std::uint16_t kNetworkOfSquares = 2;
// Added to that number if the rest of a shape follows the width. Version 1 has none.
constexpr std::uint16_t kShaped = 0x100;

std::string encode_body(const Weights& weights) {
  std::string body;
  const NetworkShape& shape = weights.shape;
  const bool shaped = shape != NetworkShape{shape.width};
  const int kind =
      weights.pooling == Pooling::kSquares ? kNetworkOfSquares : static_cast<int>(weights.kind);
  put<std::uint16_t>(body, kind + (shaped ? kShaped : 0));
  if (shaped) {
    put_shape(body, shape);
  } else {
    put<std::uint16_t>(body, shape.width);
  }
  put_all<std::int16_t>(body, weights.values);
  return body;
}

}  // namespace

std::string Weights::name() const {
  // What version 1 can hold keeps the name that it had there.
  const std::uint32_t sum =
      kModelFile.checksum_in(shape == NetworkShape{shape.width} ? 1 : 2, encode_body(*this));
  return kind == ModelKind::kPattern ? fmt::format("pattern-{:08x}", sum)
                                     : fmt::format("network-{}-{:08x}", to_string(shape), sum);
}

std::string encode_weights(const Weights& weights) {
  return seal(kModelFile, encode_body(weights));
}

Weights decode_weights(std::string_view bytes) {
  ByteReader reader(unseal(kModelFile, bytes).body);
  Weights weights;
  const auto code = reader.take<std::uint16_t>();
  const int kind = code & ~kShaped;
  weights.shape = code == kind ? NetworkShape{reader.take<std::uint16_t>()} : take_shape(reader);
  if (kind > kNetworkOfSquares) throw InputError(fmt::format("its kind, {}, is unknown", kind));
  weights.kind = kind == 0 ? ModelKind::kPattern : ModelKind::kNetwork;
  weights.pooling = kind == kNetworkOfSquares ? Pooling::kSquares : Pooling::kChannels;
  weights.values.resize(reader.remaining() / sizeof(std::int16_t));
  reader.take_all<std::int16_t>(weights.values);
  return weights;
}

}  // namespace fivefold
