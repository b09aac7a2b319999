#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "record/reading.h"

namespace fivefold::record {

// One value of a property.
struct SgfEntry {
  std::string name;
  std::string_view value;

  [[nodiscard]] bool is_move() const { return name == "B" || name == "W"; }
  [[nodiscard]] bool is_setup() const {
    return name == "AB" || name == "AW" || name == "AE" || name == "PL";
  }
  // What only a root has, and the writer states afresh.
  [[nodiscard]] bool is_header() const {
    return name == "FF" || name == "GM" || name == "SZ" || name == "CA" || name == "RU";
  }
};

// Gives the nodes of one SGF game their meaning.
class SgfGame {
 public:
  SgfGame(Reading& reading, Size size) : reading_(reading), size_(size), builder_(reading, size) {}

  void open_variation();
  void close_variation();
  void add_node(const std::vector<SgfEntry>& entries);
  void finish() { builder_.finish(); }

 private:
  [[nodiscard]] std::optional<Point> point_of(std::string_view value) const;
  void play(const SgfEntry& entry);
  void warn_of_point(const SgfEntry& entry, std::string_view consequence);
  void add_points(const SgfEntry& entry, Annotation::Kind kind);
  void add_label(const SgfEntry& entry, std::string_view text);
  void add_comment(std::string_view text);
  void add_rules(const SgfEntry& entry, std::string_view text);
  bool add_game_info(const SgfEntry& entry, std::string_view text);
  void add_entry(const SgfEntry& entry);

  Reading& reading_;
  Size size_;
  GameBuilder builder_;
  std::vector<GameBuilder::Bookmark> bookmarks_;
  std::size_t moves_read_ = 0;
  bool at_root_ = true;
  bool on_main_line_ = true;
};

}  // namespace fivefold::record
