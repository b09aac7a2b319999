#pragma once

#include <string>
#include <string_view>

#include "api/searches.h"
#include "common/console.h"

namespace fivefold {

struct GameSetup {
  Game start;
  Seat person = Seat::kFirst;
  Level level;
  api::Budget budget;  // For each of the engine's moves.
  std::uint64_t seed = 0;
  std::shared_ptr<book::Book> book = nullptr;
};

// Games between a person at the console and the engine.
class TerminalGame {
 public:
  TerminalGame(GameSetup setup, Engine& engine, const Console& console);

  // Until the person quits or the input ends.
  void run();
  [[nodiscard]] const Position& position() const { return game_.position(); }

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

  [[nodiscard]] Color persons_color() const { return game_.color_of(person_); }
  [[nodiscard]] bool is_over() const { return game_.result().has_value(); }
  [[nodiscard]] Point think();
  void show() const;
  void show_moves() const;

  GameSetup setup_;
  Engine& engine_;
  const Console& console_;
  Game game_;
  Seat person_;
  std::string saved_path_;  // The one file that `save` may replace.
  bool has_quit_ = false;
};

}  // namespace fivefold
