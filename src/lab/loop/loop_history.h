#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fivefold::lab {

struct Generation {
  int number = 0;
  double core_hours = 0;        // Spent by the whole loop when its match ended.
  std::uint64_t positions = 0;  // Of its own self-play.
  std::string network;
  int games = 0;  // Of its match against the best network before it.
  double score = 0;
  // Over the network that the loop started from: the sum of the matches that lead there.
  double elo = 0;
  bool promoted = false;

  friend bool operator==(const Generation&, const Generation&) = default;
};

// What a loop has finished. Generation 0 is the network that it started from.
struct LoopHistory {
  std::vector<Generation> generations;
  double core_hours = 0;  // With those of the generation that is under way.

  [[nodiscard]] const Generation& best() const;

  friend bool operator==(const LoopHistory&, const LoopHistory&) = default;
};

[[nodiscard]] std::string encode_history(const LoopHistory& history);
// Throws InputError.
[[nodiscard]] LoopHistory decode_history(std::string_view text);

// With tabs between the columns, and a line of headings.
[[nodiscard]] std::string history_table(const LoopHistory& history);
// Elo against core-hours, as SVG.
[[nodiscard]] std::string history_plot(const LoopHistory& history);

}  // namespace fivefold::lab
