#include "lab/match/search_player.h"

#include <algorithm>

#include "lab/fields.h"
#include "search/searcher.h"

namespace fivefold::lab {
namespace {

class SearchPlayer final : public Player {
 public:
  explicit SearchPlayer(const SearchSettings& settings) : searcher_(settings.model) {
    searcher_.set_tunables(settings.tunables);
    searcher_.set_threads(settings.threads);
  }

  void start_game(Variant /*variant*/, const Budget& budget) override {
    // Clearing a full-sized table would cost more than a game of few nodes.
    constexpr std::uint64_t kBytesPerNode = 128;
    constexpr std::uint64_t kNodeCeiling = Searcher::kDefaultTableBytes / kBytesPerNode;
    searcher_.set_table_bytes(std::min(budget.nodes.value_or(kNodeCeiling), kNodeCeiling) *
                              kBytesPerNode);
    searcher_.clear();
  }

  Point choose_move(const Position& position, const Budget& budget) override {
    Limits limits;
    limits.move_seconds = budget.move_seconds;
    limits.clock_seconds = budget.clock_seconds;
    limits.nodes = budget.nodes;
    limits.playing = true;
    return searcher_.search(position, limits).best_move();
  }

 private:
  Searcher searcher_;
};

}  // namespace

SearchSettings parse_search_settings(std::string_view text) {
  SearchSettings settings;
  while (!text.empty() && text != "default") {
    std::string_view value = take_field(text, ',');
    const std::string_view name = take_field(value, '=');
    if (name == "net") {
      settings.model = load_model(std::string(value));
    } else if (name == "threads") {
      settings.threads = parse_field(value, name, 1, 1024);
    } else {
      // Values past the tuning range are allowed, since they switch a feature off.
      constexpr int kLimit = 10000;
      const Tunable& tunable = find_tunable(name);
      settings.tunables.*tunable.member = parse_field(value, name, tunable.low, kLimit);
    }
  }
  return settings;
}

std::unique_ptr<Player> make_search_player(const SearchSettings& settings) {
  return std::make_unique<SearchPlayer>(settings);
}

}  // namespace fivefold::lab
