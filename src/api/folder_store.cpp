#include "api/folder_store.h"

#include <fmt/core.h>

#include <algorithm>

#include "api/refusal.h"
#include "base/bytes.h"
#include "base/files.h"
#include "record/formats/sgf.h"
#include "record/record.h"

namespace fivefold::api {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestId = 200;
constexpr const char* kDeletedFolder = ".deleted";
constexpr std::chrono::days kDeletedFilesStay(30);

bool is_id(std::string_view id) {
  const auto is_special = [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; };
  // On Windows, "c:name" would lead to another drive.
  return !id.empty() && id.size() <= kLongestId && id.front() != '.' &&
         std::none_of(id.begin(), id.end(), is_special) &&
         !FilePath(std::string(id)).has_root_name();
}

// A link could lead out of the folder.
bool is_plain_file(const fs::path& path) { return is_regular_file(symlink_status(path)); }

std::string revision_of(std::string_view bytes) { return fmt::format("{:016x}", hash_of(bytes)); }

[[noreturn]] void refuse_missing(const std::string& id) {
  throw Refusal(Refusal::Cause::kNotFound, fmt::format("there is no game '{}'", id));
}

[[noreturn]] void refuse_changed(const std::string& id) {
  throw Refusal(Refusal::Cause::kConflict, fmt::format("the game '{}' was changed elsewhere", id));
}

void remove_old_files(const fs::path& folder) {
  const fs::file_time_type oldest = fs::file_time_type::clock::now() - kDeletedFilesStay;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (is_plain_file(file) && file.last_write_time() < oldest) fs::remove(file);
  }
}

}  // namespace

FolderStore::FolderStore(fs::path folder) : folder_(std::move(folder)) {
  remove_stale_temporary_files(folder_);
}

fs::path FolderStore::path_of(const std::string& id) const {
  if (!is_id(id)) throw InputError(fmt::format("'{}' is not a game's ID", id));
  return folder_ / fs::path(FilePath(id + ".sgf"));
}

fs::path FolderStore::existing_path_of(const std::string& id) const {
  fs::path path = path_of(id);
  if (!is_plain_file(path)) refuse_missing(id);
  return path;
}

std::vector<FolderStore::Entry> FolderStore::list() const {
  std::vector<Entry> entries;
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, error)) {
    const fs::path& path = file.path();
    const std::string id = path.stem().string();
    if (path.extension() != ".sgf" || !is_id(id) || !is_plain_file(path)) continue;
    const fs::file_time_type modified = last_write_time(path, error);
    if (!error)
      entries.push_back({id, std::chrono::time_point_cast<std::chrono::system_clock::duration>(
                                 std::chrono::file_clock::to_sys(modified))});
  }
  std::sort(entries.begin(), entries.end(),
            [](const Entry& a, const Entry& b) { return a.modified > b.modified; });
  return entries;
}

FolderStore::Saved FolderStore::load(const std::string& id) const {
  const std::string bytes = read_file(existing_path_of(id));
  RecordFile file = read_record_as(RecordFormat::kSgf, bytes, id + ".sgf");
  // Saving would drop whatever was not loaded, so such a file has no revision to replace.
  const bool is_whole = file.games.size() == 1 && file.is_whole;
  return {std::move(file.games.front()), is_whole ? revision_of(bytes) : ""};
}

std::string FolderStore::text(const std::string& id) const {
  return write_sgf(
      read_record_as(RecordFormat::kSgf, read_file(existing_path_of(id)), id + ".sgf").games);
}

GameOutline FolderStore::outline(const std::string& id) const {
  return read_sgf_outline(read_file(existing_path_of(id)), id + ".sgf");
}

std::optional<std::string> FolderStore::revision(const std::string& id) const {
  const fs::path path = path_of(id);
  return is_plain_file(path) ? std::optional(revision_of(read_file(path))) : std::nullopt;
}

std::string FolderStore::save(const std::string& id, const GameRecord& game,
                              const std::optional<std::string>& replaced) {
  const fs::path path = path_of(id);
  const std::string bytes = write_sgf({&game, 1});
  std::string revision = revision_of(bytes);

  const std::lock_guard lock(writing_);
  if (exists(symlink_status(path))) {
    const std::string present = is_plain_file(path) ? revision_of(read_file(path)) : "none";
    // A client that never heard the answer may safely ask again.
    if (present == revision) return revision;
    if (present != replaced || !is_plain_file(path)) refuse_changed(id);
  }
  try {
    create_directories(folder_);
    write_file(path, bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(error.what());  // Not the fault of the request.
  }
  return revision;
}

void FolderStore::remove(const std::string& id) {
  const std::lock_guard lock(writing_);
  const fs::path path = existing_path_of(id);
  const fs::path deleted = folder_ / kDeletedFolder;
  create_directory(deleted);
  if (is_symlink(deleted)) throw std::runtime_error(deleted.string() + ": is a link, not a folder");
  remove_old_files(deleted);
  fs::rename(path, deleted / path.filename());
  last_write_time(deleted / path.filename(), fs::file_time_type::clock::now());
}

void FolderStore::restore(const std::string& id) {
  const std::lock_guard lock(writing_);
  const fs::path path = path_of(id);
  const fs::path deleted = folder_ / kDeletedFolder / path.filename();
  if (is_symlink(deleted.parent_path()) || !is_plain_file(deleted)) refuse_missing(id);
  if (exists(symlink_status(path))) refuse_changed(id);
  fs::rename(deleted, path);
}

}  // namespace fivefold::api
