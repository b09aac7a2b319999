#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "lab/match/match.h"
#include "record/game_record.h"

namespace fivefold::lab {

// The finished pairs of one match, saved as SGF. Each game carries the match's settings as its
// event and the number of its pair as its title, so shards can resume and merge with no pair twice.
class MatchRecord {
 public:
  // With no settings, it takes those of the first file that it reads.
  explicit MatchRecord(std::string settings = "") : settings_(std::move(settings)) {}

  void add(int pair, std::span<const MatchGame, 2> games, const std::array<std::string, 2>& names);
  // Adds the pairs that it lacks. Throws InputError, naming the file, if that is of another match.
  void read(const std::filesystem::path& path);
  void write(const std::filesystem::path& path) const;

  [[nodiscard]] const std::string& settings() const { return settings_; }
  [[nodiscard]] bool has(int pair) const { return pairs_.contains(pair); }
  [[nodiscard]] PairResults results() const;

 private:
  std::string settings_;
  std::map<int, std::array<GameRecord, 2>> pairs_;  // The first player is Black, then White.
};

}  // namespace fivefold::lab
