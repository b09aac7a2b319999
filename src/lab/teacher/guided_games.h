#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/parallel.h"
#include "lab/teacher/row.h"
#include "lab/variant.h"
#include "search/searcher.h"

namespace fivefold::lab {

struct GuidedOptions {
  std::vector<Variant> mix;  // All of one size.
  int games = 1;             // At a time.
  int questions = 16;        // For each move.
  std::uint64_t seed = 1;
  int threads = 1;
};

// Endless self-play of a network that is elsewhere, and answers a question of every game at once.
class GuidedGames {
 public:
  // Throws InputError if the sizes differ.
  explicit GuidedGames(GuidedOptions options);
  ~GuidedGames();
  GuidedGames(const GuidedGames&) = delete;
  GuidedGames& operator=(const GuidedGames&) = delete;

  // `rows` has one for each game: the answers, but for the first step. They are replaced by new
  // questions. Returns the lessons of the games that have ended.
  [[nodiscard]] Rows step(std::span<std::uint8_t> rows);

 private:
  class Seat;

  GuidedOptions options_;
  ThreadGroup threads_;
  std::vector<std::unique_ptr<Searcher>> openers_;  // By thread.
  std::vector<Seat> seats_;
};

}  // namespace fivefold::lab
