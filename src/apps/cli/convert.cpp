#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/error.h"
#include "cli/commands.h"
#include "common/record_options.h"
#include "game/json.h"

namespace fivefold {
namespace {

RecordFormat target_format(const std::string& out, const Arguments& arguments) {
  if (const std::optional<std::string> name = arguments.text("--to")) {
    return parse_written_format(*name);
  }
  if (out == kStandardStream) return RecordFormat::kSgf;
  if (extension_of(out).empty()) {
    throw InputError(out + " has no extension to give the format: add one such as .sgf, or --to");
  }
  return parse_written_format(extension_of(out));
}

ExitStatus run_convert(const Arguments& arguments, const Console& console) {
  const std::string in = *arguments.text("IN");
  const std::string out = *arguments.text("OUT");
  const RecordFormat format = target_format(out, arguments);
  require_other_file(in, out);
  if (out == kStandardStream && arguments.has("--json")) {
    throw InputError("--json and the record cannot both go to standard output");
  }

  std::vector<GameRecord> games;
  for (SourcedGame& found : read_all_games({in}, arguments, console)) {
    games.push_back(std::move(found.game));
  }
  apply_move_option(games, arguments);
  const WrittenRecord written = write_record(games, format);
  write_output(out, written.bytes, console);

  std::string losses;
  for (const std::string& loss : written.losses) losses += (losses.empty() ? "" : "; ") + loss;
  if (!losses.empty()) {
    warn(console, fmt::format("the {} format cannot hold: {}", to_string(format), losses));
  }
  if (arguments.has("--json")) {
    console.print_json(
        Json{{"format", to_string(format)}, {"games", written.games}, {"losses", written.losses}});
  } else if (out != kStandardStream) {
    console.print_line(fmt::format("Wrote {} game{} to {}.", written.games,
                                   written.games == 1 ? "" : "s", printable(out)));
  }
  return ExitStatus::kDone;
}

}  // namespace

Command convert_command() {
  return {
      "convert",
      "Write a record in another format, or as a diagram\n"
      "It says what the new format cannot hold. SGF holds everything.",
      joined({{operand("IN", "A record, a folder of them, or - for standard input").required(),
               operand("OUT", "A .sgf, .psq, .lib, .txt or .svg file, or - for standard output")
                   .required(),
               option("--to", "FORMAT", "sgf, psq, lib, txt or svg (default: OUT's extension)")},
              record_options(),
              {move_option(), json_flag()}}),
      run_convert};
}

}  // namespace fivefold
