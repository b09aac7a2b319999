// The functions that the WebAssembly module exports. Each answers with {"result"} or {"error",
// "cause"}, in text that lasts until the next call.

#include <array>
#include <mutex>
#include <nlohmann/json.hpp>
#include <random>
#include <thread>

#include "api/operations.h"
#include "api/refusal.h"
#include "book/adding.h"

#define FIVEFOLD_EXPORT extern "C" __attribute__((used, visibility("default")))

extern "C" void fivefold_host_report(const char* progress);

namespace fivefold::wasm {

struct Instance {
  std::atomic<bool> stop = false;  // First, so that the host knows its address.
  Engine engine;
  std::optional<api::Service> service;
  std::string answer;
};

namespace {

// Only the thread that was called can reach the host.
class Reporter {
 public:
  void report(const Json& progress) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(json_text(progress));
    if (std::this_thread::get_id() == caller_) flush();
  }
  void flush() {
    for (const std::string& text : std::exchange(waiting_, {})) fivefold_host_report(text.c_str());
  }

 private:
  std::thread::id caller_ = std::this_thread::get_id();
  std::mutex mutex_;
  std::vector<std::string> waiting_;
};

const char* answer_with(Instance& instance, const std::function<Json()>& work) {
  Json answer;
  try {
    answer["result"] = work();
  } catch (const api::Refusal& refusal) {
    constexpr std::array kCauses{"not-found", "conflict", "other"};
    answer = {{"error", refusal.what()}, {"cause", kCauses.at(static_cast<int>(refusal.cause))}};
  } catch (const std::bad_alloc&) {
    answer = {{"error", "out of memory"}, {"cause", "other"}};
  } catch (const std::exception& error) {
    answer = {{"error", error.what()}, {"cause", "other"}};
  }
  instance.answer = json_text(answer);
  return instance.answer.c_str();
}

}  // namespace

FIVEFOLD_EXPORT Instance* fivefold_new() { return new Instance; }

// It takes "threads", a "data" folder, a "book", a folder of "proofs", and "page" for its defaults.
FIVEFOLD_EXPORT const char* fivefold_start(Instance* instance, const char* options) {
  return answer_with(*instance, [&] {
    constexpr std::size_t kSolverBytes = std::size_t{256} << 20;
    constexpr double kLongestOnPage = 600;
    const api::Fields given = api::Fields::parse(options);
    api::Settings settings;
    settings.threads =
        static_cast<int>(given.integer("threads", 1, Resources::kMaxThreads).value_or(1));
    if (given.boolean("page") == true) {
      settings.defaults = api::kHttp;
      settings.longest_seconds = kLongestOnPage;
    }
    keep_data(settings, given.text("data").value_or(""), given.text("book"));
    if (const std::optional<std::string> folder = given.text("proofs"))
      settings.shipped_proof = [=](const std::string& name) {
        return read_file(*folder + '/' + name);
      };
    instance->engine.set_resources({.threads = settings.threads, .solver_bytes = kSolverBytes});
    instance->engine.set_seed(std::random_device()());
    instance->service.emplace(settings);
    return Json::object();
  });
}

FIVEFOLD_EXPORT const char* fivefold_call(Instance* instance, const char* operation,
                                          const char* request, const char* file,
                                          std::size_t file_size) {
  return answer_with(*instance, [&] {
    const auto bytes =
        file == nullptr ? std::nullopt : std::optional(std::string_view(file, file_size));
    Reporter reporter;
    Json result =
        api::call(instance->service.value(), operation,
                  api::request_with_file(operation, request, bytes), instance->engine,
                  &instance->stop, [&](const Json& progress) { reporter.report(progress); });
    reporter.flush();
    return result;
  });
}

// For a search that worked on a copy of a book, while the book itself was changed.
FIVEFOLD_EXPORT const char* fivefold_merge_findings(Instance* instance, const char* copy,
                                                    const char* path) {
  return answer_with(*instance, [&] {
    book::merge_findings(*book::Book::open(copy), *book::Book::open(path));
    return Json::object();
  });
}

}  // namespace fivefold::wasm
