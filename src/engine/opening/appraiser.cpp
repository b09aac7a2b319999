#include "engine/opening/appraiser.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/distinct_moves.h"
#include "game/canonical.h"
#include "game/notation.h"

namespace fivefold {
namespace {

using Task = OpeningStep::Task;

// No stone is quite even, and the other player gains the difference.
constexpr Score kCostOfLaying = 12;
// The best fourth move of a free game need not be the best against offers.
constexpr int kFourthMoves = 3;
constexpr int kStonesBeforeOffers = 4;

Score for_color(Color color, Score black_value) {
  return color == Color::kBlack ? black_value : -black_value;
}

int stone_count(const Game& game) {
  return game.position().size().area() - game.position().count(Stone::kEmpty);
}

int most_offers(const Game& game) {
  return game.offer_count() > 0 ? game.offer_count()
                                : std::min(game.most_declared(), Appraiser::kMostDeclared);
}

}  // namespace

bool lies_ahead(const Game& game, Task task) {
  if (!game.is_in_opening()) return false;
  const OpeningStep* end = game.step();
  for (const OpeningStep* step = end; step <= end; ++step) {
    if (step != game.step() && step->task == task) return true;
    end = std::max(end, step + std::max(step->alternative, step->is_last ? 0 : 1));
  }
  return false;
}

std::vector<Point> allowed_points(const Game& game) {
  const Position& position = game.position();
  const Square square = game.is_in_opening() ? game.step()->square : Square();
  std::vector<Point> points = position.points_with(Stone::kEmpty);
  std::erase_if(points, [&](Point point) { return !square.allows(point, position.size()); });
  return points;
}

Score Appraiser::value_for(Seat seat, const Game& game) {
  return for_color(game.color_of(seat), black_value(game));
}

const std::vector<Variation>& Appraiser::fifth_moves(const Game& game) {
  const Position& position = game.position();
  const std::vector<Point> empty = position.points_with(Stone::kEmpty);
  std::vector<Point> distinct = distinct_among(position, empty, local_twins_of);
  if (std::ssize(distinct) < most_offers(game))
    distinct = distinct_among(position, empty, twins_of);
  const bool may_vary = game.rule().kind == OpeningRule::Kind::kSoosyrv ||
                        game.rule().kind == OpeningRule::Kind::kYamaguchi;
  const int usual = may_vary ? std::min(game.most_declared(), kMostDeclared) : 0;
  // One ranking serves every number that is being considered.
  return rank(position, distinct, std::max(most_offers(game), usual));
}

const std::vector<Variation>& Appraiser::best_moves(const Game& game, int lines) {
  return rank(game.position(), distinct_among(game.position(), allowed_points(game), twins_of),
              lines);
}

Score Appraiser::black_value(const Game& game) {
  if (!game.is_in_opening())
    return for_color(game.position().turn(), best_moves(game, 1).front().score);
  if (game.is_at(Task::kPlace)) return value_of_placing(game);
  if (game.is_at(Task::kOffer)) return value_of_offering(game, game.offer_count());
  return game.is_at(Task::kPick) ? value_of_pick(game) : value_of_choice(game);
}

// Of a colour or of a number.
Score Appraiser::value_of_choice(const Game& game) {
  using enum Action::Kind;
  const Color holder = game.step()->holder;
  Score best = -kInfiniteScore;
  for (int count = 1; game.may(kDeclare) && count <= most_offers(game); ++count) {
    best = std::max(best, value_for(game.actor(), game.after({kDeclare, {}, count})));
  }
  if (game.may(kKeep)) best = std::abs(black_value(game.after({kKeep})));
  if (game.may(kOffer)) best = std::max(best, value_of_offering(game, game.offer_count()));
  return for_color(holder, best);
}

// Before a choice, an advantage is worth nothing, and a weaker stone can always give it up.
Score Appraiser::value_of_placing(const Game& game) {
  const Color holder = game.step()->holder;
  const bool lays_even = lies_ahead(game, Task::kChoose);
  const bool has_offers = lies_ahead(game, Task::kOffer);
  const bool has_free_hand =
      game.stones_due() > 1 || (has_offers && stone_count(game) + 1 < kStonesBeforeOffers);
  if (lays_even && has_free_hand) return for_color(holder, -kCostOfLaying);

  Score best = -kInfiniteScore;
  for (const Variation& line : best_moves(game, has_offers ? kFourthMoves : 1)) {
    const Game next = game.after(Action::place(line.moves.front()));
    const Score black = has_offers ? value_of_offering(next, most_offers(next))
                                   : for_color(game.position().turn(), line.score);
    best = std::max(best, for_color(holder, black));
  }
  return for_color(holder, lays_even ? std::min(best, -kCostOfLaying) : best);
}

Score Appraiser::value_of_offering(const Game& game, int count) {
  const std::vector<Variation>& lines = fifth_moves(game);
  return lines[std::min<std::size_t>(count, lines.size()) - 1].score;
}

Score Appraiser::value_of_pick(const Game& game) {
  Score worst = kInfiniteScore;
  for (const Point offer : game.offers()) {
    worst = std::min(worst, black_value(game.after({Action::Kind::kPick, {offer}})));
  }
  return worst;
}

const std::vector<Variation>& Appraiser::rank(const Position& position,
                                              const std::vector<Point>& allowed, int lines) {
  const auto [entry, is_new] = rankings_.try_emplace(
      fmt::format("{}/{}/{}", to_string(position.moves()), allowed.size(), lines));
  if (!is_new) return entry->second;
  Limits limits = each_;
  limits.start = Clock::now();
  limits.lines = lines;
  limits.excluded = position.points_with(Stone::kEmpty);
  std::erase_if(limits.excluded,
                [&](Point point) { return std::ranges::count(allowed, point) > 0; });
  Analysis analysis = searcher_.search(position, limits);
  nodes_ += analysis.nodes;
  entry->second = std::move(analysis.lines);
  return entry->second;
}

}  // namespace fivefold
