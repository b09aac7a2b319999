#pragma once

#include <map>
#include <string>
#include <vector>

#include "game/game.h"
#include "search/searcher.h"

namespace fivefold {

// Says what a game in its opening is worth, when both players go on to act well. It makes each
// search once.
class Appraiser {
 public:
  // More fifth moves than this are not worth declaring.
  static constexpr int kMostDeclared = 12;

  // `each` limits every one of its searches, from that search's own start.
  Appraiser(Searcher& searcher, Limits each) : searcher_(searcher), each_(std::move(each)) {}

  // For whoever sits there.
  [[nodiscard]] Score value_for(Seat seat, const Game& game);

  // With four stones down: as many of the best as the rule may ask for. No two are twins, even
  // about the stones' own axis.
  [[nodiscard]] const std::vector<Variation>& fifth_moves(const Game& game);
  // The best of the moves that the next step's square allows.
  [[nodiscard]] const std::vector<Variation>& best_moves(const Game& game, int lines);

  [[nodiscard]] std::size_t searches() const { return rankings_.size(); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  [[nodiscard]] Score black_value(const Game& game);
  [[nodiscard]] Score value_of_choice(const Game& game);
  [[nodiscard]] Score value_of_placing(const Game& game);
  [[nodiscard]] Score value_of_offering(const Game& game, int count);
  [[nodiscard]] Score value_of_pick(const Game& game);
  [[nodiscard]] const std::vector<Variation>& rank(const Position& position,
                                                   const std::vector<Point>& allowed, int lines);

  Searcher& searcher_;
  Limits each_;
  std::map<std::string, std::vector<Variation>> rankings_;
  std::uint64_t nodes_ = 0;
};

// Whether the game may yet come to a step with this task, the present one aside.
[[nodiscard]] bool lies_ahead(const Game& game, OpeningStep::Task task);

// The empty points that the next step's square allows.
[[nodiscard]] std::vector<Point> allowed_points(const Game& game);

}  // namespace fivefold
