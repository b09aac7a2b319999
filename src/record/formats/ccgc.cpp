#include <array>

#include "game/notation.h"
#include "record/formats/formats.h"
#include "record/formats/move_line.h"
#include "record/formats/sgf_names.h"
#include "record/text.h"

// The Chinese Computer Games Championship:
// {[C5][first team][second team][result][date and place][event];B(H,8);W(I,9)}
namespace fivefold::record {
namespace {

constexpr std::string_view kCcgcSignature = "{[c5]";

// Removes the bracketed fields from the front.
void take_ccgc_fields(std::string_view& body, GameRecord& game) {
  std::string result;
  for (std::string* field : {&game.black, &game.white, &result, &game.date, &game.event}) {
    body = trimmed(body);
    const std::size_t close = body.find(']');
    if (!body.starts_with('[') || close == std::string_view::npos) break;
    *field = trimmed(body.substr(1, close - 1));
    body.remove_prefix(close + 1);
  }
  game.result = parse_sgf_result(result);
}

// "B(H,8)", which may have a remark after it.
std::optional<RecordedMove> ccgc_move(std::string_view token) {
  std::string text = lower_case(plain_ascii(token));
  std::erase_if(text, [](char c) { return is_space(c) || c == ','; });
  const std::size_t close = text.find(')');
  if (close == std::string::npos || (!text.starts_with("b(") && !text.starts_with("w(")))
    return std::nullopt;
  const std::optional<std::vector<Point>> points = moves_of_word(text.substr(2, close - 2));
  if (!points || points->size() != 1) return std::nullopt;
  return RecordedMove{text.front() == 'b' ? Color::kBlack : Color::kWhite, points->front()};
}

void read_ccgc_game(std::string_view body, Reading& reading) {
  const Where start = body.data();
  GameBuilder builder(reading, reading.default_size());
  take_ccgc_fields(body, builder.game());
  const std::size_t close = body.find('}');
  if (close == std::string_view::npos) reading.warn_of_cut(start);
  body = body.substr(0, close == std::string_view::npos ? body.rfind(')') + 1 : close);

  while (!body.empty()) {
    const std::string_view token = trimmed(take_word(body, ";"));
    if (const std::optional<RecordedMove> move = ccgc_move(token)) {
      builder.set_turn(move->color);
      builder.play(token.data(), move->point);
    } else if (!token.empty()) {
      reading.warn(token.data(), excerpt(token) + " is not a move; the game ends there");
      break;
    }
  }
  if (close != std::string_view::npos || builder.game().tree.move_count() > 0) builder.finish();
}

}  // namespace

bool starts_ccgc(std::string_view text) { return starts_with_any_case(text, kCcgcSignature); }

void read_ccgc(std::string_view text, Reading& reading) {
  const std::string lower = lower_case(text);
  for (std::size_t start = lower.find(kCcgcSignature); start != std::string::npos;) {
    start += kCcgcSignature.size();
    const std::size_t next = lower.find(kCcgcSignature, start);
    read_ccgc_game(text.substr(start, next - start), reading);
    start = next;
  }
}

}  // namespace fivefold::record
