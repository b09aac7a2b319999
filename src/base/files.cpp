#include "base/files.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <algorithm>
#include <cstdio>
#include <memory>
#include "base/error.h"

#ifdef _WIN32
#include <io.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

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

constexpr std::string_view kTemporaryEnd = ".00000000.tmp";

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

#ifdef _WIN32
OpenFile open_file(const fs::path& path, bool writes) {
  return {_wfopen(path.c_str(), writes ? L"wb" : L"rb"), std::fclose};
}
// A file that is open cannot be removed, which serves as a lock.
bool try_lock(std::FILE* /*file*/) { return true; }
bool sync(std::FILE* file) { return _commit(_fileno(file)) == 0; }
void release_for_renaming(OpenFile& file) { file.reset(); }
#else
OpenFile open_file(const fs::path& path, bool writes) {
  return {std::fopen(path.c_str(), writes ? "wbe" : "rbe"), std::fclose};
}
bool try_lock(std::FILE* file) { return flock(fileno(file), LOCK_EX | LOCK_NB) == 0; }
bool sync(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }
void release_for_renaming(OpenFile& /*file*/) {}
#endif

std::error_code write_all(const OpenFile& file, std::string_view bytes) {
  const bool is_written = file &&
                          std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                          std::fflush(file.get()) == 0;
  return is_written ? std::error_code() : last_error();
}

std::error_code replace_file(const fs::path& target, std::string_view bytes) {
  const fs::path folder = target.has_parent_path() ? target.parent_path() : ".";
  remove_stale_temporary_files(folder, target.filename().string() + '.');
  fs::path temporary = target;
  temporary += fmt::format(".{:08x}.tmp", std::random_device()());
  OpenFile file = open_file(temporary, true);
  if (!file) return last_error();
  try_lock(file.get());

  std::error_code ignored;
  if (const fs::file_status old = fs::status(target, ignored); exists(old)) {
    fs::permissions(temporary, old.permissions(), ignored);
  }
  std::error_code error = write_all(file, bytes);
  if (!error && !sync(file.get())) error = last_error();
  release_for_renaming(file);
  if (!error) fs::rename(temporary, target, error);
  if (error) fs::remove(temporary, ignored);
  if (const OpenFile entries = open_file(folder, false)) sync(entries.get());
  return error;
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
    error = write_all(open_file(path, true), bytes);
  } else {
    const fs::path target = fs::weakly_canonical(path, error);  // Keeps a symbolic link a link.
    error = replace_file(error ? path : target, bytes);
  }
  if (error) fail(path, "cannot be written: " + error.message());
}

bool is_temporary_file(const fs::path& path) {
  const std::string name = path.filename().string();
  if (name.size() <= kTemporaryEnd.size()) return false;
  return std::equal(
      kTemporaryEnd.rbegin(), kTemporaryEnd.rend(), name.rbegin(), [](char model, char c) {
        return model == '0' ? (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') : c == model;
      });
}

void remove_stale_temporary_files(const fs::path& folder, std::string_view start) {
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (!path.filename().string().starts_with(start) || !is_temporary_file(path)) continue;
    // A writer locks its file before it puts anything in.
    std::error_code ignored;
    const bool is_new = entry->file_size(ignored) == 0 &&
                        entry->last_write_time(ignored) >
                            fs::file_time_type::clock::now() - std::chrono::minutes(1);
    if (is_new || !entry->is_regular_file(ignored)) continue;
    OpenFile file = open_file(path, false);
    if (!file || !try_lock(file.get())) continue;
    file.reset();
    fs::remove(path, ignored);
  }
}

}  // namespace fivefold
