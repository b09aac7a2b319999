#include "server/api.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "common/console.h"
#include "server/embedded.h"
#include "server/routes.h"

namespace fivefold::server {
namespace {

constexpr int kApiVersion = 1;
constexpr std::chrono::seconds kLongestRecordWait(3);

Response page_file(std::string_view name, const std::string& type) {
  const std::string_view bytes = embedded_file(name);
  if (bytes.empty()) {
    throw HttpError(Status::kNotFound, "the page was not built: install Node, then ./run build");
  }
  return {Status::kOk, type + "; charset=utf-8", std::string(bytes)};
}

Response get_page(Api&, const Request&) { return page_file("index.html", "text/html"); }
Response get_script(Api&, const Request&) { return page_file("app.js", "text/javascript"); }
Response get_styles(Api&, const Request&) { return page_file("app.css", "text/css"); }
Response get_icon(Api&, const Request&) { return page_file("icon.svg", "image/svg+xml"); }

Response get_info(Api& api, const Request&) {
  return json_response({{"api", kApiVersion},
                        {"version", version()},
                        {"max_side", Engine::kMaxSide},
                        {"threads", api.settings.threads},
                        {"searches", api.settings.searches},
                        {"max_time", api.settings.longest_search_seconds}});
}

struct Route {
  std::string_view method;
  std::string_view path;
  Response (*handle)(Api&, const Request&);

  [[nodiscard]] bool covers(std::string_view asked) const {
    return path == kGamePath ? asked.starts_with(path) : asked == path;
  }
};

constexpr std::array kRoutes{
    Route{"GET", "/", get_page},
    Route{"GET", "/app.js", get_script},
    Route{"GET", "/app.css", get_styles},
    Route{"GET", "/icon.svg", get_icon},
    Route{"GET", "/api/info", get_info},
    Route{"POST", "/api/judge", post_judge},
    Route{"POST", "/api/threats", post_threats},
    Route{"POST", "/api/policy", post_policy},
    Route{"POST", "/api/proof/answer", post_proof_answer},
    Route{"POST", "/api/analyze", post_analyze},
    Route{"POST", "/api/move", post_move},
    Route{"POST", "/api/swap2", post_swap2},
    Route{"POST", "/api/solve", post_solve},
    Route{"POST", "/api/defences", post_defences},
    Route{"POST", "/api/balance", post_balance},
    Route{"POST", "/api/review", post_review},
    Route{"GET", "/api/puzzles", get_puzzles},
    Route{"POST", "/api/puzzles", post_puzzles},
    Route{"POST", "/api/import", post_import},
    Route{"POST", "/api/export", post_export},
    Route{"GET", "/api/games", get_games},
    Route{"GET", kGamePath, get_game},
    Route{"PUT", kGamePath, put_game},
    Route{"DELETE", kGamePath, delete_game},
};

Response dispatch(Api& api, const Request& request) {
  std::string methods;
  for (const Route& route : kRoutes) {
    if (!route.covers(request.path)) continue;
    if (route.method == request.method) return route.handle(api, request);
    methods.append(methods.empty() ? "" : " or ").append(route.method);
  }
  if (methods.empty()) throw HttpError(Status::kNotFound, "there is nothing at " + request.path);
  throw HttpError(Status::kWrongMethod, fmt::format("{} takes {}", request.path, methods));
}

}  // namespace

std::unique_lock<std::timed_mutex> Api::lock_records() {
  // By the system clock, whose waits ThreadSanitizer understands.
  std::unique_lock lock(record_work, std::chrono::system_clock::now() + kLongestRecordWait);
  if (!lock) throw HttpError(Status::kBusy, "busy: other records are being read or written");
  return lock;
}

Response respond(Api& api, const Request& request) {
  try {
    return dispatch(api, request);
  } catch (...) {
    return current_error_response();
  }
}

}  // namespace fivefold::server
