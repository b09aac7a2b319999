#include "eval/weights.h"

#include <fmt/core.h>

#include "eval/bytes.h"

namespace fivefold {
namespace {

constexpr FileKind kModelFile{"fivefold-net", "a fivefold network", 1};
// The file has one number for the kind and the pooling.
constexpr std::uint16_t kNetworkOfSquares = 2;

std::string encode_body(const Weights& weights) {
  std::string body;
  put<std::uint16_t>(body, weights.pooling == Pooling::kSquares
                               ? kNetworkOfSquares
                               : static_cast<std::uint16_t>(weights.kind));
  put<std::uint16_t>(body, weights.width);
  put_all<std::int16_t>(body, weights.values);
  return body;
}

}  // namespace

std::string Weights::name() const {
  const std::uint32_t sum = checksum(encode_body(*this));
  return kind == ModelKind::kPattern ? fmt::format("pattern-{:08x}", sum)
                                     : fmt::format("network-{}-{:08x}", width, sum);
}

std::string encode_weights(const Weights& weights) {
  return seal(kModelFile, encode_body(weights));
}

Weights decode_weights(std::string_view bytes) {
  ByteReader reader(unseal(kModelFile, bytes).body);
  Weights weights;
  const auto kind = reader.take<std::uint16_t>();
  weights.width = reader.take<std::uint16_t>();
  if (kind > kNetworkOfSquares) throw InputError(fmt::format("its kind, {}, is unknown", kind));
  weights.kind = kind == 0 ? ModelKind::kPattern : ModelKind::kNetwork;
  weights.pooling = kind == kNetworkOfSquares ? Pooling::kSquares : Pooling::kChannels;
  weights.values.resize(reader.remaining() / sizeof(std::int16_t));
  reader.take_all<std::int16_t>(weights.values);
  return weights;
}

}  // namespace fivefold
