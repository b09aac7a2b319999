#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace fivefold {

inline constexpr std::size_t kMaxFileBytes = std::size_t{512} << 20;

// A path, made from text that is UTF-8 on every system. std::filesystem::path is not, on Windows.
struct FilePath : std::filesystem::path {
  FilePath(std::filesystem::path other) : std::filesystem::path(std::move(other)) {}
  FilePath(const std::string& text)
      : std::filesystem::path(std::u8string(text.begin(), text.end())) {}
  FilePath(const char* text) : FilePath(std::string(text)) {}
};

// The bytes of a file or pipe. Throws InputError if it is unreadable or over kMaxFileBytes.
[[nodiscard]] std::string read_file(const FilePath& path);

// Writes under a temporary name and renames, so that a failure leaves any old file whole.
// Throws InputError.
void write_file(const FilePath& path, std::string_view bytes);

}  // namespace fivefold
