#include "lab/loop/loop_history.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.h"

namespace fivefold::lab {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Generation, number, core_hours, positions, network, games, score,
                                   elo, promoted)

constexpr int kHistoryVersion = 1;

const Generation& LoopHistory::best() const {
  return *std::find_if(generations.rbegin(), generations.rend(),
                       [](const Generation& generation) { return generation.promoted; });
}

std::string encode_history(const LoopHistory& history) {
  const nlohmann::json json{{"format", "fivefold-loop"},
                            {"version", kHistoryVersion},
                            {"core_hours", history.core_hours},
                            {"generations", history.generations}};
  return json.dump(1) + '\n';
}

LoopHistory decode_history(std::string_view text) {
  try {
    const nlohmann::json json = nlohmann::json::parse(text);
    if (json.at("format") != "fivefold-loop") throw InputError("it is not the history of a loop");
    if (json.at("version") != kHistoryVersion) {
      throw InputError(fmt::format("it has version {}, and this program reads version {}",
                                   json.at("version").dump(), kHistoryVersion));
    }
    LoopHistory history{json.at("generations").get<std::vector<Generation>>(),
                        json.at("core_hours").get<double>()};
    if (history.generations.empty() || !history.generations.front().promoted) {
      throw InputError("it lacks the network that the loop started from");
    }
    return history;
  } catch (const nlohmann::json::exception& error) {
    throw InputError(fmt::format("it is damaged: {}", error.what()));
  }
}

std::string history_table(const LoopHistory& history) {
  std::string table = "generation\tcore-hours\tpositions\tnetwork\tgames\tscore\tElo\tpromoted\n";
  for (const Generation& row : history.generations) {
    table += fmt::format("{}\t{:.3f}\t{}\t{}\t{}\t{:.3f}\t{:.0f}\t{}\n", row.number, row.core_hours,
                         row.positions, row.network, row.games, row.score, row.elo,
                         row.promoted ? "yes" : "no");
  }
  return table;
}

}  // namespace fivefold::lab
