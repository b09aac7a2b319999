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

// Writes under a temporary name, syncs and renames, so that neither a failure nor a crash spoils an
// old file, whose permissions stay. Throws InputError.
void write_file(const FilePath& path, std::string_view bytes);

// Whether it has the name of such a temporary file: "game.sgf.0a1b2c3d.tmp".
[[nodiscard]] bool is_temporary_file(const std::filesystem::path& path);

// Removes those in a folder whose names have this start, and whose writers have died.
void remove_stale_temporary_files(const std::filesystem::path& folder, std::string_view start = "");

}  // namespace fivefold
