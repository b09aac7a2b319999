#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "engine/engine.h"

namespace fivefold::http {

// A fixed number of engines, which bounds the server's threads and memory.
class EnginePool {
 public:
  EnginePool(const std::shared_ptr<const Model>& model, int seats, int threads);

  // Makes one engine ready, so that the first search starts at once.
  void warm_up();

  // It is free again when the last copy goes. Throws Refusal if none comes free soon.
  [[nodiscard]] std::shared_ptr<Engine> take();

 private:
  struct Seat {
    explicit Seat(const std::shared_ptr<const Model>& model) : engine(model) {}

    Engine engine;
    bool was_taken = false;  // If not, its first search has a table to allocate.
  };

  std::vector<std::unique_ptr<Seat>> seats_;
  std::vector<Seat*> free_;  // The last was used last, so its table knows the game.
  std::mutex mutex_;
  std::condition_variable freed_;
};

}  // namespace fivefold::http
