#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "base/random.h"
#include "base/shard.h"
#include "board/cell.h"
#include "lab/selfplay/game_file.h"
#include "lab/train/training_loss.h"

namespace fivefold::lab {

// A position of a game, with what a model should say of it.
struct Sample {
  struct Game {
    Variant variant;
    std::vector<Cell> moves;
  };

  struct Rival {
    Cell move{};
    float share = 0;
  };

  std::shared_ptr<const Game> game;
  int ply = 0;
  float value = 0;                // The mover's expected result.
  Cell best{};                    // Cell::none() if the policy has nothing to learn here.
  CellSet choices;                // The moves among which the policy picks.
  std::array<Rival, 3> rivals{};  // The policy's target is these, and the rest for the best.
  Cell branch{};                  // The last move, if it was not the game's.

  [[nodiscard]] Color turn() const { return kColors[ply % 2]; }
  [[nodiscard]] Cell move_ago(int plies) const {
    if (plies == 1 && branch != Cell::none()) return branch;
    return plies <= ply ? game->moves[ply - plies] : Cell::none();
  }
  [[nodiscard]] Position position() const;

  // Calls visit(move, share) for each move of the policy's target, from the best.
  template <typename Visit>
  void for_each_target(Visit visit) const {
    if (best == Cell::none()) return;
    float rest = 1;
    for (const Rival& rival : rivals) rest -= rival.share;
    visit(best, rest);
    for (const Rival& rival : rivals) {
      if (rival.share > 0) visit(rival.move, rival.share);
    }
  }
};

// How a game's scores become targets.
struct Labelling {
  // A game's positions share one result, which a model would learn by heart. So a value is the
  // search's own estimate, blended by this with the next position's value (TD(λ), after Sutton):
  // 0 trusts the search alone and 1 the result alone. An exploring move ends the blend.
  double horizon = 0.8;
  // A runner-up that scores this much less than the best gets 1/e of its share of the policy.
  double softness = 30;
  // Whether the positions after the runners-up are samples too.
  bool branches = true;
};

[[nodiscard]] std::vector<Sample> samples_of(const TrainingGame& game, const Labelling& labelling);

// Whole openings are held out, since positions of one game say much about each other.
[[nodiscard]] bool is_held_out(const TrainingGame& game);

[[nodiscard]] std::vector<Sample> read_held_out(const std::vector<std::filesystem::path>& files,
                                                const Labelling& labelling, std::size_t most);

// An endless, shuffled stream of the training positions of some files, in fixed memory.
class SampleStream {
 public:
  // Throws InputError if the files hold no position to train on.
  // It has the games of one shard, or all of them if that one has none.
  SampleStream(const std::vector<std::filesystem::path>& files, const Labelling& labelling,
               std::size_t shuffled, std::uint64_t seed, Shard shard = {});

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
  Labelling labelling_;
  Shard shard_;
  std::size_t shuffled_;
  Random random_;
  std::vector<Sample> buffer_;
  int left_of_run_ = 0;  // At the end of the buffer.
};

}  // namespace fivefold::lab
