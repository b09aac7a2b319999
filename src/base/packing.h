#pragma once

#include <cstddef>
#include <memory>
#include <streambuf>
#include <string>
#include <string_view>

// Zstandard.
namespace fivefold {

enum class Packing : unsigned char { kQuick, kTight };

[[nodiscard]] std::string packed(std::string_view bytes, Packing packing);
[[nodiscard]] bool is_packed(std::string_view bytes);

// Unpacks as it is read. The bytes must outlive it. Reading throws InputError if they are damaged,
// or hold more than `limit` bytes.
[[nodiscard]] std::unique_ptr<std::streambuf> unpacker(std::string_view bytes, std::size_t limit);

}  // namespace fivefold
