#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "board/cell.h"
#include "game/random.h"
#include "lab/game_file.h"

namespace fivefold::lab {

// A position of a game, with what a model should say of it.
struct Sample {
  struct Game {
    Variant variant;
    std::vector<Cell> moves;
  };

  std::shared_ptr<const Game> game;
  int ply = 0;
  float value = 0;  // The mover's expected result.
  Cell best{};      // Cell::none() if the policy has nothing to learn here.
  CellSet choices;  // The moves among which the policy picks.

  [[nodiscard]] Color turn() const { return kColors[ply % 2]; }
  [[nodiscard]] Cell move_ago(int plies) const {
    return plies <= ply ? game->moves[ply - plies] : Cell::none();
  }
  [[nodiscard]] Position position() const;
};

// A game's positions share one result, which a model would learn by heart. So a value is the
// search's own estimate, blended by `horizon` with the next position's value (TD(λ), after Sutton):
// 0 trusts the search alone and 1 the result alone. An exploring move ends the blend.
[[nodiscard]] std::vector<Sample> samples_of(const TrainingGame& game, double horizon);

// Whole openings are held out, since positions of one game say much about each other.
[[nodiscard]] bool is_held_out(const TrainingGame& game);

[[nodiscard]] std::vector<Sample> read_held_out(const std::vector<std::filesystem::path>& files,
                                                double horizon, std::size_t most);

// An endless, shuffled stream of the training positions of some files, in fixed memory.
class SampleStream {
 public:
  // Throws InputError if the files hold no position to train on.
  SampleStream(const std::vector<std::filesystem::path>& files, double horizon,
               std::size_t shuffled, std::uint64_t seed);

  [[nodiscard]] Sample next();

 private:
  struct Source {
    std::filesystem::path path;
    GameFileReader reader;
    double bytes;
    double laps = 0;
  };

  void read_game();

  std::vector<Source> sources_;
  double horizon_;
  std::size_t shuffled_;
  Random random_;
  std::vector<Sample> buffer_;
};

}  // namespace fivefold::lab
