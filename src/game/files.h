#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace fivefold {

inline constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20;

// The bytes of a file or pipe. Throws InputError if it is unreadable or over kMaxFileBytes.
[[nodiscard]] std::string read_file(const std::filesystem::path& path);

// Writes under a temporary name and renames, so that a failure leaves any old file whole.
// Throws InputError.
void write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace fivefold
