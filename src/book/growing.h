#pragma once

#include <functional>
#include <memory>

#include "book/book.h"
#include "eval/model.h"
#include "search/analysis.h"

namespace fivefold::book {

struct Growth {
  std::int64_t positions = 0;  // In the whole book, with a score of our own.
  std::int64_t searches = 0;   // In this call.
  std::optional<Point> best = std::nullopt;
  std::optional<Score> score = std::nullopt;
  double seconds = 0;
};

struct GrowOptions {
  static constexpr std::uint64_t kDefaultNodes = 300'000;

  std::optional<double> seconds;
  std::uint64_t nodes = kDefaultNodes;  // For each search.
  int threads = 1;
  std::shared_ptr<const Model> model = default_model();
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const Growth&)> on_progress;
};

// Drop-out expansion (Lincke): again and again, searches the position at the end of the line that
// gives up least, and stores its best move that is not stored yet. It ends early if the result is
// forced. Every round of searches is committed.
Growth grow(Book& book, const Position& root, const GrowOptions& options);

}  // namespace fivefold::book
