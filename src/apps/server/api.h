#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

#include "server/engine_pool.h"
#include "server/http.h"
#include "server/library.h"

namespace fivefold::server {

struct Settings {
  std::filesystem::path data_folder;
  std::shared_ptr<const Model> model = default_model();
  int threads = 1;  // For each search.
  int searches = 4;
  double longest_search_seconds = 600;
};

// What all requests share.
struct Api {
  explicit Api(const Settings& chosen)
      : settings(chosen),
        library(chosen.data_folder / "games"),
        engines(chosen.model, chosen.searches, chosen.threads) {}

  const Settings settings;
  Library library;
  EnginePool engines;
  // Held while a record or proof is read or written, since a short file can hold a large tree.
  std::timed_mutex record_work;

  // Throws HttpError rather than wait long.
  [[nodiscard]] std::unique_lock<std::timed_mutex> lock_records();
};

// Any request of docs/http-api.md, from any thread. A failure is a response too.
[[nodiscard]] Response respond(Api& api, const Request& request);

}  // namespace fivefold::server
