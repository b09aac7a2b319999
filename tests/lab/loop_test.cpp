#include "lab/loop/loop.h"

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

#include "base/files.h"
#include "lab/loop/loop_folder.h"
#include "support/errors.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

LoopOptions toy_loop(const std::string& name) {
  LoopOptions options;
  options.folder = testing::TempDir() + "fivefold-loop " + name;
  fs::remove_all(options.folder);
  options.from = "prior";
  options.selfplay.games = 12;
  options.selfplay.nodes = 30;
  options.shape = {16, 0, 0, false, false, 32};
  options.match_pairs = 2;
  options.match_nodes = 30;
  options.generations = 2;
  return options;
}

std::set<std::string> names_under(const fs::path& folder) {
  std::set<std::string> names;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) names.insert(entry.path().lexically_relative(folder).string());
  }
  return names;
}

std::vector<Generation> without_hours(LoopHistory history) {
  for (Generation& generation : history.generations) generation.core_hours = 0;
  return history.generations;
}

TEST(Loop, KilledInAnyStageItEndsAsIfItHadNotBeen) {
  const LoopOptions calm = toy_loop("calm");
  const LoopHistory expected = run_loop(calm);
  ASSERT_EQ(expected.generations.size(), 3);
  EXPECT_EQ(load_model(calm.folder / "best.net")->name(), expected.best().network);
  EXPECT_EQ(read_file(calm.folder / "progress.tsv"), history_table(expected));
  EXPECT_EQ(read_file(calm.folder / "progress.svg"), history_plot(expected));

  const LoopOptions killed = toy_loop("killed");
  for (const char* stage : {"1: games", "1: samples", "1: pairs", "2: games", "2: pairs"}) {
    const pid_t child = fork();
    if (child == 0) {
      const auto on_progress = [&](std::string_view what, std::uint64_t, std::uint64_t) {
        if (what.find(stage) != std::string_view::npos) raise(SIGKILL);
      };
      run_loop(killed, {on_progress, {}});
      _exit(0);
    }
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status)) << stage;
    write_file(killed.folder / "best.net.0badf00d.tmp", "half");
    write_file(killed.folder / "nets" / "generation-00002.net.0badf00d.tmp", "half");
  }
  EXPECT_EQ(without_hours(run_loop(killed)), without_hours(expected));
  EXPECT_EQ(names_under(killed.folder), names_under(calm.folder));
}

TEST(Loop, GoesOnUnderOtherOptionsAndKeepsFewFiles) {
  LoopOptions options = toy_loop("bounded");
  std::atomic<bool> stop = false;
  options.stop = &stop;
  options.most_bytes = 1;
  options.generations = 3;
  const auto on_progress = [&](std::string_view what, std::uint64_t, std::uint64_t) {
    if (what == "generation 2: samples") throw InputError("cut");
  };
  EXPECT_THROW(run_loop(options, {on_progress, {}}), InputError);
  write_file(options.folder / "games" / "mine.games",
             read_file(FIVEFOLD_FIXTURES "/lab/version-1.games"));
  options.selfplay.nodes = 20;
  options.shape.hidden = 64;
  const LoopHistory history = run_loop(options);
  EXPECT_TRUE(history.generations.at(3).network.starts_with("network-16h64-"));
  EXPECT_EQ(names_under(options.folder / "games"), std::set<std::string>{"mine.games"});
  EXPECT_LE(names_under(options.folder / "nets").size(), 3);

  stop = true;
  options.generations.reset();
  EXPECT_EQ(without_hours(run_loop(options)), without_hours(history));
}

TEST(Loop, RefusesAFolderThatIsNotItsOwn) {
  const LoopOptions options = toy_loop("foreign");
  const auto refusal = [&] { return error_of([&] { run_loop(options); }); };
  {
    const LoopFolder taken(options.folder);
    EXPECT_TRUE(refusal().ends_with("another loop is running in it"));
  }
  write_file(options.folder / "best.net", "mine");
  EXPECT_TRUE(refusal().ends_with("it holds best.net but is not a loop's folder: choose another"));
  write_file(options.folder / "loop.json", R"({"format": "fivefold-loop", "version": 2})");
  EXPECT_TRUE(refusal().ends_with("it has version 2, and this program reads version 1"));
  EXPECT_EQ(read_file(options.folder / "best.net"), "mine");
}

TEST(Loop, AHistoryOfVersion1StillOpens) {
  const LoopHistory history =
      decode_history(read_file(FIVEFOLD_FIXTURES "/lab/version-1.loop.json"));
  EXPECT_EQ(history.best().number, 1);
  EXPECT_EQ(history_table(history),
            "generation\tcore-hours\tpositions\tnetwork\tgames\tscore\tElo\tpromoted\n"
            "0\t0.000\t0\tfirst\t0\t0.000\t0\tyes\n"
            "1\t0.250\t900\tsecond\t400\t0.600\t70\tyes\n"
            "2\t0.500\t950\tthird\t400\t0.490\t63\tno\n");
}

}  // namespace
}  // namespace fivefold::lab
