#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "record/game_record.h"

namespace fivefold::server {

// The user's games: ID.sgf files in one folder. A revision is a hash of a file's bytes, so a change
// by another tab or another program is noticed alike. Every call throws HttpError for an ID that is
// no plain file name, or a game that is not there.
class Library {
 public:
  struct Entry {
    std::string id;
    std::chrono::system_clock::time_point modified;
  };
  struct Saved {
    GameRecord game;
    std::string revision;
  };

  explicit Library(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  // Newest first.
  [[nodiscard]] std::vector<Entry> list() const;
  [[nodiscard]] Saved load(const std::string& id) const;
  // Returns the new revision. Refuses to change a file that is not at the revision `replaced`.
  std::string save(const std::string& id, const GameRecord& game,
                   const std::optional<std::string>& replaced);
  void remove(const std::string& id);

 private:
  [[nodiscard]] std::filesystem::path path_of(const std::string& id) const;
  [[nodiscard]] std::filesystem::path existing_path_of(const std::string& id) const;

  std::filesystem::path folder_;
  std::mutex writing_;
};

}  // namespace fivefold::server
