#include "api/operations.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "api/folder_store.h"
#include "api/handlers.h"
#include "api/refusal.h"

namespace fivefold::api {
namespace {

constexpr bool kHoldsRecords = true;

constexpr std::array kOperations{
    Operation{"info", answer_info},
    Operation{"judge", answer_judge},
    Operation{"threats", answer_threats},
    Operation{"policy", answer_policy},
    Operation{"proof/answer", answer_proof, nullptr, kHoldsRecords},
    Operation{"reasons", answer_reasons},
    Operation{"analyze", nullptr, plan_analyze},
    Operation{"move", nullptr, plan_move},
    Operation{"advise", nullptr, plan_advise},
    Operation{"swap2", nullptr, plan_swap2},
    Operation{"balance", nullptr, plan_balance},
    Operation{"solve", nullptr, plan_solve},
    Operation{"defences", nullptr, plan_defences},
    Operation{"solutions", nullptr, plan_solutions},
    Operation{"verify", nullptr, plan_verify, kHoldsRecords},
    Operation{"review", nullptr, plan_review, kHoldsRecords},
    Operation{"puzzles", nullptr, plan_puzzles},
    Operation{"puzzles/starter", answer_starter_puzzles},
    Operation{"import", answer_import, nullptr, kHoldsRecords},
    Operation{"export", answer_export, nullptr, kHoldsRecords},
    Operation{"games/list", list_games},
    Operation{"games/load", load_game, nullptr, kHoldsRecords},
    Operation{"games/save", save_game, nullptr, kHoldsRecords},
    Operation{"games/delete", delete_game},
    Operation{"games/restore", restore_game},
    Operation{"games/revision", tell_revision},
    Operation{"games/export", export_games, nullptr, kHoldsRecords},
    Operation{"book/add", add_to_book},
    Operation{"book/add-saved", add_saved_games},
    Operation{"book/show", show_book},
    Operation{"book/games", list_book_games},
    Operation{"book/game", load_book_game},
    Operation{"book/comment", comment_in_book},
    Operation{"book/player", report_on_player},
    Operation{"book/export", export_from_book},
    Operation{"book/grow", nullptr, plan_growth},
    Operation{"book/prove", nullptr, plan_proving},
    Operation{"bench", nullptr, plan_benchmark},
};

}  // namespace

void keep_data(Settings& settings, const FilePath& folder, const std::optional<std::string>& book) {
  if (!folder.empty()) settings.store = std::make_shared<FolderStore>(folder / "games");
  if (!folder.empty() || book)
    settings.books = std::make_shared<BookShelf>(folder.empty() ? "" : folder / "books", book);
}

std::unique_lock<std::timed_mutex> Service::lock_records() {
  constexpr std::chrono::seconds kLongestWait(3);
  // By the system clock, whose waits ThreadSanitizer understands.
  std::unique_lock lock(record_work, std::chrono::system_clock::now() + kLongestWait);
  if (!lock) throw Refusal(Refusal::Cause::kBusy, "busy: other records are being read or written");
  return lock;
}

GameStore& Service::store() const {
  if (!settings.store) throw InputError("this program keeps no games");
  return *settings.store;
}

const BookShelf& Service::books() const {
  if (!settings.books) throw InputError("this program keeps no books");
  return *settings.books;
}

ProofPlay Service::proof_in(const Fields& request) {
  const std::optional<std::string> name =
      request.text("proof") ? std::nullopt : request.text("name");
  std::string bytes = !name                    ? request.required_text("proof")
                      : settings.shipped_proof ? settings.shipped_proof(*name)
                                               : "";
  if (name && bytes.empty())
    throw Refusal(Refusal::Cause::kNotFound,
                  fmt::format("this program has no proof '{}'", name->substr(0, 40)));
  const std::lock_guard lock(proof_mutex_);
  if (!last_proof_ || last_proof_->first != bytes) {
    ProofPlay play(read_proof(bytes));
    last_proof_.emplace(std::move(bytes), std::move(play));
  }
  return last_proof_->second;
}

std::span<const Operation> operations() { return kOperations; }

const Operation& find_operation(std::string_view name) {
  std::string known;
  for (const Operation& operation : kOperations) {
    if (operation.name == name) return operation;
    known.append(known.empty() ? "" : ", ").append(operation.name);
  }
  throw Refusal(Refusal::Cause::kNotFound,
                fmt::format("'{}' is not an operation: use {}", name.substr(0, 40), known));
}

Job plan_search(Service& service, const Operation& operation, const Fields& request) {
  const bool is_limited = !request.value("nodes").is_null() || !request.value("depth").is_null();
  const std::optional<bool> is_fresh = request.boolean("fresh");
  const bool repeats =
      !is_fresh && is_limited && service.settings.defaults.limited_searches_are_fresh;
  return [=, job = operation.plan(service, request)](const Caller& caller, const Report& report) {
    if (is_fresh == true) caller.engine.clear();
    if (repeats) caller.engine.clear_searches();
    return job(caller, report);
  };
}

Fields request_with_file(std::string_view operation, std::string_view request,
                         std::optional<std::string_view> file) {
  nlohmann::json fields = Fields::parse_object(request, Fields::kGameValues);
  if (file) fields[operation == "verify" || operation == "proof/answer" ? "proof" : "text"] = *file;
  return Fields::of(std::move(fields));
}

Json call(Service& service, std::string_view name, const Fields& request, Engine& engine,
          const std::atomic<bool>* stop, const Report& report) {
  const Operation& operation = find_operation(name);
  if (operation.answer != nullptr) return operation.answer(service, request);
  const Settings& settings = service.settings;
  return plan_search(service, operation, request)(
      {engine, settings.defaults, stop, settings.longest_seconds}, report);
}

}  // namespace fivefold::api
