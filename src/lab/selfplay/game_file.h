#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "eval/score.h"
#include "lab/variant.h"

// Training data: games as moves and scores, never as features, so that they outlive any network.
namespace fivefold::lab {

// A move that was searched and not chosen.
struct RunnerUp {
  Point move;
  Point reply;  // The best one, or kPass if the search gave none.
  Score score = 0;

  friend bool operator==(const RunnerUp&, const RunnerUp&) = default;
};

struct SearchedMove {
  Point played;
  Point best;  // Differs from `played` where the game explored.
  Score score = 0;
  std::vector<RunnerUp> runners_up = {};

  friend bool operator==(const SearchedMove&, const SearchedMove&) = default;
};

struct TrainingGame {
  std::uint64_t number = 0;  // Within its run, over all shards.
  Variant variant;
  std::vector<Point> opening;
  std::vector<SearchedMove> moves;
  Result result = Result::kDraw;
  bool cut_short = false;  // Then `result` says nothing.

  friend bool operator==(const TrainingGame&, const TrainingGame&) = default;
};

// Reads one game at a time. All its errors are InputErrors that name the file.
class GameFileReader {
 public:
  explicit GameFileReader(std::filesystem::path path);

  // The settings that made the games.
  [[nodiscard]] const std::string& origin() const { return origin_; }
  [[nodiscard]] int version() const { return version_; }
  // Nothing at the end, or at a last game that is cut short, as a kill or a running writer leaves.
  [[nodiscard]] std::optional<TrainingGame> next();
  // Where the games read so far end.
  [[nodiscard]] std::uint64_t offset() const { return offset_; }

 private:
  std::optional<std::string> next_record();
  [[noreturn]] void fail(const std::string& cause) const;

  std::filesystem::path path_;
  std::ifstream file_;
  std::uint64_t offset_ = 0;
  int version_ = 0;
  std::string origin_;
};

// Adds games to a file, each one written out whole before `add` returns.
class GameFileWriter {
 public:
  // Continues an existing file, less a last game that is cut short. Throws InputError, and changes
  // nothing, if that file has another origin or another writer.
  GameFileWriter(const std::filesystem::path& path, const std::string& origin);
  ~GameFileWriter();
  GameFileWriter(const GameFileWriter&) = delete;
  GameFileWriter& operator=(const GameFileWriter&) = delete;

  // The numbers of the games that the file already held, in ascending order.
  [[nodiscard]] const std::vector<std::uint64_t>& earlier_games() const { return earlier_games_; }
  void add(const TrainingGame& game);

 private:
  void resume(const std::string& origin);
  void append(const std::string& bytes);

  std::filesystem::path path_;
  int descriptor_;
  int version_;  // An older file goes on in its own.
  std::vector<std::uint64_t> earlier_games_;
};

struct GameCount {
  std::uint64_t games = 0;
  std::uint64_t positions = 0;
  std::uint64_t cut_short = 0;
  std::array<std::uint64_t, 3> results{};  // Of the others.
};
[[nodiscard]] GameCount count_games(const std::filesystem::path& path);

// The files themselves, and for a folder the *.games files in it. Throws InputError if none.
[[nodiscard]] std::vector<std::filesystem::path> find_game_files(
    const std::vector<std::string>& paths);

}  // namespace fivefold::lab
