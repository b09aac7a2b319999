#include "common/record_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <istream>
#include <ostream>

#include "base/error.h"
#include "base/files.h"
#include "common/position_options.h"
#include "game/notation.h"

namespace fivefold {
namespace {

namespace fs = std::filesystem;

// Stops just past the limit, which read_record then names.
std::string read_stream(std::istream& in) {
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (bytes.size() <= kMaxFileBytes &&
         (in.read(block.data(), block.size()) || in.gcount() > 0)) {
    bytes.append(block.data(), in.gcount());
  }
  return bytes;
}

}  // namespace

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  if (const auto rule = arguments.text("--rule")) options.rule = parse_rule(*rule);
  if (const auto size = arguments.text("--size")) options.size = parse_size(*size);
  options.encoding = arguments.text("--encoding");
  return options;
}

namespace {

// In order of name, without hidden files and folders, or what a write has left behind.
std::vector<std::string> files_under(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  fs::recursive_directory_iterator entry(FilePath(folder),
                                         fs::directory_options::skip_permission_denied, error);
  for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
    std::error_code ignored;
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(ignored) && !is_temporary_file(entry->path())) {
      files.push_back(entry->path().string());
    }
  }
  if (error) throw InputError(fmt::format("{}: cannot be read: {}", folder, error.message()));
  std::sort(files.begin(), files.end());
  return files;
}

void add_games(std::vector<SourcedGame>& all, const std::string& path, const Arguments& arguments,
               const Console& console) {
  RecordFile file = read_games(path, arguments, console);
  const bool is_numbered = file.games.size() > 1 || arguments.has("--game");
  std::uint64_t number = arguments.count("--game", 1).value_or(1);
  for (GameRecord& game : file.games) {
    all.push_back({std::move(game),
                   display_name(path) + (is_numbered ? fmt::format(", game {}", number++) : "")});
  }
}

}  // namespace

Options record_options() {
  return joined({
      board_options(),
      {option("--game", "N", "Take this game of the file, from 1"),
       option("--encoding", "NAME", "The file's text, such as gbk (default: recognised)")},
  });
}

Option move_option() {
  return option("--move", "N", "Stop after this many moves of the main line");
}

std::string read_input(const std::string& path, const Console& console) {
  return path == kStandardStream ? read_stream(console.in) : read_file(path);
}

std::vector<std::string> files_among(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    const std::vector<std::string> found =
        fs::is_directory(FilePath(path), ignored) ? files_under(path) : std::vector{path};
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

RecordFile read_games(const std::string& path, const Arguments& arguments, const Console& console) {
  const ReadOptions options = read_options(arguments);
  const std::optional<std::uint64_t> number = arguments.count("--game", 1);
  RecordFile file = read_record(read_input(path, console), display_name(path), options);
  for (const std::string& warning : file.warnings) warn(console, warning);
  if (file.guessed_encoding) {
    console.err << printable(fmt::format(
                       "note: {}: its text was read as {}. If names or comments look wrong, give "
                       "--encoding another, such as gbk or windows-1251",
                       display_name(path), *file.guessed_encoding))
                << '\n';
  }
  if (number) {
    if (*number > file.games.size()) {
      throw InputError(fmt::format("{}: there is no game {}: it holds {}", display_name(path),
                                   *number, file.games.size()));
    }
    std::swap(file.games.front(), file.games[*number - 1]);
    file.games.resize(1);
  }
  return file;
}

std::vector<std::string> input_paths(const Arguments& arguments, std::string_view operand,
                                     const Console& console) {
  if (arguments.has(operand)) return arguments.list(operand);
  if (console.in_is_terminal) throw InputError("name a record file, or - for standard input");
  return {std::string(kStandardStream)};
}

void apply_move_option(std::vector<GameRecord>& games, const Arguments& arguments) {
  const std::optional<std::uint64_t> moves = arguments.count("--move");
  if (!moves) return;
  for (GameRecord& game : games) {
    // Among several games, a short one is simply whole.
    game = cut_after(
        game, games.size() == 1 ? *moves : std::min<std::size_t>(*moves, main_moves(game).size()));
  }
}

std::vector<SourcedGame> read_all_games(const std::vector<std::string>& paths,
                                        const Arguments& arguments, const Console& console) {
  static_cast<void>(read_options(arguments));  // A bad option is not the fault of a file.
  const std::vector<std::string> files = files_among(paths);
  std::vector<SourcedGame> games;
  for (const std::string& file : files) {
    try {
      add_games(games, file, arguments, console);
    } catch (const InputError& error) {
      if (files.size() == 1) throw;
      warn(console, error.what());
    }
  }
  if (games.empty()) throw InputError(fmt::format("no game was found in {}", paths.front()));
  return games;
}

void require_other_file(const std::string& input, const std::string& output) {
  if (std::error_code ignored; fs::equivalent(FilePath(input), FilePath(output), ignored)) {
    throw InputError(output + " is the input too: write to another name, so that nothing is lost");
  }
}

void write_output(const std::string& path, std::string_view bytes, const Console& console) {
  if (path == kStandardStream) {
    console.print(bytes);
  } else {
    write_file(path, bytes);
  }
}

std::string extension_of(const std::string& path) {
  const std::string extension = FilePath(path).extension().string();
  return extension.empty() ? "" : lower_case(extension.substr(1));
}

std::string display_name(const std::string& path) {
  return path == kStandardStream ? "standard input" : path;
}

void warn_of_losses(std::string_view format, const std::vector<std::string>& losses,
                    const Console& console) {
  std::string list;
  for (const std::string& loss : losses) list += (list.empty() ? "" : "; ") + loss;
  if (!list.empty()) warn(console, fmt::format("the {} format cannot hold: {}", format, list));
}

void warn(const Console& console, std::string_view text) {
  console.err << "warning: " << printable(text) << '\n' << std::flush;
}

}  // namespace fivefold
