#include "eval/weights.h"

#include <fmt/core.h>

#include "eval/bytes.h"

namespace fivefold {
namespace {

constexpr std::string_view kMagic = "fivefold-net";
constexpr std::uint32_t kVersion = 1;

std::string encode_body(const Weights& weights) {
  std::string body;
  put<std::uint16_t>(body, static_cast<std::uint16_t>(weights.kind));
  put<std::uint16_t>(body, weights.width);
  put<std::uint32_t>(body, weights.values.size());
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
  const std::string body = encode_body(weights);
  std::string bytes(kMagic);
  put<std::uint32_t>(bytes, kVersion);
  put<std::uint32_t>(bytes, checksum(body));
  return bytes + body;
}

Weights decode_weights(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) throw InputError("it is not a fivefold network");
  ByteReader reader(bytes.substr(kMagic.size()));
  if (const auto version = reader.take<std::uint32_t>(); version != kVersion) {
    throw InputError(
        fmt::format("it has version {}, and this program reads version {}", version, kVersion));
  }
  const auto sum = reader.take<std::uint32_t>();
  const std::string_view body = bytes.substr(bytes.size() - reader.remaining());

  Weights weights;
  const auto kind = reader.take<std::uint16_t>();
  weights.width = reader.take<std::uint16_t>();
  const std::size_t count = reader.take<std::uint32_t>();
  if (reader.remaining() < 2 * count) throw InputError("it is cut short");
  if (checksum(body) != sum) throw InputError("it is damaged: its checksum does not match");
  if (kind > static_cast<int>(ModelKind::kNetwork)) {
    throw InputError(fmt::format("its kind, {}, is unknown", kind));
  }
  weights.kind = static_cast<ModelKind>(kind);
  weights.values.resize(count);
  reader.take_all<std::int16_t>(weights.values);
  return weights;
}

}  // namespace fivefold
