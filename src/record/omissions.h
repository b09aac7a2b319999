#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "record/game_record.h"

namespace fivefold::record {

// What a writer had to leave out, each kind once.
class Omissions {
 public:
  void add(std::string_view what);
  void add_if(bool is_lost, std::string_view what);

  // Each of these adds what the game has of its kind.
  void add_players(const GameRecord& game);
  void add_details(const GameRecord& game);  // Title, event, date and other SGF properties.
  void add_result(const GameRecord& game);   // Unless the board shows it.
  void add_variations(const GameRecord& game);
  void add_comments(const GameRecord& game);
  void add_marks(const GameRecord& game);

  [[nodiscard]] const std::vector<std::string>& list() const { return list_; }

 private:
  std::vector<std::string> list_;
};

// The tree for a format that has only moves, alternating from Black. Set-up stones become moves,
// passes keep the colours right, and a branch ends where a stone is taken off.
[[nodiscard]] GameTree alternating_tree(const GameRecord& game, Omissions& omissions);

// The main line of that tree.
[[nodiscard]] std::vector<Point> alternating_moves(const GameRecord& game, Omissions& omissions);

}  // namespace fivefold::record
