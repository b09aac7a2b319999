#include <fmt/core.h>

#include <algorithm>

#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/move_line.h"
#include "record/text.h"

// Position strings: a game to a line, or a numbered game over several.
namespace fivefold::record {
namespace {

// "Game 1: h8 i9" has a label and moves.
struct LabelledLine {
  std::string_view label;
  MoveLine content;
};

std::optional<LabelledLine> split_label(std::string_view line) {
  const std::size_t end = line.find_last_of(":=");
  if (end == std::string_view::npos) return std::nullopt;
  MoveLine content = parse_move_line(line.substr(end + 1));
  if (content.strange_words > 0 || content.moves.size() < 2) return std::nullopt;
  return LabelledLine{trimmed(line.substr(0, end)), std::move(content)};
}

// A title may name a move or two, but a line with a slip in it is mostly moves.
bool has_slip(const MoveLine& line) {
  return line.strange_words > 0 && line.moves.size() >= 2 * line.strange_words;
}

// Alone on its line, "R1" or "v2" is a title.
bool is_moves(const MoveLine& line, Size size) {
  if (line.strange_words > 0 || line.moves.empty()) return false;
  const Point first = line.moves.front();
  return line.moves.size() > 1 || !line.numbers.empty() || first == kPass || size.contains(first);
}

// With two numbers, it is no numbered title.
bool starts_numbered_game(const MoveLine& line) {
  return line.numbers.size() > 1 && line.numbers.front().value == 1 && line.moves.size() > 1;
}

// "# h8 i9", but not "#1 h8 i9".
bool is_commented_out(std::string_view line) {
  return line.starts_with("//") ||
         (line.starts_with('#') && !(line.size() > 1 && is_digit(line[1])));
}

// "31. h8 resigns" ends in words, while "31. h8 i99x" ends in a slip.
bool ends_in_remark(const MoveLine& line) {
  constexpr std::size_t kShortestWord = 3;
  const std::string& word = line.first_strange_word;
  return !line.moves.empty() && line.moves_before_strange == line.moves.size() &&
         word.size() >= kShortestWord && std::none_of(word.begin(), word.end(), is_digit);
}

// The games of a line such as ["h8i9", "h8h9"]. With one move in each pair of quotes, it has none:
// it is a single game.
std::vector<std::string_view> quoted_games(std::string_view line) {
  std::vector<std::string_view> games;
  const char quote = line.find('"') == std::string_view::npos ? '\'' : '"';
  for (std::size_t open = 0; (open = line.find(quote)) != std::string_view::npos;) {
    const std::size_t close = line.find(quote, open + 1);
    if (close == std::string_view::npos) break;
    const std::string_view content = line.substr(open + 1, close - open - 1);
    const MoveLine parsed = parse_move_line(content);
    if (parsed.strange_words == 0 && !parsed.moves.empty()) games.push_back(content);
    line.remove_prefix(close + 1);
  }
  const auto is_long = [](std::string_view game) { return parse_move_line(game).moves.size() > 1; };
  if (!std::ranges::any_of(games, is_long)) games.clear();
  return games;
}

// Follows a game's move numbers, to tell its next line from the next game.
class Numbering {
 public:
  [[nodiscard]] bool goes_on_with(const MoveLine& line) const {
    constexpr std::size_t kMostPerNumber = 2;  // With more, the numbers count games.
    if (!last_) return false;
    if (line.numbers.empty()) {
      return !line.moves.empty() &&
             since_last_ + line.moves.size() <= (per_number_ == 1 ? 1 : kMostPerNumber);
    }
    const MoveLine::Number next = line.numbers.front();
    const bool repeats = next.value == *last_ && next.value > 1 && since_last_ == 1;
    return (next.value == *last_ + 1 || repeats) &&
           since_last_ + next.moves_before <= kMostPerNumber;
  }

  void add(const MoveLine& line) {
    std::size_t counted = 0;
    for (const auto& [value, moves_before] : line.numbers) {
      per_number_ = std::max(per_number_, since_last_ + moves_before - counted);
      last_ = value;
      since_last_ = 0;
      counted = moves_before;
    }
    since_last_ += line.moves.size() - counted;
  }

 private:
  std::optional<int> last_;
  std::size_t since_last_ = 0;
  std::size_t per_number_ = 0;
};

class MovesReader {
 public:
  explicit MovesReader(Reading& reading) : reading_(reading) {}

