#include "base/bytes.h"

#include <fmt/core.h>
#include <xxhash.h>

#include "base/random.h"

namespace fivefold {

std::uint64_t hash_of(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

// Each 8 bytes, the last padded with zeros, are XORed into a state that starts as the length and is
// then scrambled. The checksum is the state's low half.
std::uint32_t early_checksum(std::string_view bytes) {
  std::uint64_t state = bytes.size();
  for (std::size_t start = 0; start < bytes.size(); start += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + start, std::min<std::size_t>(8, bytes.size() - start));
    state = scramble(state ^ word);
  }
  return static_cast<std::uint32_t>(state);
}

std::string seal(const FileKind& kind, std::string_view body) {
  std::string bytes(kind.magic);
  put<std::uint32_t>(bytes, kind.version);
  put<std::uint32_t>(bytes, body.size());
  put<std::uint32_t>(bytes, checksum(body));
  return bytes.append(body);
}

Unsealed unseal(const FileKind& kind, std::string_view bytes) {
  if (!bytes.starts_with(kind.magic))
    throw InputError(fmt::format("it is not {}", kind.description));
  ByteReader reader(bytes.substr(kind.magic.size()));
  const auto version = reader.take<std::uint32_t>();
  if (version == 0 || version > kind.version) {
    throw InputError(
        fmt::format("it has version {}, and this program reads version {}", version, kind.version));
  }
  const auto length = reader.take<std::uint32_t>();
  const auto sum = reader.take<std::uint32_t>();
  const std::string_view body = reader.take_bytes(length);
  if (kind.checksum_in(version, body) != sum || reader.remaining() > 0) {
    throw InputError("it is damaged: its checksum does not match");
  }
  return {version, body};
}

}  // namespace fivefold
