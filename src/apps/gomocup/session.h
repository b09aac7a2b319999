#pragma once

#include <atomic>
#include <optional>
#include <set>
#include <span>

#include "engine/engine.h"
#include "gomocup/book_link.h"
#include "gomocup/reporter.h"
#include "gomocup/request.h"
#include "gomocup/settings.h"

namespace fivefold {

// How the thread that reads the input reaches a running search.
struct Signals {
  std::atomic<bool> stop = false;    // Reply now.
  std::atomic<bool> ending = false;  // A search is not to reply at all.
};

// The protocol's meaning: carries out one request at a time. A refused one changes nothing.
class Session {
 public:
  Session(Engine& engine, Level level, const Signals& signals, Output output);

  // Throws InputError.
  void open_book(const std::string& path) { book_.open(path); }

  void handle(const Request& request);
  // Thinks silently on the opponent's time, if that is allowed, until Signals::stop.
  void ponder();
  // Whether Signals::ending has cut a search short. Nothing may be printed after that.
  [[nodiscard]] bool has_abandoned_search() const { return has_abandoned_search_; }

 private:
  void carry_out(const Request& request);
  [[nodiscard]] const Position& board() const;
  void set_board(Position position);

  void start(Size size);
  void begin();
  void set(const Request& request);
  void set_blocked(std::span<const ListedPoint> list, bool is_blocked);
  void show_forbidden() const;
  void show_ranges();
  void set_path_blocked(std::span<const ListedPoint> list, bool is_blocked);
  void move_table(const Request& request);

  void move(const Position& position);
  void show_best_moves(int count, bool rates_all);
  void take_opening_step(const Request& request);
  void consider_ending(bool is_draw);
  void balance(int count, Score target);
  void swap2(const Position& position);

  [[nodiscard]] Limits prepare_search(const Position& position);
  [[nodiscard]] Reporter reporter(bool rates_all = false);
  void output_unless_ending(std::string_view line);
  void answer(Position position, std::span<const Point> moves);

  Engine& engine_;
  Level level_;
  const Signals& signals_;
  Output output_;

  Settings settings_;
  std::optional<Position> board_;
  BookLink book_{settings_, output_};
  std::set<Point> blocked_;
  // Moves that are barred in one position, which is held without its moves and its rule.
  std::vector<std::pair<Position, Point>> blocked_paths_;
  Clock::time_point move_start_;
  Clock::time_point last_answer_;
  bool awaits_opponent_ = false;
  bool has_abandoned_search_ = false;
};

}  // namespace fivefold
