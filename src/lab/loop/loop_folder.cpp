#include "lab/loop/loop_folder.h"

#include <fmt/core.h>
#include <sys/file.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "base/error.h"
#include "base/files.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHistoryName = "loop.json";
constexpr std::string_view kOwnPrefix = "generation-";
constexpr std::array<std::string_view, 3> kPublished{"best.net", "progress.tsv", "progress.svg"};

// Nothing for a file that the loop did not name.
std::optional<int> generation_in_name(const fs::path& path) {
  const std::string name = path.filename().string();
  int number = 0;
  if (!name.starts_with(kOwnPrefix) ||
      std::from_chars(&name[kOwnPrefix.size()], name.data() + name.size(), number).ec !=
          std::errc()) {
    return std::nullopt;
  }
  return number;
}

std::vector<fs::path> files_in(const fs::path& folder) {
  return {fs::directory_iterator(folder), fs::directory_iterator()};
}

bool is_unfinished_copy(const fs::path& path) {
  const std::string target = path.stem().stem().string();
  return path.extension() == ".tmp" &&
         (target == kHistoryName || std::count(kPublished.begin(), kPublished.end(), target) > 0);
}

}  // namespace

LoopFolder::LoopFolder(const fs::path& root) : root_(fs::absolute(root)) {
  std::error_code error;
  const auto fail = [&](std::string_view cause) {
    throw InputError(fmt::format("{}: {}", root.string(), cause));
  };
  if (!fs::exists(root_ / kHistoryName, error)) {
    const auto refuse_if_there = [&](std::string_view name) {
      if (!fs::exists(root_ / name, error)) return;
      fail(fmt::format("it holds {} but is not a loop's folder: choose another", name));
    };
    std::for_each(kPublished.begin(), kPublished.end(), refuse_if_there);
    refuse_if_there("work");
  }
  for (const char* name : {"games", "nets"}) {
    fs::create_directories(root_ / name, error);
    if (error) fail("cannot be made a folder: " + error.message());
  }
  lock_.reset(std::fopen((root_ / "loop.lock").c_str(), "ae"));
  if (!lock_) fail("cannot be written: " + std::generic_category().message(errno));
  if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    fail("another loop is running in it");
  }
}

std::optional<LoopHistory> LoopFolder::load() const {
  const fs::path path = root_ / kHistoryName;
  if (!fs::exists(path)) return std::nullopt;
  const std::string text = read_file(path);
  try {
    return decode_history(text);
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what());
  }
}

void LoopFolder::save(const LoopHistory& history) const {
  write_file(root_ / kHistoryName, encode_history(history));
}

void LoopFolder::publish(const LoopHistory& history) const {
  const auto [best, table, plot] = kPublished;
  write_file(root_ / best, read_file(network(history.best().number)));
  write_file(root_ / table, history_table(history));
  write_file(root_ / plot, history_plot(history));
}

fs::path LoopFolder::network(int generation) const {
  return root_ / "nets" / fmt::format("{}{:05}.net", kOwnPrefix, generation);
}

fs::path LoopFolder::games(int generation, std::uint32_t recipe) const {
  return root_ / "games" / fmt::format("{}{:05}-{:08x}.games", kOwnPrefix, generation, recipe);
}

std::vector<fs::path> LoopFolder::window(int generation, std::uint64_t most_bytes) const {
  constexpr int kFewest = 8;
  std::vector<std::pair<int, fs::path>> files;
  for (const fs::path& path : files_in(root_ / "games")) {
    if (path.extension() != ".games" || fs::file_size(path) == 0) continue;
    files.emplace_back(generation_in_name(path).value_or(0), path);
  }
  std::sort(files.rbegin(), files.rend());
  std::vector<fs::path> kept;
  std::uint64_t bytes = 0;
  for (const auto& [number, path] : files) {
    bytes += fs::file_size(path);
    const bool is_old = number <= generation - std::max(kFewest, generation / 2);
    if (number < generation && (is_old || bytes > most_bytes)) break;
    kept.push_back(path);
  }
  return kept;
}

std::uint64_t LoopFolder::bytes_before(int generation) const {
  std::uint64_t bytes = 0;
  for (const fs::path& path : window(generation, UINT64_MAX)) {
    if (generation_in_name(path) != generation) bytes += fs::file_size(path);
  }
  return bytes;
}

void LoopFolder::tidy(const LoopHistory& history, std::uint64_t most_bytes) const {
  const int last = history.generations.back().number;
  const std::vector<fs::path> wanted = window(last + 1, most_bytes);
  for (const fs::path& path : files_in(root_ / "games")) {
    if (generation_in_name(path) && std::count(wanted.begin(), wanted.end(), path) == 0) {
      fs::remove(path);
    }
  }
  for (const fs::path& path : files_in(root_ / "nets")) {
    const int number = generation_in_name(path).value_or(-1);
    const bool is_wanted =
        path == network(history.best().number) || (number >= last && path.extension() != ".tmp");
    if (number >= 0 && !is_wanted) fs::remove(path);
  }
  fs::create_directories(work());
  for (const fs::path& path : files_in(work())) {
    if (path.extension() == ".tmp") fs::remove(path);
  }
  for (const fs::path& path : files_in(root_)) {
    if (is_unfinished_copy(path)) fs::remove(path);
  }
}

void LoopFolder::clear_work() const {
  fs::remove_all(work());
  fs::create_directories(work());
}

}  // namespace fivefold::lab
