#include "book/growing.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/parallel.h"
#include "book/values.h"
#include "engine/engine.h"
#include "game/fouls.h"

namespace fivefold::book {
namespace {

struct Leaf {
  Cursor cursor;
  std::vector<Point> stored;  // Its moves that have scores.
  Analysis analysis = {};
};

// A stored cost is exact, so following the cheapest choice first finds the leaves in order.
std::vector<Leaf> cheapest_leaves(Book& book, const Cursor& root, std::size_t count) {
  struct Step {
    Cursor cursor;
    int spent;
    std::optional<std::vector<Point>> stored = std::nullopt;  // If this position itself is meant.
  };
  const Transaction snapshot = book.reading();
  std::multimap<int, Step> open{{0, {root, 0}}};
  std::set<Key> seen;
  std::vector<Leaf> leaves;
  while (!open.empty() && leaves.size() < count) {
    Step step = std::move(open.extract(open.begin()).mapped());
    if (step.stored) leaves.push_back({step.cursor, *step.stored});
    if (step.stored || !seen.insert(step.cursor.key()).second) continue;

    const Note note = book.note(step.cursor.key()).value_or(Note());
    const Score best = note.has_own_score() ? note.score.value_or(0) : 0;
    if (is_decided(best)) continue;
    std::vector<Point> stored;
    for (const auto& [move, score, cost] : valued_moves(book, step.cursor)) {
      stored.push_back(move);
      if (!cost || !note.has_own_score()) continue;
      Step next{step.cursor, step.spent + cost_of_choice(best, score)};
      next.cursor.play(move);
      open.emplace(next.spent + *cost, next);
    }
    if (const std::optional<Score> rest = note.has_own_score() ? note.rest : 0;
        rest && !is_decided(*rest)) {
      open.emplace(step.spent + cost_of_choice(best, *rest), Step{step.cursor, 0, stored});
    }
  }
  return leaves;
}

void store(Book& book, Leaf& leaf) {
  std::vector<Variation>& lines = leaf.analysis.lines;
  // The search drops its exclusions when they leave it no move.
  std::erase_if(lines, [&](const Variation& line) {
    return std::ranges::count(leaf.stored, line.moves.front()) > 0 ||
           !is_legal(leaf.cursor.position(), line.moves.front());
  });
  if (!lines.empty()) store_line(book, leaf.cursor, lines.front(), leaf.analysis);
  Note note = book.note(leaf.cursor.key()).value_or(Note());
  if (!note.has_own_score()) note.score = 0;
  note.nodes += static_cast<std::int64_t>(leaf.analysis.nodes) + 1;
  note.depth = std::max(note.depth, leaf.analysis.depth);
  note.rest = lines.size() > 1 ? std::optional(lines[1].score) : std::nullopt;
  book.put(leaf.cursor.key(), note);
  back_up(book, leaf.cursor);
}

void describe(Book& book, const Cursor& root, Growth& growth) {
  const Transaction snapshot = book.reading();
  const std::vector<ValuedMove> moves = valued_moves(book, root);
  if (!moves.empty()) growth.best = std::ranges::max(moves, {}, &ValuedMove::score).move;
  growth.score = book.note(root.key()).value_or(Note()).score;
}

}  // namespace

Growth grow(Book& book, const Position& root, const GrowOptions& options) {
  book.require_for(root);
  require_playable(root.size());
  Limits limits;
  limits.move_seconds = options.seconds;
  limits.keeps_reserve = false;
  limits.nodes = options.nodes;
  limits.stop = options.stop;
  limits.lines = 2;
  const auto spent = [&] {
    return std::chrono::duration<double>(Clock::now() - limits.start).count();
  };
  const auto count_positions = [&] {
    return book.database().number("SELECT count(*) FROM notes WHERE nodes > 0");
  };

  std::vector<std::unique_ptr<Engine>> engines;
  while (std::ssize(engines) < options.threads)
    engines.push_back(std::make_unique<Engine>(options.model));
  ThreadGroup threads(options.threads);
  const Cursor start(root);
  Growth growth{count_positions()};
  for (bool is_over = false; !is_over;) {
    std::vector<Leaf> leaves = cheapest_leaves(book, start, engines.size());
    threads.for_each(leaves.size(), [&](std::size_t index, int thread) {
      Limits own = limits;
      own.excluded = leaves[index].stored;
      leaves[index].analysis = engines[thread]->analyze(leaves[index].cursor.position(), own);
      return true;
    });
    const auto is_cut_short = [&](const Leaf& leaf) {
      return leaf.analysis.nodes < options.nodes / 2 && !is_decided(leaf.analysis.score());
    };
    is_over = leaves.empty() || is_raised(options.stop) ||
              (options.seconds && spent() >= *options.seconds);
    if (is_over && growth.searches > 0) std::erase_if(leaves, is_cut_short);

    Transaction transaction = book.writing();
    if (growth.searches == 0) book.include_line(root);
    for (Leaf& leaf : leaves) store(book, leaf);
    transaction.commit();
    growth.searches += std::ssize(leaves);
    growth.positions = is_over ? count_positions() : growth.positions + std::ssize(leaves);
    growth.seconds = spent();
    describe(book, start, growth);
    if (options.on_progress) options.on_progress(growth);
  }
  return growth;
}

}  // namespace fivefold::book
