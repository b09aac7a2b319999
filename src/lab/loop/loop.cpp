#include "lab/loop/loop.h"

#include <fmt/core.h>

#include <climits>
#include <ctime>
#include <thread>

#include "base/bytes.h"
#include "base/files.h"
#include "base/parallel.h"
#include "lab/loop/loop_folder.h"
#include "lab/train/checkpoint.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

double process_core_hours() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC / 3600; }

// Raises a flag once the time is up, or the caller's flag is raised.
class Alarm {
 public:
  Alarm(std::optional<double> hours, const std::atomic<bool>* stop)
      : raised_(is_raised(stop)), watcher_([this, hours, stop](const std::stop_token& ended) {
          const Clock::time_point start = Clock::now();
          while (!ended.stop_requested() && !raised_) {
            const std::chrono::duration<double, std::ratio<3600>> passed = Clock::now() - start;
            raised_ = is_raised(stop) || (hours && passed.count() >= *hours);
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
          }
        }) {}

  [[nodiscard]] const std::atomic<bool>* flag() const { return &raised_; }

 private:
  std::atomic<bool> raised_;
  std::jthread watcher_;
};

class Loop {
 public:
  Loop(const LoopOptions& options, const LoopObserver& observer)
      : options_(options),
        observer_(observer),
        alarm_(options.hours, options.stop),
        folder_(options.folder),
        history_(open_history()),
        hours_before_(history_.core_hours - process_core_hours()) {
    const LoopProgress on_progress = std::bind_front(&Loop::report, this);
    workforce_ = options.slurm ? make_slurm_workforce(*options.slurm, folder_.work(), on_progress)
                               : make_local_workforce(on_progress);
  }

  LoopHistory run() {
    while (true) {
      folder_.publish(history_);
      folder_.tidy(history_, options_.most_bytes);
      if (next() > options_.generations.value_or(INT_MAX)) break;
      const std::optional<Generation> generation = breed();
      if (generation) history_.generations.push_back(*generation);
      save();
      if (!generation) break;
      folder_.clear_work();
      if (observer_.on_generation) observer_.on_generation(*generation);
    }
    return history_;
  }

 private:
  [[nodiscard]] int next() const { return history_.generations.back().number + 1; }
  [[nodiscard]] bool is_stopped() const { return *alarm_.flag(); }
  [[nodiscard]] fs::path best() const { return folder_.network(history_.best().number); }
  [[nodiscard]] double core_hours() const {
    return hours_before_ + process_core_hours() + workforce_->core_hours();
  }

  [[nodiscard]] LoopHistory open_history() const {
    if (std::optional<LoopHistory> history = folder_.load()) return *history;
    const Weights weights = load_weights(options_.from);
    const LoopHistory history{{{.network = load_model(options_.from)->name(), .promoted = true}}};
    write_file(folder_.network(0), encode_weights(weights));
    folder_.save(history);
    return history;
  }

  void save() {
    history_.core_hours = core_hours();
    folder_.save(history_);
    saved_at_ = Clock::now();
  }

  // The count of hours is saved now and then, so that a kill loses little of it.
  void report(std::string_view what, std::uint64_t done, std::uint64_t total) {
    if (Clock::now() - saved_at_ > std::chrono::seconds(30)) save();
    if (observer_.on_progress) {
      observer_.on_progress(fmt::format("generation {}: {}", next(), what), done, total);
    }
  }

  // Nothing if it is stopped first.
  std::optional<Generation> breed() {
    TrainOptions training = plan_training();
    const SelfplayOptions selfplay = plan_selfplay();
    const fs::path games = folder_.games(next(), static_cast<std::uint32_t>(selfplay.seed));
    if (!is_stopped()) workforce_->play(best(), selfplay, games);
    if (is_stopped()) return std::nullopt;

    const std::uint64_t positions = count_games(games).positions;
    const std::string name = learn(training, positions);
    if (is_stopped()) return std::nullopt;

    const PairResults results =
        workforce_->match({folder_.network(next()), best()}, plan_match(checksum(name)));
    if (results.pairs() < options_.match_pairs) return std::nullopt;
    return Generation{next(),
                      core_hours(),
                      positions,
                      name,
                      2 * results.pairs(),
                      results.score(),
                      history_.best().elo + elo_of(results.score()),
                      results.score() > 0.5};
  }

