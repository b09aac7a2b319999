#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "http/routes.h"

namespace fivefold::http {

// Settings with a data folder of their own, which goes when they do.
struct Scratch {
  Scratch() {
    settings.data_folder = std::filesystem::temp_directory_path() /
                           ("fivefold-test-" + std::to_string(std::random_device()()));
  }
  ~Scratch() { std::filesystem::remove_all(settings.data_folder); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  Settings settings;
};

struct Answer {
  int status = 0;
  Json body;  // For a job, its result.
  std::vector<Json> progress = {};

  [[nodiscard]] std::string error() const { return body.value("error", "no error"); }
};

inline Answer ask(Site& api, const Request& request) {
  const Response response = respond(api, request);
  Answer answer{static_cast<int>(response.status), {}};
  std::string text = response.body;
  if (response.job) {
    stream_job(response.job, api.settings.longest_search_seconds, [&](std::string_view lines) {
      text += lines;
      return true;
    });
  }
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    answer.body = Json::parse(line);
    if (answer.body.contains("progress")) answer.progress.push_back(answer.body["progress"]);
  }
  if (response.job && answer.body.contains("result")) answer.body = Json(answer.body["result"]);
  return answer;
}

}  // namespace fivefold::http
