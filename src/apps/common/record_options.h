#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "common/command.h"
#include "record/record.h"

namespace fivefold {

// In place of a file's name: standard input, or standard output.
inline constexpr std::string_view kStandardStream = "-";

// --game, --rule, --size and --encoding.
[[nodiscard]] Options record_options();
// --move.
[[nodiscard]] Option move_option();

[[nodiscard]] ReadOptions read_options(const Arguments& arguments);
// The bytes of a file, or of standard input. Throws InputError.
[[nodiscard]] std::string read_input(const std::string& path, const Console& console);
// With each folder replaced by the files under it.
[[nodiscard]] std::vector<std::string> files_among(const std::vector<std::string>& paths);

// The file's games, or only the one that --game names. Prints the warnings. Throws InputError.
[[nodiscard]] RecordFile read_games(const std::string& path, const Arguments& arguments,
                                    const Console& console);

// The values of an operand that names files, or else standard input, unless that is a terminal.
[[nodiscard]] std::vector<std::string> input_paths(const Arguments& arguments,
                                                   std::string_view operand,
                                                   const Console& console);

// Cuts each game where --move says, if it is given.
void apply_move_option(std::vector<GameRecord>& games, const Arguments& arguments);

// The games of files and of whole folders. Among several, a bad file is a warning.
[[nodiscard]] std::vector<SourcedGame> read_all_games(const std::vector<std::string>& paths,
                                                      const Arguments& arguments,
                                                      const Console& console);

// Throws InputError if the two paths name one file.
void require_other_file(const std::string& input, const std::string& output);

// To the file, or to standard output. Throws InputError.
void write_output(const std::string& path, std::string_view bytes, const Console& console);

// In lower case, without the dot.
[[nodiscard]] std::string extension_of(const std::string& path);

// The path, or "standard input".
[[nodiscard]] std::string display_name(const std::string& path);

// Says what the format could not hold, if anything.
void warn_of_losses(std::string_view format, const std::vector<std::string>& losses,
                    const Console& console);

// One line on standard error.
void warn(const Console& console, std::string_view text);

}  // namespace fivefold
