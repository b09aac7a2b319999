#include <fmt/core.h>

#include <algorithm>

#include <array>
#include "game/fouls.h"
#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/text.h"

// Piskvork's games, with the last line that GomocupJudge adds.
namespace fivefold::record {
namespace {

constexpr std::string_view kSignature = "piskvorky";
constexpr std::string_view kPadding = ",; \t\"";

struct Header {
  Size size;
  bool black_is_named_first = true;
};

std::optional<Header> parse_header(std::string_view line) {
  std::string numbers = lower_case(trimmed(line, kPadding).substr(kSignature.size()));
  std::replace(numbers.begin(), numbers.end(), 'x', ' ');
  std::replace(numbers.begin(), numbers.end(), ':', ' ');
  const auto remark = std::find_if(numbers.begin(), numbers.end(), is_letter);
  const std::vector<int> values = integers_of(std::string(numbers.begin(), remark));
  if (values.size() < 2) return std::nullopt;
  return Header{{values[0], values[1]}, values.size() == 2 || values.back() != 1};
}

struct Outcome {
  bool is_draw = false;
  bool is_win = false;
  Rule rule = Rule::kFreestyle;
};

// "1,Renju"
std::optional<Outcome> parse_outcome(std::string_view line) {
  const std::optional<int> code = parse_int(take_word(line, ",;\t\""));
  const std::string league = lower_case(trimmed(line, kPadding));
  if (!code || league.empty() || !is_lower(league.front())) return std::nullopt;
  Outcome outcome{*code == 0, *code == 1 || *code == 2};
  for (const Rule rule : {Rule::kRenju, Rule::kStandard, Rule::kCaro}) {
    if (league.starts_with(to_string(rule))) outcome.rule = rule;
  }
  if (league.starts_with("unlimited")) outcome.rule = Rule::kStandard;
  return outcome;
}

// Whether the file's last line, which has no line end, is only the start of what it should be.
bool is_cut_ending(std::string_view line) {
  const std::size_t comma = line.find(',');
  if (comma == std::string_view::npos) return line != "-1" && line != "0";
  const std::string league = lower_case(trimmed(line.substr(comma + 1)));
  return std::ranges::any_of(
      std::array{"freestyle", "standard", "renju", "caro", "unlimited"},
      [&](std::string_view name) { return name != league && name.starts_with(league); });
}

// The file's 1 and 2 name engines, whose colours it does not give. But the loser never has the
// last legal move.
std::optional<Result> win_for_last_legal_move(const GameRecord& game) {
  Position position = position_after(game);
  if (position.moves().empty()) return std::nullopt;
  const Point last = position.moves().back();
  position.undo();
  return win_for(is_legal(position, last) ? position.turn() : opponent(position.turn()));
}

// Takes the lines up to the next game, less the blank ones.
std::optional<std::string_view> take_game_line(std::string_view& text) {
  while (!text.empty()) {
    std::string_view rest = text;
    const std::string_view line = trimmed(take_line(rest), kPadding);
    if (starts_psq(line)) break;
    text = rest;
    if (!line.empty()) return line;
  }
  return std::nullopt;
}

bool is_move(const std::vector<int>& numbers) { return numbers.size() == 2 || numbers.size() == 3; }

void read_game(const Header& header, std::string_view& text, Reading& reading) {
  GameBuilder builder(reading, header.size);
  std::optional<std::size_t> first_timed_move;
  std::optional<std::string_view> line;
  const char* const text_end = text.data() + text.size();
  const auto lacks_line_end = [&](std::string_view last) {
    return std::find(last.data(), text_end, '\n') == text_end;
  };
  Where last_line = text.data();
  bool has_five = false;
  while ((line = take_game_line(text))) {
    const std::vector<int> numbers = integers_of(*line);
    if (!is_move(numbers)) break;
    const Point point = builder.from_top(numbers[0] - 1, numbers[1] - 1);
    last_line = line->data();
    has_five = builder.would_win(point);
    const bool may_go_on = numbers.size() == 2 && 10 * numbers[1] <= builder.game().size.height;
    if (may_go_on && lacks_line_end(*line) && !has_five) continue;
    if (!first_timed_move && numbers.size() == 3 && numbers[2] > 0) {
      first_timed_move = builder.game().tree.move_count();
    }
    builder.place(line->data(), point);
  }
  // Piskvork ends each game with a status. Without one, only a five shows that nothing is missing.
  bool has_end = !line && (has_five || !text.empty());

  const std::string_view end_of_moves = line.value_or("");
  std::vector<std::string_view> names;
  std::optional<Outcome> outcome;
  bool after_names = false;
  bool has_stray_moves = false;
  for (; line; line = take_game_line(text)) {
    const std::vector<int> numbers = integers_of(*line);
    has_stray_moves = has_stray_moves || is_move(numbers) || is_spoilt_numbers(*line);
    if (!outcome) outcome = parse_outcome(*line);
    last_line = line->data();
    const bool is_closing = outcome || numbers.size() == 1;
    has_end = lacks_line_end(*line) && is_closing ? !is_cut_ending(*line) : has_end || is_closing;
    after_names =
        after_names || outcome || has_stray_moves || !numbers.empty() || names.size() == 2;
    if (!after_names) names.push_back(*line);
  }
  if (has_stray_moves) {
    reading.warn(end_of_moves.data(),
                 excerpt(end_of_moves) + " is not a move; the game ends there");
  } else if (!has_end && text.empty()) {
    reading.warn_of_cut(last_line);
    outcome.reset();
  }

  GameRecord& game = builder.game();
  if (names.size() == 2) {
    game.black = names[header.black_is_named_first ? 0 : 1];
    game.white = names[header.black_is_named_first ? 1 : 0];
    // A tournament's opening takes no time. One such move alone is an engine's usual start.
    if (first_timed_move > 1U) game.opening_moves = *first_timed_move;
  }
  if (outcome) {
    game.rule = reading.options().rule.value_or(outcome->rule);
    if (outcome->is_draw) game.result = Result::kDraw;
    if (outcome->is_win && !has_stray_moves) game.result = win_for_last_legal_move(game);
  }
  builder.finish();
}

// A name has a line to itself, and must not read as anything else.
std::string name_line(std::string name, Color color, Omissions& omissions) {
  std::replace_if(name.begin(), name.end(), is_space, ' ');
  const std::string_view kept = trimmed(name, kPadding);
  if (!kept.empty() && integers_of(kept).empty() && !is_spoilt_numbers(kept) &&
      !parse_outcome(kept) && !starts_psq(kept)) {
    return std::string(kept) + "\r\n";
  }
  omissions.add_if(!name.empty(), "a player's name");
  return color == Color::kBlack ? "Black\r\n" : "White\r\n";
}

std::string outcome_line(const GameRecord& game, std::size_t moves, Omissions& omissions) {
  omissions.add_if(game.rule == Rule::kCaroExact, "the rule (written as caro)");
  std::string league = to_string(is_caro(game.rule) ? Rule::kCaro : game.rule);
  league.front() = static_cast<char>(league.front() - 'a' + 'A');

  int code = -1;  // States nothing.
  if (game.result == Result::kDraw) {
    code = 0;
  } else if (game.result && moves == main_moves(game).size() &&
             game.result == win_for_last_legal_move(game)) {
    code = game.result == Result::kBlackWins ? 1 : 2;
  } else {
    omissions.add_if(game.result.has_value(), "the result");
  }
  if (code < 0 && game.rule == Rule::kFreestyle) return {};
  return fmt::format("{},{}\r\n", code, league);
}

}  // namespace

bool starts_psq(std::string_view text) {
  if (text.starts_with('"')) text.remove_prefix(1);
  if (!starts_with_any_case(text, kSignature)) return false;
  // The word is also the game's Czech name, and so may start a title.
  const std::string_view after = trimmed(text.substr(kSignature.size(), 16));
  const std::size_t cross = after.find_first_of("xX");
  return cross != std::string_view::npos && parse_int(trimmed(after.substr(0, cross)));
}

void read_psq(std::string_view text, Reading& reading) {
  while (!text.empty()) {
    const std::string_view line = trimmed(take_line(text), kPadding);
    if (!starts_psq(line)) continue;
    const std::optional<Header> header = parse_header(line);
    if (!header) {
      reading.warn(line.data(), excerpt(line) + " is not a Piskvork header; the game is left out");
    } else if (reading.accepts_size(line.data(), header->size)) {
      read_game(*header, text, reading);
    }
  }
}

std::string write_psq(const GameRecord& game, Omissions& omissions) {
  omissions.add_variations(game);
  omissions.add_comments(game);
  omissions.add_marks(game);
  omissions.add_details(game);
  std::vector<Point> moves = alternating_moves(game, omissions);
  if (const auto pass = std::find(moves.begin(), moves.end(), kPass); pass != moves.end()) {
    omissions.add("a pass, or any move after it");
    moves.erase(pass, moves.end());
  }

  std::string text = fmt::format("Piskvorky {}, 11:11, 0\r\n", to_string(game.size));
  for (const Point move : moves) {
    text += fmt::format("{},{},0\r\n", move.x + 1, game.size.height - move.y);
  }
  if (!game.black.empty() || !game.white.empty()) {
    text += name_line(game.black, Color::kBlack, omissions);
    text += name_line(game.white, Color::kWhite, omissions);
  }
  return text + "-1\r\n" + outcome_line(game, moves.size(), omissions);
}

}  // namespace fivefold::record
