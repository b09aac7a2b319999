#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "base/random.h"
#include "lab/variant.h"
#include "search/searcher.h"

namespace fivefold::lab {

using Opening = std::vector<Point>;

// A few stones in a random box, edges included, that a glance finds roughly even.
[[nodiscard]] Opening draw_rough_opening(Searcher& searcher, Variant variant, Random& random);

// As people open: one of the 26 openings of Renju from the middle of the board, mostly with up to
// three more stones that a glance finds roughly even.
[[nodiscard]] Opening draw_central_opening(Searcher& searcher, Variant variant, Random& random);

// The same for an opening's symmetric images, in any order of its moves.
[[nodiscard]] std::uint64_t opening_key(Size size, const Opening& opening);

struct OpeningsOptions {
  Variant variant;
  std::size_t count = 100;
  std::uint64_t nodes = 100'000;  // For the balancing move, and again to confirm it.
  Score tolerance = 50;
  std::uint64_t seed = 1;
  int threads = 1;
  const std::atomic<bool>* stop = nullptr;
  int margin = 0;  // Rows along each edge that the scattered stones stay out of.
};

// Distinct balanced openings, the same for any number of threads. Fewer if it is stopped, or if the
// board has too few. `on_progress` gets how many there are so far. Throws InputError if the margin
// leaves no room.
[[nodiscard]] std::vector<Opening> find_openings(
    const std::shared_ptr<const Model>& model, const OpeningsOptions& options,
    const std::function<void(std::size_t)>& on_progress = {});

// The main lines of any record file, such as position strings or Gomocup's offsets. Throws
// InputError at the first fault, since a match must not quietly play other openings.
[[nodiscard]] std::vector<Opening> read_openings(const std::filesystem::path& path,
                                                 Variant variant);

}  // namespace fivefold::lab
