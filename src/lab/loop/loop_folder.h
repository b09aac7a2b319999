#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "lab/loop/loop_history.h"

namespace fivefold::lab {

// The files of a loop. The history is the one record of what is finished: it is replaced in one
// step, and every other file either follows from it or can be made again.
class LoopFolder {
 public:
  // Makes the folder if need be. Throws InputError if another loop has it, or if it has no history
  // but holds files that a loop would replace.
  explicit LoopFolder(const std::filesystem::path& root);

  [[nodiscard]] std::optional<LoopHistory> load() const;
  void save(const LoopHistory& history) const;
  // Writes what is for people: best.net, the table and the plot.
  void publish(const LoopHistory& history) const;

  // Its checkpoint has the same name, with ".checkpoint" added.
  [[nodiscard]] std::filesystem::path network(int generation) const;
  // `recipe` tells the games of a generation apart that were played under other options.
  [[nodiscard]] std::filesystem::path games(int generation, std::uint32_t recipe) const;
  // For what only the generation under way needs.
  [[nodiscard]] std::filesystem::path work() const { return root_ / "work"; }

  // The games that a generation learns from, newest first: those of the later half of the
  // generations, or of the last eight, as far as they fit in `most_bytes`. Files that were put
  // there by hand count as generation 0.
  [[nodiscard]] std::vector<std::filesystem::path> window(int generation,
                                                          std::uint64_t most_bytes) const;

  // The size of all the games of earlier generations.
  [[nodiscard]] std::uint64_t bytes_before(int generation) const;

  // Deletes the loop's own files that it no longer needs, and what a kill left half made.
  void tidy(const LoopHistory& history, std::uint64_t most_bytes) const;
  void clear_work() const;

 private:
  std::filesystem::path root_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> lock_{nullptr, std::fclose};
};

}  // namespace fivefold::lab
