#include "eval/bytes.h"

#include <fmt/core.h>

namespace fivefold {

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
  if (checksum(body) != sum || reader.remaining() > 0) {
    throw InputError("it is damaged: its checksum does not match");
  }
  return {version, body};
}

}  // namespace fivefold
