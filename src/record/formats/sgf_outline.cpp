#include <algorithm>
#include "base/utf8.h"
#include "record/formats/sgf.h"
#include "record/formats/sgf_scanner.h"
#include "record/record.h"

namespace fivefold {

GameOutline read_sgf_outline(std::string_view bytes, std::string_view name) {
  using Kind = record::SgfToken::Kind;
  const auto first_game = [&](std::string_view text) {
    return std::move(read_record_as(RecordFormat::kSgf, text, name).games.front());
  };

  // The main line ends at the first bracket that closes.
  std::string main_line;
  std::size_t moves = 0;
  record::SgfScanner scanner(is_utf8(bytes) ? bytes : "");
  for (auto token = scanner.next(); token.kind != Kind::kEnd; token = scanner.next()) {
    moves += token.kind == Kind::kName && (token.text == "B" || token.text == "W");
    if (token.kind != Kind::kClose) continue;
    if (main_line.empty()) {
      main_line.assign(bytes.data(), token.text.data()).append(scanner.depth() + 1, ')');
    }
    if (scanner.depth() > 0) continue;
    GameRecord game = first_game(main_line);
    moves = std::max(moves, game.tree.move_count());
    return {std::move(game), moves};
  }
  // What another program wrote, or what is cut short, takes the whole reader.
  const GameRecord game = first_game(bytes);
  return {cut_after(game, main_moves(game).size()), game.tree.move_count()};
}

}  // namespace fivefold
