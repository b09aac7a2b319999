#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "record/record.h"

// Yixin's and Rapfi's database as it is, position by position, and not as a tree.
namespace fivefold {

struct DatabaseEntry {
  static constexpr int kWinScore = 30000;
  static constexpr int kUnknownLength = 500;  // In place of a win's plies.

  Position position;
  int letter = 0;  // Of the side that has just moved: 'w', 'l', 'd' and so on.
  std::optional<int> score = std::nullopt;  // For the side to move.
  int depth = 0;
  int bound = 0;  // 1 upper, 2 lower, 3 exact.
  std::string comment = {};
  std::vector<std::pair<Point, std::string>> labels = {};
};

[[nodiscard]] bool is_database(std::string_view bytes);

// Those with fewer stones come first. Returns the warnings, and throws as read_record does.
std::vector<std::string> read_database_entries(
    std::string_view bytes, std::string_view name, const ReadOptions& options,
    const std::function<void(const DatabaseEntry&)>& on_entry);

class DatabaseWriter {
 public:
  // Throws InputError if the format has no such rule.
  explicit DatabaseWriter(Rule rule);

  // False if the entry's comment had to be cut.
  bool add(const DatabaseEntry& entry);
  [[nodiscard]] std::string finish() const;

 private:
  void add_record(std::string_view key, std::string_view value);

  char rule_;
  std::uint32_t count_ = 0;
  std::string records_;
};

}  // namespace fivefold
