#include "lab/openings.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "base/bytes.h"
#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "game/canonical.h"
#include "game/notation.h"
#include "game/referee.h"
#include "record/record.h"
#include "search/balance.h"

namespace fivefold::lab {
namespace {

constexpr int kSmallestBox = 3;

// At most eight stones, so that none makes a five.
Position scatter_stones(Variant variant, int margin, Random& random) {
  const Size room{variant.size.width - 2 * margin, variant.size.height - 2 * margin};
  const Size box{std::min(room.width, random.between(kSmallestBox, 10)),
                 std::min(room.height, random.between(kSmallestBox, 10))};
  const Point corner{margin + random.between(0, room.width - box.width),
                     margin + random.between(0, room.height - box.height)};
  Position position(variant.size, variant.rule);
  for (int tries = random.between(2, 8); tries > 0; --tries) {
    const Point point = corner + box.point(random.below(box.area()));
    if (is_legal(position, point)) position.play(point);
  }
  return position;
}

// The squares widen as the tournament rules of Renju have them.
void add_central_stones(Position& position, int stones, Random& random) {
  while (std::ssize(position.moves()) < stones) {
    const int reach = std::min(static_cast<int>(position.moves().size()), 3);
    const Point offset{random.between(-reach, reach), random.between(-reach, reach)};
    const Point point = position.size().centre() + offset;
    if (is_legal(position, point)) position.play(point);
  }
}

Score score_after(Searcher& searcher, const Position& position, std::uint64_t nodes) {
  Limits limits;
  limits.nodes = nodes;
  return searcher.search(position, limits).score();
}

// The bar drops by `slack` with each miss, so that a lopsided variant gets an opening too.
Opening draw_until_even(Searcher& searcher, Score slack, const std::function<Position()>& draw) {
  constexpr std::uint64_t kGlance = 150;
  for (Score tolerance = 120;; tolerance += slack) {
    const Position position = draw();
    if (std::abs(score_after(searcher, position, kGlance)) <= tolerance) return position.moves();
  }
}

std::optional<Opening> try_opening(Searcher& searcher, const OpeningsOptions& options,
                                   std::uint64_t attempt) {
  searcher.clear();
  Random random(scramble(options.seed) + attempt);
  Position position = scatter_stones(options.variant, options.margin, random);
  Limits limits;
  limits.nodes = options.nodes;
  const Balanced balanced = find_balance(searcher, position, 1, 0, limits);
  if (balanced.moves.empty() || std::abs(balanced.score) > options.tolerance) return std::nullopt;
  position.play(balanced.moves.front());
  if (std::abs(score_after(searcher, position, options.nodes)) > options.tolerance) {
    return std::nullopt;
  }
  return position.moves();
}

}  // namespace

Opening draw_rough_opening(Searcher& searcher, Variant variant, Random& random) {
  return draw_until_even(searcher, 10, [&] { return scatter_stones(variant, 0, random); });
}

Opening draw_central_opening(Searcher& searcher, Variant variant, Random& random) {
  constexpr int kFixedStones = 3;
  const int stones = random.chance(0.05) ? random.between(0, kFixedStones) : random.between(4, 6);
  Position start(variant.size, variant.rule);
  add_central_stones(start, std::min(stones, kFixedStones), random);
  if (stones <= kFixedStones) return start.moves();
  // The bar drops fast, since the openings that win for sure must be learnt too.
  return draw_until_even(searcher, 25, [&] {
    Position position = start;
    add_central_stones(position, stones, random);
    return position;
  });
}

std::uint64_t opening_key(Size size, const Opening& opening) {
  Position position(size);
  for (const Point move : opening) position.play(move);
  return hash_of(canonical_form(position).key);
}

std::vector<Opening> find_openings(const std::shared_ptr<const Model>& model,
                                   const OpeningsOptions& options,
                                   const std::function<void(std::size_t)>& on_progress) {
  const Size size = options.variant.size;
  if (std::min(size.width, size.height) - 2 * options.margin < kSmallestBox) {
    throw InputError(fmt::format("a margin of {} leaves too little of a {} board", options.margin,
                                 to_string(size)));
  }
  const std::uint64_t most_attempts = 100 * options.count;
  std::vector<std::unique_ptr<Searcher>> searchers;
  for (int i = 0; i < options.threads; ++i) {
    searchers.push_back(std::make_unique<Searcher>(model));
    searchers.back()->set_table_bytes(std::size_t{4} << 20);
  }
  std::mutex mutex;
  std::map<std::uint64_t, Opening> by_attempt;
  std::set<std::uint64_t> keys;
  for_each_in_parallel(most_attempts, options.threads, [&](std::uint64_t attempt, int thread) {
    const std::optional<Opening> opening = try_opening(*searchers[thread], options, attempt);
    const std::scoped_lock lock(mutex);
    if (opening) {
      by_attempt[attempt] = *opening;
      keys.insert(opening_key(size, *opening));
    }
    if (on_progress) on_progress(std::min(keys.size(), options.count));
    return keys.size() < options.count && !is_raised(options.stop);
  });

  std::vector<Opening> openings;
  for (const auto& [attempt, opening] : by_attempt) {
    if (openings.size() < options.count && keys.erase(opening_key(size, opening)) > 0) {
      openings.push_back(opening);
    }
  }
  return openings;
}

std::vector<Opening> read_openings(const std::filesystem::path& path, Variant variant) {
  const ReadOptions strictly{variant.rule, variant.size, std::nullopt, true};
  std::vector<Opening> openings;
  for (const GameRecord& game : read_record(read_file(path), path.string(), strictly).games) {
    const auto refuse = [&](std::string_view cause) {
      throw InputError(fmt::format("{}: opening {} {}", path.string(), openings.size() + 1, cause));
    };
    Opening opening;
    for (const RecordedMove& move : main_moves(game)) opening.push_back(move.point);
    const Position position = position_after(game);
    if (std::count(opening.begin(), opening.end(), kPass) > 0) refuse("has a pass");
    if (deciding_move(game) || judge(position).result) refuse("is a game that is already over");
    if (position != position_of(variant, opening)) refuse("is not just moves in turn");
    openings.push_back(opening);
  }
  return openings;
}

}  // namespace fivefold::lab
