// Times the loading of large records: each format at a tenth of the size and at the full size, in a
// process of its own, so that the peak memory is that of one load.
#include <fmt/core.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>

#include "base/files.h"
#include "base/random.h"
#include "record/record.h"

namespace fivefold {
namespace {

// Lines of up to 40 moves that part from each other at random, with a comment on every tenth move.
GameRecord random_library(std::size_t moves) {
  Random random(1);
  GameRecord game;
  Position position;
  GameTree::NodeId node = GameTree::kRoot;
  while (game.tree.move_count() < moves) {
    for (int back = position.moves().size() == 40 ? random.between(1, 30) : 0; back > 0; --back) {
      position.undo();
      node = game.tree.parent(node);
    }
    const Point point = game.size.point(random.below(game.size.area()));
    if (!position.is_empty(point)) continue;
    node = game.tree.add_child(node, RecordedMove{position.turn(), point});
    position.play(point);
    if (random.chance(0.1)) game.tree.add_comment(node, "Black wins here, 黑胜.");
  }
  return game;
}

std::vector<GameRecord> games_for(RecordFormat format, std::size_t moves) {
  if (format != RecordFormat::kMoves) return {random_library(moves)};
  return std::vector(moves / 40, random_library(40));
}

template <typename Work>
void in_own_process(Work work) {
  std::fflush(stdout);
  if (const pid_t child = fork(); child != 0) {
    waitpid(child, nullptr, 0);
    return;
  }
  work();
  std::fflush(stdout);
  _exit(0);
}

void time_loading(const std::filesystem::path& path) {
  const auto start = std::chrono::steady_clock::now();
  const RecordFile file = read_record(read_file(path), path.string());
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
  std::size_t moves = 0;
  for (const GameRecord& game : file.games) moves += game.tree.move_count();
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print("{:<6}{:>9} moves{:>8.3f} s{:>6} MB\n", to_string(file.format), moves, spent.count(),
             usage.ru_maxrss / 1000);
}

}  // namespace
}  // namespace fivefold

int main() {
  using namespace fivefold;
  const auto path = std::filesystem::temp_directory_path() / fmt::format("fivefold-{}", getpid());
  for (const RecordFormat format :
       {RecordFormat::kSgf, RecordFormat::kRenLib, RecordFormat::kMoves}) {
    for (const std::size_t moves : {100'000, 1'000'000}) {
      in_own_process(
          [&] { write_file(path, write_record(games_for(format, moves), format).bytes); });
      in_own_process([&] { time_loading(path); });
    }
  }
  std::filesystem::remove(path);
}
