#include <array>
#include <map>

#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/move_line.h"
#include "record/text.h"

// PlayOK's games, in the manner of chess's PGN. Its tags and result speak of seats, not colours.
namespace fivefold::record {
namespace {

constexpr std::size_t kLongestSwapOpening = 5;

using Tags = std::map<std::string, std::string, std::less<>>;

// The length of `[Name ` if the text starts with a tag, else 0.
std::size_t tag_name_end(std::string_view text) {
  if (!text.starts_with('[')) return 0;
  std::size_t end = 1;
  while (end < text.size() && (is_letter(text[end]) || is_digit(text[end]) || text[end] == '_')) {
    ++end;
  }
  const bool has_name = end > 1;
  while (end < text.size() && (text[end] == ' ' || text[end] == '\t')) ++end;
  return has_name && text.substr(end).starts_with('"') ? end : 0;
}

// Removes a tag from the front of a line. Its name is returned in lower case.
std::pair<std::string, std::string> take_tag(std::string_view& line) {
  const std::size_t quote = tag_name_end(line);
  std::string name = lower_case(trimmed(line.substr(1, quote - 1)));
  std::string value;
  std::size_t at = quote + 1;
  // Names are not always escaped, so only a quote before the bracket ends the value.
  for (; at < line.size() && !line.substr(at).starts_with("\"]") &&
         !line.substr(at).starts_with("\" ]");
       ++at) {
    if (line.substr(at).starts_with("\\\"") || line.substr(at).starts_with("\\\\")) ++at;
    value += line[at];
  }
  const std::size_t bracket = line.find(']', at);
  line = trimmed(line.substr(bracket == std::string_view::npos ? line.size() : bracket + 1));
  return {std::move(name), std::move(value)};
}

bool is_result(std::string_view word) {
  return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
}

class PlayOkGame {
 public:
  PlayOkGame(Reading& reading, Where start) : reading_(reading), start_(start) {}

  // False if the tag must belong to the next game.
  bool add_tag(const std::pair<std::string, std::string>& tag) {
    return !has_moves_ && tags_.insert(tag).second;
  }

  void add_moves(std::string_view line, bool ends_text) {
    has_moves_ = true;
    last_line_ = line.data();
    const std::string plain = lower_case(plain_ascii(without_remarks(line)));
    for (std::string_view rest = plain; !rest.empty() && !has_ended_;) {
      const std::size_t before = moves_.size();
      add_word(line.data(), take_word(rest, " \t.,"));
      may_end_in_half_a_move_ = ends_text && rest.empty() && moves_.size() > before;
    }
  }

  void finish() {
    Size size = reading_.default_size();
    if (const std::vector<int> type = integers_of(tag("gametype")); type.size() >= 2) {
      size = {type[1], type[1]};
    }
    if (!reading_.accepts_size(start_, size)) return;
    GameBuilder builder(reading_, size, Rule::kStandard);
    describe(builder);
    bool has_five = false;
    for (const auto& move : moves_) {
      has_five = builder.would_win(move.second);
      if (&move == &moves_.back() && may_end_in_half_a_move_ && !has_five) break;
      builder.play(move.first, move.second);
    }
    if (!has_ended_ && !has_five) reading_.warn_of_cut(last_line_ == nullptr ? start_ : last_line_);
    if (has_ended_ || !moves_.empty()) builder.finish();
  }

 private:
  // PGN puts a question mark or a dash for what it does not know.
  [[nodiscard]] std::string tag(std::string_view name) const {
    const auto found = tags_.find(name);
    return found == tags_.end() || trimmed(found->second, "?-. ").empty() ? "" : found->second;
  }

  void add_word(Where where, std::string_view word) {
    if (word.empty() || parse_int(word)) return;
    if (word == "½-½") word = "1/2-1/2";
    if (is_result(word)) {
      result_ = word;
      has_ended_ = true;
    } else if (word == "black" || word == "white" || word == "--") {
      if (word != "--" && moves_.size() <= kLongestSwapOpening) add_choice(word == "black");
      ++turns_;
    } else if (const std::optional<std::vector<Point>> points = moves_of_word(word)) {
      for (const Point point : *points) {
        black_seat_ = (turns_++ + moves_.size()) % 2;
        moves_.emplace_back(where, point);
      }
    } else {
      reading_.warn(where, excerpt(word) + " is not a move; the game ends there");
      has_ended_ = true;
    }
  }

  // White's holder chooses after three stones, and Black's after five.
  void add_choice(bool takes_black) {
    opening_moves_ = moves_.size();
    if (moves_.size() != 3 && moves_.size() != kLongestSwapOpening) return;
    actions_.clear();
    for (const auto& [where, point] : moves_) {
      if (actions_.size() == 3) actions_.push_back({Action::Kind::kExtend});
      actions_.push_back(Action::place(point));
    }
    const bool holds_black = moves_.size() == kLongestSwapOpening;
    actions_.push_back({takes_black == holds_black ? Action::Kind::kKeep : Action::Kind::kSwap});
  }

  void describe(GameBuilder& builder) const {
    const std::array<std::string, 2> seats{"black", "white"};
    const std::string& black = seats[black_seat_];
    const std::string& white = seats[1 - black_seat_];
    GameRecord& game = builder.game();
    game.black = tag(black);
    game.white = tag(white);
    game.event = tag("event");
    game.date = tag("date");
    game.opening_moves = opening_moves_;
    if (!actions_.empty()) game.opening = kSwap2Opening;
    game.actions = actions_;

    const std::string result = result_.empty() || result_ == "*" ? tag("result") : result_;
    if (result == "1/2-1/2") game.result = Result::kDraw;
    if (result == "1-0") game.result = win_for(kColors[black_seat_]);
    if (result == "0-1") game.result = win_for(kColors[1 - black_seat_]);

    const std::array<std::pair<std::string_view, std::string>, 5> properties{
        {{"BR", black + "elo"},
         {"WR", white + "elo"},
         {"PC", "site"},
         {"RO", "round"},
         {"TM", "timecontrol"}}};
    for (const auto& [property, name] : properties) {
      if (const std::string value = tag(name); !value.empty())
        builder.add_property(property, value);
    }
  }

  Reading& reading_;
  Where start_;
  Tags tags_;
  std::vector<std::pair<Where, Point>> moves_;
  Actions actions_;
  Where last_line_ = nullptr;
  bool may_end_in_half_a_move_ = false;
  std::string result_;
  std::size_t turns_ = 0;
  std::size_t opening_moves_ = 0;
  std::size_t black_seat_ = 0;  // As the last stone shows it.
  bool has_moves_ = false;
  bool has_ended_ = false;
};

}  // namespace

bool starts_playok(std::string_view text) {
  constexpr std::size_t kLongestStart = 64;
  const std::string start = plain_marks(text.substr(0, kLongestStart));
  return tag_name_end(trimmed(start)) > 0;
}

void read_playok(std::string_view pasted, Reading& reading) {
  const std::string plain = plain_marks(pasted);
  std::string_view text = plain;
  reading.set_text(text);
  std::optional<PlayOkGame> game;
  while (!text.empty()) {
    std::string_view line = take_line(text);
    while (tag_name_end(line) > 0) {
      const Where where = line.data();
      const std::pair<std::string, std::string> tag = take_tag(line);
      if (game && game->add_tag(tag)) continue;
      if (game) game->finish();
      game.emplace(reading, where).add_tag(tag);
    }
    if (game && !line.empty())
      game->add_moves(line, line.data() + line.size() == plain.data() + plain.size());
  }
  if (game) game->finish();
}

}  // namespace fivefold::record
