#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "base/error.h"

// The pieces of our binary files. Numbers are stored little-endian.
namespace fivefold {

static_assert(std::endian::native == std::endian::little);

// XXH64.
[[nodiscard]] std::uint64_t hash_of(std::string_view bytes);
[[nodiscard]] inline std::uint32_t checksum(std::string_view bytes) {
  return static_cast<std::uint32_t>(hash_of(bytes));
}
// What the first versions of our files have in its place.
[[nodiscard]] std::uint32_t early_checksum(std::string_view bytes);

template <typename T>
void put_all(std::string& bytes, std::span<const T> values) {
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <typename T>
void put(std::string& bytes, std::type_identity_t<T> value) {
  put_all<T>(bytes, {&value, 1});
}

// Reads from the front of some bytes. Throws InputError when they run out.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

  std::string_view take_bytes(std::size_t count) {
    if (count > rest_.size()) throw InputError("it is cut short");
    return std::exchange(rest_, rest_.substr(count)).substr(0, count);
  }

  template <typename T>
  void take_all(std::span<T> values) {
    const std::string_view bytes = take_bytes(values.size_bytes());
    if (!bytes.empty()) std::memcpy(values.data(), bytes.data(), bytes.size());
  }

  template <typename T>
  T take() {
    T value{};
    take_all<T>({&value, 1});
    return value;
  }

 private:
  std::string_view rest_;
};

struct FileKind {
  std::string_view magic;
  std::string_view description;
  std::uint32_t version;
  std::uint32_t last_early_version;

  [[nodiscard]] std::uint32_t checksum_in(std::uint32_t file_version,
                                          std::string_view bytes) const {
    return file_version <= last_early_version ? early_checksum(bytes) : checksum(bytes);
  }
};

// Puts the magic, the version, the body's length and its checksum before the body.
[[nodiscard]] std::string seal(const FileKind& kind, std::string_view body);

struct Unsealed {
  std::uint32_t version;
  std::string_view body;
};
// Opens any version up to the kind's. Throws InputError.
[[nodiscard]] Unsealed unseal(const FileKind& kind, std::string_view bytes);

}  // namespace fivefold
