#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/engine.h"
#include "solve/solver.h"

namespace fivefold::server {

// What one search at a time may use.
struct Seat {
  explicit Seat(const std::shared_ptr<const Model>& model) : engine(model), solver(model) {}

  Engine engine;
  Solver solver;
  bool was_taken = false;  // If not, its first search has a table to allocate.
};

// A fixed number of seats, which bounds the server's threads and memory.
class EnginePool {
 public:
  EnginePool(const std::shared_ptr<const Model>& model, int seats, int threads);

  // Makes one seat ready, so that the first search starts at once.
  void warm_up();

  // The seat is free again when the last copy goes. Throws HttpError if none comes free soon.
  [[nodiscard]] std::shared_ptr<Seat> take();

 private:
  std::vector<std::unique_ptr<Seat>> seats_;
  std::vector<Seat*> free_;  // The last was used last, so its table knows the game.
  std::mutex mutex_;
  std::condition_variable freed_;
};

}  // namespace fivefold::server
