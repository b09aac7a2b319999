#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "api/operations.h"
#include "http/engine_pool.h"
#include "http/http.h"

namespace fivefold {
// From fivefold_embed: the page's files, if it was built, and openapi.json.
[[nodiscard]] std::string_view served_file(std::string_view name);
}  // namespace fivefold

namespace fivefold::http {

struct Settings {
  std::filesystem::path data_folder;
  std::shared_ptr<const Model> model = default_model();
  int threads = 1;  // For each search.
  int searches = 4;
  double longest_search_seconds = 600;
  std::optional<std::string> allowed_origin;  // Another site that may call the API.
  std::optional<std::string> book;  // In place of the data folder's, for its rule and size.
};

// What all requests share.
struct Site {
  explicit Site(const Settings& chosen);

  const Settings settings;
  api::Service service;
  EnginePool engines;
};

// Any request of docs/http-api.md, from any thread. A failure is a response too.
[[nodiscard]] Response respond(Site& site, const Request& request);

}  // namespace fivefold::http