  void read(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = take_line(text);
      const std::vector<std::string_view> games = quoted_games(line);
      if (games.size() < 2) read_line(line);
      for (std::size_t i = 0; i < games.size() && games.size() > 1; ++i) {
        start_game(games[i].data(), parse_move_line(games[i]));
      }
    }
    // Beside lines of moves, "Opening: h8 i9" is a title. Without any, it is the game.
    if (games_ == 0) {
      for (const std::string_view line : labelled_) {
        const LabelledLine split = *split_label(line);
        title_ = split.label;
        start_game(line.data(), split.content);
      }
    } else {
      for (const std::string_view line : labelled_) {
        reading_.warn(line.data(), fmt::format("{} is read as a title, not a game", excerpt(line)));
      }
    }
    if (builder_) builder_->finish();
    if (games_ > 2 && moves_ == games_ && !reading_.options().is_strict) {
      reading_.warn(nullptr,
                    "each line is read as a game of one move; for a single game, number the moves "
                    "or put them on one line");
    }
  }

 private:
  void read_line(std::string_view line) {
    const MoveLine content = is_commented_out(line) ? MoveLine() : parse_move_line(line);
    const bool is_numbered = !content.numbers.empty();
    const bool goes_on = numbering_.goes_on_with(content);
    if (goes_on && (content.strange_words == 0 || (is_numbered && ends_in_remark(content)))) {
      play(line.data(), content);
    } else if (starts_numbered_game(content) && ends_in_remark(content)) {
      start_game(line.data(), content);
    } else if (is_moves(content, reading_.default_size())) {
      start_game(line.data(), content);
    } else if (!content.moves.empty() && split_label(line)) {
      labelled_.push_back(line);
    } else if (has_slip(content) || (goes_on && is_numbered && !content.moves.empty())) {
      reading_.warn(line.data(), fmt::format("{} is not a move; the line is left out",
                                             excerpt(content.first_strange_word)));
    } else if (const std::string_view title = trimmed(line, "#,; \t\""); !title.empty()) {
      if (title_.empty()) title_ = title;
    }
  }

  void start_game(Where where, const MoveLine& line) {
    if (builder_) builder_->finish();
    builder_.emplace(reading_, reading_.default_size());
    builder_->game().title = title_;
    numbering_ = {};
    ++games_;
    const bool numbers_count_moves = line.numbers.size() > 1 || line.moves.size() <= 2;
    if (!line.numbers.empty() && line.numbers.front().value > 1 && numbers_count_moves) {
      reading_.warn(where, fmt::format("a game starts here with move number {}: is a line missing?",
                                       line.numbers.front().value));
    }
    play(where, line);
  }

  void play(Where where, const MoveLine& line) {
    reading_.require_room(line.moves.size());
    for (const Point move : line.moves) builder_->play(where, move);
    numbering_.add(line);
    moves_ += line.moves.size();
    title_ = {};
  }

  Reading& reading_;
  std::optional<GameBuilder> builder_;
  Numbering numbering_;
  std::string_view title_;
  std::vector<std::string_view> labelled_;
  std::size_t games_ = 0;
  std::size_t moves_ = 0;
};

}  // namespace

std::size_t moves_coverage(std::string_view text) {
  std::size_t covered = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const MoveLine content = parse_move_line(line);
    if (is_moves(content, {kMaxSide, kMaxSide}) || has_slip(content) ||
        starts_numbered_game(content) || split_label(line) || quoted_games(line).size() > 1) {
      covered += line.size();
    }
  }
  return covered;
}

void read_moves(std::string_view text, Reading& reading) { MovesReader(reading).read(text); }

std::string write_moves(const GameRecord& game, Omissions& omissions) {
  omissions.add_if(game.size != Size{}, "the board's size");
  omissions.add_if(game.rule != Rule::kFreestyle, "the rule");
  omissions.add_variations(game);
  omissions.add_comments(game);
  omissions.add_marks(game);
  omissions.add_players(game);
  omissions.add_result(game);
  omissions.add_details(game);
  const std::vector<Point> moves = alternating_moves(game, omissions);
  omissions.add_if(moves.empty(), "a game without moves");
  return to_string(moves) + '\n';
}

}  // namespace fivefold::record
