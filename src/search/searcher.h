#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <string>
#include <string_view>
#include "eval/model.h"
#include "game/position.h"
#include "search/analysis.h"

namespace fivefold {

struct Tunables;

// Owns the transposition table and the search threads' state. One search at a time; two Searchers
// share nothing mutable. Memory is taken at the first search that needs it.
class Searcher {
 public:
  static constexpr std::size_t kDefaultTableBytes = std::size_t{64} << 20;
  // What each thread needs at most, beside the table.
  static constexpr std::size_t kBytesPerThread = std::size_t{8} << 20;

  explicit Searcher(std::shared_ptr<const Model> model = default_model());
  ~Searcher();
  Searcher(const Searcher&) = delete;
  Searcher& operator=(const Searcher&) = delete;

  void set_threads(int threads);
  void set_table_bytes(std::size_t bytes);
  void set_tunables(const Tunables& tunables);
  // Forgets what was learnt. A change of rule or size needs no call: the hash covers both.
  void clear();

  // The share of the table that is in use.
  [[nodiscard]] double table_usage() const;
  // The table as a file's bytes. Loading throws InputError for any other, or another model's.
  [[nodiscard]] std::string save_table() const;
  void load_table(std::string_view bytes);

  // Fives already on the board are ignored. A forbidden point is chosen only if no other is empty.
  // Throws InputError if a side of the board is longer than 22.
  Analysis search(const Position& position, const Limits& limits, const Observer& observer = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace fivefold
