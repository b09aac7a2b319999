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

}  // namespace

fs::path FolderStore::path_of(const std::string& id) const {
  if (!is_id(id)) throw InputError(fmt::format("'{}' is not a game's ID", id));
  return folder_ / fs::path(FilePath(id + ".sgf"));
}

fs::path FolderStore::existing_path_of(const std::string& id) const {
  fs::path path = path_of(id);
  if (is_plain_file(path)) return path;
  throw Refusal(Refusal::Cause::kNotFound, fmt::format("there is no game '{}'", id));
}

std::vector<FolderStore::Entry> FolderStore::list() const {
  std::vector<Entry> entries;
  std::error_code error;
  for (const fs::directory_entry& file : fs::directory_iterator(folder_, error)) {
    const fs::path& path = file.path();
    const std::string id = path.stem().string();
    if (path.extension() != ".sgf" || !is_id(id) || !is_plain_file(path)) continue;
    const fs::file_time_type modified = last_write_time(path, error);
    if (!error) entries.push_back({id, std::chrono::file_clock::to_sys(modified)});
  }
  std::sort(entries.begin(), entries.end(),
            [](const Entry& a, const Entry& b) { return a.modified > b.modified; });
  return entries;
}

FolderStore::Saved FolderStore::load(const std::string& id) const {
  const std::string bytes = read_file(existing_path_of(id));
  RecordFile file = read_record_as(RecordFormat::kSgf, bytes, id + ".sgf");
  // Saving would drop whatever was not loaded, so such a file has no revision to replace.
  const bool is_whole = file.games.size() == 1 && file.warnings.empty();
  return {std::move(file.games.front()), is_whole ? revision_of(bytes) : ""};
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
    if (present != replaced || !is_plain_file(path)) {
      throw Refusal(Refusal::Cause::kConflict,
                    fmt::format("the game '{}' was changed elsewhere", id));
    }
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
  fs::remove(existing_path_of(id));
}

}  // namespace fivefold::api
