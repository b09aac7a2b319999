#pragma once

#include <fivefold.h>

#include <atomic>
#include <memory>

#include "api/operations.h"
#include "engine/engine.h"

struct fivefold_engine {
  explicit fivefold_engine(const fivefold_engine_options& options);

  fivefold::Engine value;
  std::unique_ptr<fivefold::api::Service> service;
  std::atomic<bool> is_busy = false;
};

namespace fivefold::capi {

// An engine, held for one call. Throws CallError if another call holds it.
class Lease {
 public:
  explicit Lease(fivefold_engine* engine);
  ~Lease() { engine_.is_busy = false; }
  Lease(const Lease&) = delete;
  Lease& operator=(const Lease&) = delete;

  Engine& operator*() const { return engine_.value; }
  Engine* operator->() const { return &engine_.value; }

 private:
  fivefold_engine& engine_;
};

}  // namespace fivefold::capi
