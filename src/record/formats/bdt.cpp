#include <array>
#include <charconv>

#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/text.h"

// RenjuBase's database, a game to a line: event=[black,white,result,moves,fifths,swap,comment].
namespace fivefold::record {
namespace {

struct BdtLine {
  std::string_view event;
  std::array<std::string_view, 7> fields;
  std::size_t whole_fields = 0;
};

std::optional<BdtLine> split_bdt_line(std::string_view line) {
  const std::size_t open = line.find("=[");
  if (open == std::string_view::npos) return std::nullopt;
  BdtLine split{trimmed(line.substr(0, open), ", \t\""), {}};
  line.remove_prefix(open + 2);
  for (std::string_view& field : split.fields) {
    const std::size_t end =
        &field == &split.fields.back() ? line.rfind(']') : line.find_first_of(",]");
    if (end == std::string_view::npos) break;
    field = trimmed(line.substr(0, end));
    split.whole_fields = line[end] == ']' ? split.fields.size() : split.whole_fields + 1;
    line.remove_prefix(line[end] == ']' ? line.size() : end + 1);
  }
  return split;
}

// A hexadecimal digit each for the column and the row from the top, both from 1.
std::optional<Point> bdt_point(std::string_view digits, const GameBuilder& builder) {
  unsigned value = 0;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), value, 16).ptr;
  if (end != digits.data() + 2) return std::nullopt;
  return value == 0
             ? kPass
             : builder.from_top(static_cast<int>(value / 16) - 1, static_cast<int>(value % 16) - 1);
}

void read_bdt_game(const BdtLine& line, Where where, Reading& reading) {
  const auto& [black, white, result, moves, fifths, swap, comment] = line.fields;
  GameBuilder builder(reading, Size{}, Rule::kRenju);
  GameRecord& game = builder.game();
  game.event = line.event;
  game.black = black;
  game.white = white;
  if (result == "+") game.result = Result::kBlackWins;
  if (result == "-") game.result = Result::kWhiteWins;
  if (result == "=") game.result = Result::kDraw;

  builder.add_comment(comment);
  std::vector<Point> offers;
  for (std::size_t at = 0; at < fifths.size(); at += 2) {
    if (const auto point = bdt_point(fifths.substr(at, 2), builder)) offers.push_back(*point);
  }
  if (!offers.empty()) builder.add_comment("Other fifth moves: " + to_string(offers));
  if (!swap.empty()) builder.add_comment("Swaps: " + std::string(swap));

  for (std::size_t at = 0; at < moves.size(); at += 2) {
    const std::optional<Point> point = bdt_point(moves.substr(at, 2), builder);
    if (!point) {
      reading.warn(where, excerpt(moves.substr(at, 2)) + " is not a move; the game ends there");
      break;
    }
    builder.play(where, *point);
  }
  builder.finish();
}

}  // namespace

bool starts_bdt(std::string_view text) {
  constexpr std::size_t kLongestStart = 1024;
  text = text.substr(0, kLongestStart);
  const std::string_view first = take_line(text);
  const std::optional<BdtLine> line = split_bdt_line(first);
  if (!line || line->whole_fields < 4 || first.starts_with('(')) return false;
  return line->fields[2].size() <= 1 &&
         line->fields[3].find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos &&
         !line->fields[3].empty() &&
         line->fields[2].find_first_not_of("+-=?") == std::string_view::npos;
}

void read_bdt(std::string_view text, Reading& reading) {
  bool has_begun = false;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::optional<BdtLine> split = split_bdt_line(line);
    if (split && split->whole_fields == split->fields.size()) {
      read_bdt_game(*split, line.data(), reading);
      has_begun = true;
    } else if (split || (has_begun && !line.empty())) {
      reading.warn(line.data(), excerpt(line) + " is not a whole game; the line is left out");
    }
  }
}

}  // namespace fivefold::record
