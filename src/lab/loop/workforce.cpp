#include "lab/loop/workforce.h"

#include "lab/match/search_player.h"

namespace fivefold::lab {
namespace {

class LocalWorkforce final : public Workforce {
 public:
  explicit LocalWorkforce(LoopProgress on_progress) : on_progress_(std::move(on_progress)) {}

  void play(const std::filesystem::path& network, const SelfplayOptions& options,
            const std::filesystem::path& out) override {
    run_selfplay(load_model(network), options, out, [&](const SelfplayProgress& now) {
      on_progress_("games", now.games, now.games_wanted);
    });
  }

  PairResults match(const std::array<std::filesystem::path, 2>& networks,
                    const MatchOptions& options) override {
    const auto player = [](const std::filesystem::path& network) -> PlayerFactory {
      return [settings = SearchSettings{load_model(network), {}}] {
        return make_search_player(settings);
      };
    };
    const auto on_pair = [&](int, const MatchResult& now) {
      on_progress_("pairs of the match", now.pairs.pairs(), options.pairs);
    };
    return play_match(options, {player(networks[0]), player(networks[1])}, on_pair).pairs;
  }

 private:
  LoopProgress on_progress_;
};

}  // namespace

std::unique_ptr<Workforce> make_local_workforce(LoopProgress on_progress) {
  return std::make_unique<LocalWorkforce>(std::move(on_progress));
}

}  // namespace fivefold::lab
