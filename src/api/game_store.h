#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "record/formats/sgf.h"

namespace fivefold::api {

// Where a program keeps the user's games. A revision changes whenever a game does, whoever changes
// it. Any thread may call. Throws InputError for a bad ID, and Refusal for a game that is not
// there.
class GameStore {
 public:
  struct Entry {
    std::string id;
    std::chrono::system_clock::time_point modified;
  };
  struct Saved {
    GameRecord game;
    std::string revision;
  };

  virtual ~GameStore() = default;

  // As a person would look for it.
  [[nodiscard]] virtual std::string place() const = 0;
  // Newest first.
  [[nodiscard]] virtual std::vector<Entry> list() const = 0;
  [[nodiscard]] virtual Saved load(const std::string& id) const = 0;
  // The whole file, as SGF in UTF-8.
  [[nodiscard]] virtual std::string text(const std::string& id) const = 0;
  // Far quicker than `load` for a large library.
  [[nodiscard]] virtual GameOutline outline(const std::string& id) const = 0;
  // Nothing if there is no such game.
  [[nodiscard]] virtual std::optional<std::string> revision(const std::string& id) const = 0;
  // Returns the new revision. Throws Refusal for a game that is not at the revision `replaced`.
  virtual std::string save(const std::string& id, const GameRecord& game,
                           const std::optional<std::string>& replaced) = 0;
  virtual void remove(const std::string& id) = 0;
  // Brings back a game that was removed lately. Throws Refusal if its ID has been taken since.
  virtual void restore(const std::string& id) = 0;
};

}  // namespace fivefold::api
