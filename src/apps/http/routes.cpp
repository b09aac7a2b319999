#include "http/routes.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "api/folder_store.h"
#include "common/arguments.h"
#include "http/shipped_proofs.h"

namespace fivefold::http {
namespace {

constexpr std::string_view kApiPath = "/api/";
constexpr std::string_view kGamePath = "/api/games/";

// What a request's fields are made of.
enum class Source : std::uint8_t { kJsonBody, kQuery, kQueryAndFile };

struct Route {
  std::string_view method;
  std::string_view path;
  std::string_view target;  // An operation, or a file with this type.
  Source source = Source::kQuery;
  std::string_view type = {};

  [[nodiscard]] bool covers(std::string_view asked) const {
    return path == kGamePath ? asked.starts_with(path) : asked == path;
  }
};

// Every other operation is a POST of JSON to its name.
constexpr std::array kRoutes{
    Route{"GET", "/", "index.html", {}, "text/html"},
    Route{"GET", "/app.js", "app.js", {}, "text/javascript"},
    Route{"GET", "/app.css", "app.css", {}, "text/css"},
    Route{"GET", "/icon.svg", "icon.svg", {}, "image/svg+xml"},
    Route{"GET", "/api/openapi.json", "openapi.json", {}, "application/json"},
    Route{"GET", "/api/info", "info"},
    Route{"GET", "/api/puzzles", "puzzles/starter"},
    Route{"POST", "/api/import", "import", Source::kQueryAndFile},
    Route{"POST", "/api/book/add", "book/add", Source::kQueryAndFile},
    Route{"GET", "/api/games", "games/list"},
    Route{"GET", kGamePath, "games/load"},
    Route{"PUT", kGamePath, "games/save", Source::kJsonBody},
    Route{"DELETE", kGamePath, "games/delete"},
};

Route find_route(const Request& request) {
  std::vector<Route> routes(kRoutes.begin(), kRoutes.end());
  for (const api::Operation& operation : api::operations()) {
    const bool has_route = std::ranges::count(kRoutes, operation.name, &Route::target) > 0;
    if (has_route || request.path != fmt::format("{}{}", kApiPath, operation.name)) continue;
    routes.push_back({"POST", request.path, operation.name, Source::kJsonBody});
  }
  std::string methods;
  for (const Route& route : routes) {
    if (!route.covers(request.path)) continue;
    if (route.method == request.method) return route;
    methods.append(methods.empty() ? "" : " or ").append(route.method);
  }
  if (methods.empty()) throw HttpError(Status::kNotFound, "there is nothing at " + request.path);
  throw HttpError(Status::kWrongMethod, fmt::format("{} takes {}", request.path, methods));
}

api::Fields fields_of(const Route& route, const Request& request, bool holds_records) {
  const std::size_t most = holds_records ? api::Fields::kGameValues : api::Fields::kFewValues;
  nlohmann::json fields = route.source == Source::kJsonBody
                              ? api::Fields::parse_object(request.body, most)
                              : nlohmann::json::object();
  for (const auto& [name, value] : request.query) {
    if (route.source == Source::kJsonBody) break;
    const std::optional<std::int64_t> number = parse_integer(value);
    fields[name] = number && (name == "skip" || name == "game") ? nlohmann::json(*number)
                                                                : nlohmann::json(value);
  }
  if (route.source == Source::kQueryAndFile) fields["text"] = request.body;
  if (route.path == kGamePath) fields["name"] = request.path.substr(kGamePath.size());
  return api::Fields::of(std::move(fields));
}

Response file_response(const Route& route) {
  const std::string_view bytes = served_file(route.target);
  if (bytes.empty()) {
    throw HttpError(Status::kNotFound, "the page was not built: install Node, then ./run build");
  }
  return {Status::kOk, fmt::format("{}; charset=utf-8", route.type), std::string(bytes)};
}

// The file itself, so that a browser or curl can save it.
Response export_response(const Json& exported) {
  Response response{Status::kOk, "application/octet-stream", exported.value("text", "")};
  for (const int byte : exported.value("bytes", std::vector<std::uint8_t>())) {
    response.body += static_cast<char>(byte);
  }
  for (const Json& loss : exported.at("losses")) {
    std::string& header = response.headers["Fivefold-Losses"];
    header += (header.empty() ? "" : "; ") + loss.get<std::string>();
  }
  return response;
}

Response dispatch(Site& site, const Request& request) {
  const Route route = find_route(request);
  if (!route.type.empty()) return file_response(route);

  api::Service& service = site.service;
  const api::Operation& operation = api::find_operation(route.target);
  std::unique_lock<std::timed_mutex> lock;
  if (operation.holds_records) lock = service.lock_records();
  const api::Fields fields = fields_of(route, request, operation.holds_records);
  if (operation.answer != nullptr) {
    const Json answer = operation.answer(service, fields);
    return operation.name.ends_with("export") ? export_response(answer) : json_response(answer);
  }

  api::Job job = api::plan_search(service, operation, fields);
  lock = {};
  // The engine is taken before the answer begins, so that a refusal has a status.
  return job_response([&settings = service.settings, job = std::move(job),
                       engine = site.engines.take()](const Client& client) {
    return job({*engine, settings.defaults, client.stop, settings.longest_seconds}, client.report);
  });
}

}  // namespace

Site::Site(const Settings& chosen)
    : settings(chosen),
      service({api::kHttp, chosen.model,
               std::make_shared<api::FolderStore>(chosen.data_folder / "games"),
               chosen.longest_search_seconds, chosen.threads, chosen.searches,
               std::make_shared<api::BookShelf>(chosen.data_folder / "books", chosen.book),
               shipped_proof}),
      engines(chosen.model, chosen.searches, chosen.threads) {}

Response respond(Site& site, const Request& request) {
  try {
    return dispatch(site, request);
  } catch (...) {
    return current_error_response();
  }
}

}  // namespace fivefold::http
