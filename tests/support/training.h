#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "lab/selfplay/selfplay.h"
#include "lab/train/trainer.h"

namespace fivefold::lab {

inline const std::filesystem::path kGamesFixture = FIVEFOLD_FIXTURES "/lab/version-1.games";

inline std::filesystem::path fresh_path(const std::string& name) {
  const std::filesystem::path path = testing::TempDir() + "fivefold-lab-" + name;
  std::filesystem::remove(path);
  std::filesystem::remove(path.string() + ".checkpoint");
  return path;
}

inline std::map<std::uint64_t, TrainingGame> games_in(
    const std::vector<std::filesystem::path>& paths) {
  std::map<std::uint64_t, TrainingGame> games;
  for (const std::filesystem::path& path : paths) {
    GameFileReader reader(path);
    while (const std::optional<TrainingGame> game = reader.next()) {
      EXPECT_TRUE(games.emplace(game->number, *game).second) << "twice: " << game->number;
    }
  }
  return games;
}

inline std::vector<Sample> fixture_samples() {
  std::vector<Sample> samples;
  for (const auto& [number, game] : games_in({kGamesFixture})) {
    for (const Sample& sample : samples_of(game, {})) samples.push_back(sample);
  }
  return samples;
}

}  // namespace fivefold::lab
