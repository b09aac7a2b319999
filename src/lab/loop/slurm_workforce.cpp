#include <fmt/core.h>

#include <thread>

#include "base/bytes.h"
#include "base/files.h"
#include "base/parallel.h"
#include "lab/loop/workforce.h"
#include "lab/match/child_process.h"
#include "lab/match/match_record.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

// All that varies comes as arguments, so no name is ever read as shell code.
constexpr std::string_view kTaskScript = R"(#!/bin/sh
stem=$1 extension=$2 tasks=$3 task=$(($4 + SLURM_ARRAY_TASK_ID))
shift 4
exec "$@" --threads 1 --shard "$task/$tasks" --out "$stem$task$extension"
)";

// Returns its last line, or nothing if it printed none.
std::optional<std::string> run_to_its_end(Words command, const std::atomic<bool>* stop = nullptr) {
  ChildProcess child(std::move(command), stop);
  std::optional<std::string> last;
  while (!child.has_ended()) {
    if (auto line = child.read_line(Clock::now() + std::chrono::seconds(1))) last = line;
  }
  return last;
}

// A job's shards, named after all that decides them.
struct Shards {
  Shards(const fs::path& folder, int count, const Words& words, std::string_view ending)
      : extension(ending) {
    std::string text = std::to_string(count);
    for (const std::string& word : words) text += ' ' + word;
    stem = (folder / fmt::format("{:08x}-", checksum(text))).string();
    for (int task = 1; task <= count; ++task)
      all.emplace_back(stem + std::to_string(task) + extension);
  }

  [[nodiscard]] std::vector<fs::path> begun() const {
    std::vector<fs::path> paths = all;
    std::erase_if(paths,
                  [](const fs::path& path) { return !fs::exists(path) || fs::is_empty(path); });
    return paths;
  }

  std::string stem;
  std::string extension;
  std::vector<fs::path> all;
};

class SlurmWorkforce final : public Workforce {
 public:
  SlurmWorkforce(SlurmOptions options, fs::path folder, LoopProgress on_progress)
      : options_(std::move(options)),
        folder_(std::move(folder)),
        job_name_(fmt::format("--name=fivefold-{:08x}", checksum(folder_.string()))),
        on_progress_(std::move(on_progress)) {
    cancel();
  }

  void play(const fs::path& network, const SelfplayOptions& options, const fs::path& out) override {
    if (fs::exists(out) && count_games(out).games >= options.games) return;
    Words words = selfplay_flags(options);
    words.insert(words.begin(),
                 {"selfplay", "--net", network.string(), "--games", std::to_string(options.games)});
    const Shards shards(folder_, options_.tasks, words, ".games");
    const auto count = [&] {
      std::uint64_t games = 0;
      for (const fs::path& path : shards.begun()) games += count_games(path).games;
      return games;
    };
    if (!finish(words, shards, count, options.games, options.stop)) return;

    // One file for a generation, since training keeps each of its files open.
    const fs::path joined = folder_ / "joined.games.tmp";
    fs::remove(joined);
    {
      GameFileWriter writer(joined, selfplay_origin(*load_model(network), options));
      for (const fs::path& path : shards.begun()) {
        GameFileReader reader(path);
        while (const std::optional<TrainingGame> game = reader.next()) writer.add(*game);
      }
    }
    fs::rename(joined, out);
  }

  PairResults match(const std::array<fs::path, 2>& networks, const MatchOptions& options) override {
    // A player is a list with commas, so the names are given from the tasks' working folder.
    const auto player = [&](int seat) {
      return "net=" + networks[seat].lexically_relative(folder_).string();
    };
    const Words words{"match",
                      player(0),
                      player(1),
                      "--mix",
                      mix_text(options.mix),
                      "--nodes",
                      std::to_string(options.rules.budgets[0].nodes.value()),
                      "--games",
                      std::to_string(2 * options.pairs),
                      "--seed",
                      std::to_string(options.seed)};
    const Shards shards(folder_, options_.tasks, words, ".sgf");
    PairResults results;
    const auto count = [&] {
      MatchRecord record;
      for (const fs::path& path : shards.begun()) record.read(path);
      results = record.results();
      return static_cast<std::uint64_t>(results.pairs());
    };
    finish(words, shards, count, options.pairs, options.stop);
    return results;
  }

  [[nodiscard]] double core_hours() const override { return core_hours_; }

 private:
  // Submits the job until its shards hold all that is wanted. False if it is stopped first.
  bool finish(const Words& words, const Shards& shards, const std::function<std::uint64_t()>& count,
              std::uint64_t wanted, const std::atomic<bool>* stop) {
    constexpr int kMostIdleTries = 3;
    std::uint64_t done = count();
    for (int idle_tries = 0; done < wanted && !is_raised(stop);) {
      if (idle_tries == kMostIdleTries) {
        throw InputError(fmt::format("Slurm ran {} jobs in a row that added nothing: see {}/*.log",
                                     kMostIdleTries, folder_.string()));
      }
      on_progress_(words.front() + " on Slurm", done, wanted);
      submit(words, shards, stop);
      const std::uint64_t before = std::exchange(done, count());
      idle_tries = done > before ? 0 : idle_tries + 1;
    }
    return done >= wanted;
  }

  void submit(const Words& words, const Shards& shards, const std::atomic<bool>* stop) {
    const fs::path script = folder_ / "task.sh";
    write_file(script, kTaskScript);
    std::string logs;  // Slurm would read a % of the folder's name as a pattern.
    for (const char letter : folder_.string()) logs.append(letter == '%' ? 2 : 1, letter);
    // Slurm's default MaxArraySize allows no higher index, so more tasks take several arrays.
    constexpr int kLargestArray = 1000;
    const int arrays = (options_.tasks + kLargestArray - 1) / kLargestArray;
    const Clock::time_point start = Clock::now();
    for_each_in_parallel(arrays, arrays, [&](int array, int) {
      const int before = array * kLargestArray;
      Words command{
          "sbatch",
          "--wait",
          "--parsable",
          "--requeue",
          "--cpus-per-task=1",
          "--open-mode=append",
          fmt::format("--output={}/{}%a.log", logs, before == 0 ? "" : fmt::format("{}+", before)),
          "--job-" + job_name_.substr(2),
          fmt::format("--array=1-{}", std::min(options_.tasks - before, kLargestArray)),
          "--chdir=" + folder_.string(),
          script.string(),
          shards.stem,
          shards.extension,
          std::to_string(options_.tasks),
          std::to_string(before),
          options_.program.string()};
      command.insert(command.end(), words.begin(), words.end());
      run_to_its_end(command, stop);
      return true;
    });
    const std::chrono::duration<double, std::ratio<3600>> hours = Clock::now() - start;
    core_hours_ += options_.tasks * hours.count();
    cancel();
  }

  // And waits, since a task that still runs holds its shard.
  void cancel() const {
    constexpr int kMostSeconds = 120;
    run_to_its_end({"scancel", job_name_});
    for (int i = 0; i < kMostSeconds && run_to_its_end({"squeue", "--noheader", job_name_}); ++i) {
      std::this_thread::sleep_for(std::chrono::seconds(1));
    }
  }

  SlurmOptions options_;
  fs::path folder_;
  std::string job_name_;  // As an option of scancel and squeue.
  LoopProgress on_progress_;
  double core_hours_ = 0;
};

}  // namespace

std::unique_ptr<Workforce> make_slurm_workforce(const SlurmOptions& options, const fs::path& folder,
                                                LoopProgress on_progress) {
  return std::make_unique<SlurmWorkforce>(options, folder, std::move(on_progress));
}

}  // namespace fivefold::lab
