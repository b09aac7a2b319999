#include "base/files.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "base/error.h"

namespace fivefold {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& path, std::string_view cause) {
  throw InputError(fmt::format("{}: {}", path.string(), cause));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

void require_within_limit(const fs::path& path, std::uintmax_t bytes) {
  if (bytes > kMaxFileBytes) {
    fail(path, fmt::format("is larger than the limit of {} MiB", kMaxFileBytes >> 20));
  }
}

std::error_code write_in_place(const fs::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  file.close();
  return file ? std::error_code() : last_error();
}

}  // namespace

std::string read_file(const FilePath& name) {
  const fs::path& path = name;
  std::error_code error;
  if (fs::is_directory(path, error)) fail(path, "is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) fail(path, "cannot be read: " + last_error().message());

  std::string bytes;
  if (const std::uintmax_t size = fs::file_size(path, error); !error) {
    require_within_limit(path, size);
    bytes.reserve(size);
  }
  std::array<char, 1 << 16> block{};
  while (file.read(block.data(), block.size()) || file.gcount() > 0) {
    bytes.append(block.data(), file.gcount());
    require_within_limit(path, bytes.size());
  }
  if (file.bad()) fail(path, "cannot be read: " + last_error().message());
  return bytes;
}

void write_file(const FilePath& name, std::string_view bytes) {
  const fs::path& path = name;
  std::error_code error;
  if (fs::is_other(path, error)) {
    // Renaming would replace the device or pipe itself.
    error = write_in_place(path, bytes);
  } else {
    fs::path target = fs::weakly_canonical(path, error);  // Keeps a symbolic link a link.
    if (error) target = path;
    fs::path temporary = target;
    temporary += fmt::format(".{:08x}.tmp", std::random_device()());
    error = write_in_place(temporary, bytes);
    if (!error) fs::rename(temporary, target, error);
    std::error_code ignored;
    if (error) fs::remove(temporary, ignored);
  }
  if (error) fail(path, "cannot be written: " + error.message());
}

}  // namespace fivefold