  // The seed covers all that decides the games, so no two files of the folder hold the same.
  [[nodiscard]] SelfplayOptions plan_selfplay() const {
    constexpr std::uint64_t kFirstGames = 2000;
    constexpr std::uint64_t kBytesPerGame = 700;
    SelfplayOptions selfplay = options_.selfplay;
    const std::uint64_t cores = options_.slurm ? options_.slurm->tasks : 1;
    selfplay.games = std::min(selfplay.games,
                              kFirstGames * cores + folder_.bytes_before(next()) / kBytesPerGame);
    selfplay.seed = options_.seed;
    selfplay.seed = checksum(fmt::format("{} {} {}", next(), selfplay.games,
                                         selfplay_origin(*load_model(best()), selfplay)));
    selfplay.threads = options_.threads;
    selfplay.stop = alarm_.flag();
    return selfplay;
  }

  // Learning goes on from the last generation, promoted or not: a match can be lost by chance.
  [[nodiscard]] TrainOptions plan_training() const {
    TrainOptions training;
    const fs::path parent = folder_.network(next() - 1);
    const Weights weights = load_weights(parent);
    const bool is_network = weights.kind == ModelKind::kNetwork;
    const NetworkShape start = is_network ? weights.shape : load_weights("default").shape;
    const NetworkShape shape = options_.shape.applied_to(start);
    require_valid(shape);
    training.shape = {shape.width,    shape.heard,       shape.reach,
                      shape.directed, shape.policy_only, shape.hidden};
    const fs::path checkpoint = checkpoint_of(parent);
    if (is_network) training.from = shape == start && fs::exists(checkpoint) ? checkpoint : parent;
    training.labelling.horizon = options_.horizon;
    training.seed = options_.seed + next();
    training.threads = options_.threads;
    training.stop = alarm_.flag();
    return training;
  }

  // A network that has learnt from many games would forget them for a few, so it then learns
  // slowly.
  [[nodiscard]] double rate_for(const TrainOptions& training) const {
    constexpr double kFreshFactor = 3;
    constexpr double kAmpleBytes = 30 << 20;
    if (!training.from) return kFreshFactor * options_.rate;
    if (history_.generations.front().network.starts_with("pattern")) return options_.rate;
    double bytes = 0;
    for (const fs::path& path : training.data) bytes += static_cast<double>(fs::file_size(path));
    return options_.rate * std::min(bytes / kAmpleBytes, 1.0);
  }

  // Returns the name of the new network.
  std::string learn(TrainOptions& training, std::uint64_t new_positions) {
    training.data = folder_.window(next(), options_.most_bytes);
    training.samples =
        1 + static_cast<std::uint64_t>(options_.reuse * static_cast<double>(new_positions));
    training.rate = rate_for(training);
    training.out = folder_.network(next());
    discard_another_run(training);
    const auto on_batch = [&](std::uint64_t done, std::uint64_t all) {
      report("samples", done, all);
    };
    return train(training, {on_batch, {}}).name;
  }

  [[nodiscard]] MatchOptions plan_match(std::uint64_t seed) const {
    MatchOptions match;
    match.mix = options_.selfplay.mix;
    match.rules.budgets.fill(
        {.move_seconds = {}, .clock_seconds = {}, .nodes = options_.match_nodes});
    match.pairs = options_.match_pairs;
    match.seed = seed;
    match.threads = options_.threads;
    match.stop = alarm_.flag();
    return match;
  }

  const LoopOptions& options_;
  const LoopObserver& observer_;
  Alarm alarm_;
  LoopFolder folder_;
  LoopHistory history_;
  double hours_before_;
  std::unique_ptr<Workforce> workforce_;
  Clock::time_point saved_at_ = Clock::now();
};

}  // namespace

SelfplayOptions loop_selfplay() {
  SelfplayOptions options;
  options.mix = parse_mix("freestyle:15:10,freestyle:20:3,standard:15:3,renju:15:3,caro:15:1");
  options.games = 30000;
  options.nodes = 150;
  options.central = 0.15;
  options.side_moves = 1;
  return options;
}

LoopHistory run_loop(const LoopOptions& options, const LoopObserver& observer) {
  return Loop(options, observer).run();
}

}  // namespace fivefold::lab
