#include "lab/match/match.h"

#include <fmt/core.h>

#include <mutex>

#include "base/parallel.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold::lab {
namespace {

void require_in_time(const Budget& budget, double seconds, double grace) {
  for (const std::optional<double>& limit : {budget.move_seconds, budget.clock_seconds}) {
    if (limit && seconds > *limit + grace) {
      throw Forfeit(fmt::format("took {:.2f} s for a move with {:.2f} s allowed", seconds, *limit));
    }
  }
}

void require_legal(const Position& position, Point move) {
  if (is_legal(position, move)) return;
  const char* cause = !position.size().contains(move) ? "off the board"
                      : position.is_empty(move)       ? "forbidden"
                                                      : "occupied";
  throw Forfeit(fmt::format("played {}, which is {}", to_string(move), cause));
}

}  // namespace

MatchGame play_game(const MatchRules& rules, const Opening& opening,
                    const std::array<Player*, 2>& players, Color first_plays) {
  MatchGame game{position_of(rules.variant, opening), first_plays, Result::kDraw, {}};
  Position& position = game.end;
  game.opening_moves = position.moves().size();
  std::array<Budget, 2> budgets = rules.budgets;
  const auto most_stones =
      static_cast<std::size_t>(std::min(rules.draw_after, position.size().area()));
  int seat = 0;
  const auto timed = [&](const auto& choose) {
    const Clock::time_point start = Clock::now();
    auto chosen = choose();
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    game.seconds[seat] += seconds;
    ++game.moves[seat];
    require_in_time(budgets[seat], seconds, rules.grace_seconds);
    if (std::optional<double>& clock = budgets[seat].clock_seconds) *clock -= seconds;
    return chosen;
  };
  try {
    for (; seat < 2; ++seat) players[seat]->start_game(rules.variant, budgets[seat]);
    const Seat first = first_plays == Color::kBlack ? Seat::kFirst : Seat::kSecond;
    if (!rules.opening_rule.is_free()) game.negotiated.emplace(position, rules.opening_rule);
    for (std::optional<Game>& made = game.negotiated; made && made->is_in_opening();) {
      seat = made->actor() == first ? 0 : 1;
      const auto choose = [&] {
        return players[seat]->choose_actions(*made, budgets[seat], rules.opening_seed);
      };
      for (const Action& action : timed(choose)) made->act(action);
      position = made->position();
      game.first_plays = made->color_of(first);
    }
    while (position.moves().size() < most_stones) {
      const Color mover = position.turn();
      seat = mover == game.first_plays ? 0 : 1;
      const Point move = timed([&] { return players[seat]->choose_move(position, budgets[seat]); });
      require_legal(position, move);
      const bool wins = !winning_run_through(position, move, mover).empty();
      position.play(move);
      if (wins) {
        game.result = win_for(mover);
        break;
      }
    }
  } catch (const Forfeit& forfeit) {
    game.result = win_for(seat == 0 ? opponent(game.first_plays) : game.first_plays);
    game.forfeit = forfeit.what();
  }
  return game;
}

Opening opening_of_pair(const MatchOptions& options, int pair) {
  const Variant variant = options.variant_of(pair);
  if (!options.rules.opening_rule.is_free()) return {};
  if (options.openings.empty()) {
    Searcher searcher;
    searcher.set_table_bytes(0);
    Random random(~scramble(options.seed) + pair);  // Apart from self-play's openings.
    return draw_rough_opening(searcher, variant, random);
  }
  const auto count = static_cast<int>(options.openings.size());
  Opening opening = options.openings[pair % count];
  const int symmetry = pair / count % symmetry_count(variant.size);
  for (Point& move : opening) move = transformed(move, variant.size, symmetry);
  return opening;
}

MatchResult play_match(const MatchOptions& options, const std::array<PlayerFactory, 2>& factories,
                       const std::function<void(int, const MatchResult&)>& on_pair) {
  std::vector<std::array<std::unique_ptr<Player>, 2>> tables(options.threads);
  MatchResult result;
  std::mutex mutex;
  for_each_in_parallel(options.pairs, options.threads, [&](int pair, int thread) {
    if (is_raised(options.stop)) return false;
    if (options.is_left_out && options.is_left_out(pair)) return true;
    auto& [first, second] = tables[thread];
    if (!first) tables[thread] = {factories[0](), factories[1]()};
    const Opening opening = opening_of_pair(options, pair);
    MatchRules rules = options.rules;
    rules.variant = options.variant_of(pair);
    rules.opening_seed = scramble(scramble(options.seed) + pair);
    const std::array games{play_game(rules, opening, {first.get(), second.get()}, Color::kBlack),
                           play_game(rules, opening, {first.get(), second.get()}, Color::kWhite)};

    const std::scoped_lock lock(mutex);
    // A stop makes protocol engines forfeit, so a pair that it cut into is not counted.
    if (result.sprt_verdict || is_raised(options.stop)) return false;
    result.games.insert(result.games.end(), games.begin(), games.end());
    result.pairs.add(games[0].half_points() + games[1].half_points());
    if (options.sprt) result.sprt_verdict = options.sprt->verdict(result.pairs);
    if (on_pair) on_pair(pair, result);
    return !result.sprt_verdict;
  });
  return result;
}

}  // namespace fivefold::lab
