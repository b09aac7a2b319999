#pragma once

#include <atomic>
#include <functional>
#include <map>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/json.h"

// Requests and responses as plain data, so that only server.cpp knows the HTTP library.
namespace fivefold::http {

enum class Status : int {
  kOk = 200,
  kNoContent = 204,
  kBadRequest = 400,
  kForbidden = 403,
  kNotFound = 404,
  kWrongMethod = 405,
  kConflict = 409,
  kTooLarge = 413,
  kWrongType = 415,
  kBusy = 429,
  kFailed = 500,
};

// A refusal with a status of its own. An InputError is a kBadRequest.
struct HttpError : std::runtime_error {
  HttpError(Status code, const std::string& cause) : std::runtime_error(cause), status(code) {}
  Status status;
};

struct Request {
  std::string method;
  std::string path;
  std::string body = {};
  std::map<std::string, std::string> query = {};
};

// What long work has of its client.
struct Client {
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Json&)> report;
};

// Long work, which returns its result.
using Job = std::function<Json(const Client&)>;

struct Response {
  Status status = Status::kOk;
  std::string type;
  std::string body = {};
  Job job = {};  // If there is one, it is streamed in place of the body.
  std::map<std::string, std::string> headers = {};
};

[[nodiscard]] Response json_response(const Json& document);
[[nodiscard]] Response job_response(Job job);
[[nodiscard]] Response error_response(Status status, std::string_view cause);
// For the exception being handled.
[[nodiscard]] Response current_error_response();

// Runs the job, and passes its reports and then its result to `send`, a line each. While there is
// no news it sends nothing but still calls `send`, whose false stops the job. After `most_seconds`
// the job is stopped too, and its result so far is sent.
void stream_job(const Job& job, double most_seconds,
                const std::function<bool(std::string_view)>& send);

}  // namespace fivefold::http
