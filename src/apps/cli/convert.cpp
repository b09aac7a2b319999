#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include <algorithm>
#include "base/error.h"
#include "base/files.h"
#include "cli/commands.h"
#include "cli/proof_file.h"
#include "common/position_options.h"
#include "common/record_options.h"
#include "game/json.h"
#include "record/merge.h"
#include "study/proof_lines.h"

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

// From files, or else from a set-up and moves, as other commands take a position.
std::vector<GameRecord> games_to_convert(const std::string& in, const Arguments& arguments,
                                         const Console& console) {
  if (in.ends_with(".json") || in.ends_with(".zst"))
    return {main_lines_of(ProofPlay(read_proof_file(in)))};
  std::error_code ignored;
  const bool has_set_up =
      arguments.has("--black") || arguments.has("--white") || arguments.has("--turn");
  if (has_set_up || !(std::filesystem::exists(FilePath(in), ignored) || names_file(in))) {
    Arguments position = arguments;
    position.add("POSITION", in);
    return {record_of(read_position(position, console))};
  }
  std::vector<GameRecord> games;
  for (SourcedGame& found : read_all_games({in}, arguments, console))
    games.push_back(std::move(found.game));
  apply_move_option(games, arguments);
  return games;
}

ExitStatus run_convert(const Arguments& arguments, const Console& console) {
  const bool has_in = arguments.has("OUT");
  if (!has_in && !arguments.has("--black") && !arguments.has("--white")) {
    throw InputError("OUT is required: name the file to write, or - for standard output");
  }
  const std::string in = has_in ? *arguments.text("IN") : "";
  const std::string out = *arguments.text(has_in ? "OUT" : "IN");
  const RecordFormat format = target_format(out, arguments);
  require_other_file(in, out);
  if (out == kStandardStream && arguments.has("--json")) {
    throw InputError("--json and the record cannot both go to standard output");
  }

  const std::vector<GameRecord> games = games_to_convert(in, arguments, console);
  const auto is_like_first = [&](const GameRecord& game) {
    return game.rule == games.front().rule && game.size == games.front().size;
  };
  // A library holds one tree, so nothing else would keep them all.
  const bool merges =
      arguments.has("--merge") || (format == RecordFormat::kRenLib && games.size() > 1 &&
                                   std::ranges::all_of(games, is_like_first));
  WrittenRecord written =
      merges ? write_record(std::vector{merged(games)}, format) : write_record(games, format);
  if (merges) written.games = games.size();
  write_output(out, written.bytes, console);

  warn_of_losses(to_string(format), written.losses, console);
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
      joined({{operand("IN",
                       "A record, a folder of them, a proof, - for standard input, or moves; none "
                       "after a set-up")
                   .required(),
               operand("OUT", "A .sgf, .psq, .lib, .txt or .svg file, or - for standard output"),
               option("--to", "FORMAT", "sgf, psq, lib, txt or svg (default: OUT's extension)"),
               flag("--merge", "Make one tree of all the games, as .lib always does")},
              set_up_options(),
              record_options(),
              {move_option(), json_flag()}}),
      run_convert};
}

}  // namespace fivefold
