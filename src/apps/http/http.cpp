#include "http/http.h"

#include <array>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <nlohmann/json.hpp>
#include <thread>
#include <utility>

#include "api/refusal.h"

namespace fivefold::http {
namespace {

// How soon a search learns that its client has left.
constexpr std::chrono::milliseconds kPatience(25);

std::string line_of(const Json& document) { return json_text(document) + '\n'; }

std::string last_line_of(const Job& job, const Client& client) {
  try {
    return line_of({{"result", job(client)}});
  } catch (...) {
    return current_error_response().body;
  }
}

}  // namespace

Response json_response(const Json& document) {
  return {Status::kOk, "application/json", line_of(document)};
}

Response job_response(Job job) { return {Status::kOk, "application/x-ndjson", {}, std::move(job)}; }

Response error_response(Status status, std::string_view cause) {
  return {status, "application/json", line_of({{"error", cause}})};
}

Response current_error_response() {
  try {
    throw;
  } catch (const HttpError& error) {
    return error_response(error.status, error.what());
  } catch (const api::Refusal& refusal) {
    constexpr std::array kStatuses{Status::kNotFound, Status::kConflict, Status::kBusy};
    return error_response(kStatuses.at(static_cast<int>(refusal.cause)), refusal.what());
  } catch (const InputError& error) {
    return error_response(Status::kBadRequest, error.what());
  } catch (const std::exception& error) {
    return error_response(Status::kFailed, error.what());
  }
}

void stream_job(const Job& job, double most_seconds,
                const std::function<bool(std::string_view)>& send) {
  const auto start = std::chrono::steady_clock::now();
  std::mutex mutex;
  std::condition_variable news;
  std::string unsent;
  bool is_done = false;
  const auto post = [&](const std::string& line, bool is_last) {
    const std::lock_guard lock(mutex);
    unsent += line;
    is_done = is_last;
    news.notify_one();
  };

  std::atomic<bool> stop = false;
  const Client client{&stop, [&](const Json& report) {
                        post(line_of({{"progress", report}}), false);
                      }};
  const std::jthread worker([&] { post(last_line_of(job, client), true); });
  for (bool was_last = false, has_left = false; !was_last && !has_left;) {
    std::unique_lock lock(mutex);
    news.wait_for(lock, kPatience, [&] { return !unsent.empty(); });
    const std::string lines = std::exchange(unsent, {});
    was_last = is_done;
    lock.unlock();
    has_left = !send(lines);
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    stop = has_left || spent.count() > most_seconds;
  }
}

}  // namespace fivefold::http
