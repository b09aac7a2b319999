#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>

#include "api/book_shelf.h"
#include "api/fields.h"
#include "api/game_store.h"
#include "api/searches.h"
#include "base/files.h"
#include "proof/play.h"

// Every operation by name, from a JSON request to a JSON result. docs/openapi.json describes them.
namespace fivefold::api {

struct Settings {
  Defaults defaults = kCalls;
  std::shared_ptr<const Model> model = default_model();
  std::shared_ptr<GameStore> store = nullptr;  // Without one, the operations on it are refused.
  std::optional<double> longest_seconds = std::nullopt;  // For any one search.
  // What `info` tells of the program's engines.
  int threads = 1;
  int searches = 1;
  std::shared_ptr<const BookShelf> books = nullptr;  // As with the store.
  // The bytes of a proof that comes with the program. Empty for an unknown name.
  std::function<std::string(const std::string& name)> shipped_proof = {};
};

// Gives them a store and books in a folder, unless its name is empty, and one chosen book.
void keep_data(Settings& settings, const FilePath& folder, const std::optional<std::string>& book);

// What all requests share, on whatever threads.
struct Service {
  explicit Service(Settings chosen) : settings(std::move(chosen)) {}

  const Settings settings;
  // Held while a record or proof is read or written, since a short file can hold a large tree.
  std::timed_mutex record_work;

  // Throws Refusal rather than wait long.
  [[nodiscard]] std::unique_lock<std::timed_mutex> lock_records();
  // These throw InputError if there is none.
  [[nodiscard]] GameStore& store() const;
  [[nodiscard]] const BookShelf& books() const;
  // The request's "proof", or the shipped one of its "name". Throws InputError.
  [[nodiscard]] ProofPlay proof_in(const Fields& request);

 private:
  // A large proof takes seconds to read, and a game against it asks at every move.
  std::mutex proof_mutex_;
  std::optional<std::pair<std::string, ProofPlay>> last_proof_;
};

using Report = std::function<void(const Json& progress)>;
// A search whose request has been checked. It returns its result.
using Job = std::function<Json(const Caller&, const Report&)>;

struct Operation {
  std::string_view name;
  // It has one of these: it answers at once, or it needs an engine and time.
  Json (*answer)(Service&, const Fields&) = nullptr;
  Job (*plan)(Service&, const Fields&) = nullptr;
  bool holds_records = false;  // Its request or its answer may be a whole record or proof.
};

[[nodiscard]] std::span<const Operation> operations();
// Throws Refusal.
[[nodiscard]] const Operation& find_operation(std::string_view name);

// As Operation::plan, with what every search takes: "fresh".
[[nodiscard]] Job plan_search(Service& service, const Operation& operation, const Fields& request);

// A request, with the bytes of a file in place of its "proof" or its "text".
[[nodiscard]] Fields request_with_file(std::string_view operation, std::string_view request,
                                       std::optional<std::string_view> file);

// Plans and runs any operation.
[[nodiscard]] Json call(
    Service& service, std::string_view name, const Fields& request, Engine& engine,
    const std::atomic<bool>* stop = nullptr, const Report& report = [](const Json&) {});

}  // namespace fivefold::api
