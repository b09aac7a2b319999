#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "game/error.h"
#include "game/random.h"

// The pieces of our binary files. Numbers are stored little-endian.
namespace fivefold {

static_assert(std::endian::native == std::endian::little);

// Each 8 bytes, the last padded with zeros, are XORed into a state that starts as the length and is
// then scrambled. The checksum is the state's low half.
[[nodiscard]] inline std::uint32_t checksum(std::string_view bytes) {
  std::uint64_t state = bytes.size();
  for (std::size_t start = 0; start < bytes.size(); start += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data() + start, std::min<std::size_t>(8, bytes.size() - start));
    state = scramble(state ^ word);
  }
  return static_cast<std::uint32_t>(state);
}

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
