#pragma once

#include <filesystem>
#include <mutex>

#include "api/game_store.h"

namespace fivefold::api {

// ID.sgf files in one folder. A revision is a hash of a file's bytes. A removed file waits a month
// in the folder .deleted.
class FolderStore final : public GameStore {
 public:
  explicit FolderStore(std::filesystem::path folder);

  [[nodiscard]] std::string place() const override { return folder_.string(); }
  [[nodiscard]] std::vector<Entry> list() const override;
  [[nodiscard]] Saved load(const std::string& id) const override;
  [[nodiscard]] std::string text(const std::string& id) const override;
  [[nodiscard]] GameOutline outline(const std::string& id) const override;
  [[nodiscard]] std::optional<std::string> revision(const std::string& id) const override;
  std::string save(const std::string& id, const GameRecord& game,
                   const std::optional<std::string>& replaced) override;
  void remove(const std::string& id) override;
  void restore(const std::string& id) override;

 private:
  [[nodiscard]] std::filesystem::path path_of(const std::string& id) const;
  [[nodiscard]] std::filesystem::path existing_path_of(const std::string& id) const;

  std::filesystem::path folder_;
  std::mutex writing_;
};

}  // namespace fivefold::api
