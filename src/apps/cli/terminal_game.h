#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "common/console.h"
#include "engine/engine.h"

namespace fivefold {

struct GameSetup {
  Position start;
  Color person = Color::kBlack;  // In Swap2, Black places the first stones.
  Level level;
  double seconds = 0;  // For each of the engine's moves.
  bool swap2 = false;
  std::uint64_t seed = 0;
};

// Games between a person at the console and the engine.
class TerminalGame {
 public:
  TerminalGame(GameSetup setup, Engine& engine, const Console& console);

  // Until the person quits or the input ends.
  void run();
  [[nodiscard]] const Position& position() const { return position_; }

 private:
  void start();
  void obey(std::string_view line);
  void play_person(Point move);
  void continue_game();
  void undo();
  void hint();
  void set_level(std::string_view text);
  void switch_sides();
  void save(const std::string& path);

  [[nodiscard]] bool is_over() const;
  [[nodiscard]] Point think();
  void show() const;
  void show_moves() const;

  GameSetup setup_;
  Engine& engine_;
  const Console& console_;
  Position position_;
  Color person_;
  std::size_t opening_moves_ = 0;  // These cannot be taken back.
  std::string saved_path_;         // The one file that `save` may replace.
  bool has_quit_ = false;
};

}  // namespace fivefold
