#include "common/engine_options.h"

#include <fmt/core.h>

#include <algorithm>
#include <random>

namespace fivefold {

Option net_option() {
  return option("--net", "FILE", "Evaluate with this model file, or with 'pattern'");
}

std::shared_ptr<const Model> read_model(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("--net");
  return path ? load_model(*path) : default_model();
}

Option book_option() {
  return option("--book", "FILE", "Use this book, which 'fivefold book' makes");
}

Option threads_option() { return option("--threads", "N", "Search threads (default 1)"); }

int read_threads(const Arguments& arguments, int usual) {
  return arguments.integer("--threads", 1, Resources::kMaxThreads)
      .value_or(std::clamp(usual, 1, Resources::kMaxThreads));
}

Options engine_options() {
  return {threads_option(),
          option("--hash", "MIB",
                 fmt::format("The transposition table's size (default {})",
                             Searcher::kDefaultTableBytes >> 20)),
          net_option()};
}

std::unique_ptr<Engine> make_engine(const Arguments& arguments, int usual_threads) {
  constexpr int kLargestTableMib = 1 << 16;
  Resources resources{.threads = read_threads(arguments, usual_threads)};
  if (const std::optional<int> mib = arguments.integer("--hash", 1, kLargestTableMib)) {
    resources.table_bytes = static_cast<std::size_t>(*mib) << 20;
  }
  auto engine = std::make_unique<Engine>(read_model(arguments));
  engine->set_resources(resources);
  return engine;
}

api::Budget read_budget(const Arguments& arguments) {
  return {arguments.seconds("--time"), arguments.count("--nodes", 1),
          arguments.integer("--depth", 1, api::kDeepest)};
}

Options level_options() {
  return {option("--level", "LEVEL",
                 "From 1, for a beginner, to 10, full strength (default); or classic"),
          option("--seed", "N", "Repeat the same oversights and openings")};
}

Level read_level(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--level");
  return text ? parse_level(*text) : Level{};
}

std::uint64_t read_seed(const Arguments& arguments) {
  const std::optional<std::uint64_t> seed = arguments.count("--seed");
  return seed ? *seed : std::random_device()();
}

std::string score_text(Score score) {
  if (const std::optional<int> plies = plies_to_win(score)) {
    return fmt::format("{} in {}", is_win(score) ? "win" : "loss", std::abs(*plies));
  }
  return fmt::format("{:.1f}%", 100 * win_rate(score));
}

}  // namespace fivefold
