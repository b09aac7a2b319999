#include "book/proving/graph.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "proof/replay.h"

namespace fivefold::book {
namespace {

constexpr double kEndless = 1e30;
// Another move must seem this many times cheaper before it is looked for, or takes over from one
// that has been split.
constexpr double kLoyalty = 4;

// About how many positions must be split below a move with this score.
double cost_of(Score score) {
  constexpr Score kSure = 2000;
  constexpr double kScorePerNat = 150;
  return is_loss(score) ? kEndless : std::exp(std::max(kSure - score, 0) / kScorePerNat);
}

Position after_move(Position position, Point move) {
  position.play(move);
  position.set_turn(position.turn());
  return position;
}

// The winner's stones matter more, since the plans are made of them.
int distance_between(const Position& one, const Position& other, Stone winners, int most) {
  int distance = 0;
  for (int y = 0; y < one.size().height && distance < most; ++y) {
    for (int x = 0; x < one.size().width; ++x) {
      const Stone a = one.at({x, y});
      const Stone b = other.at({x, y});
      if (a != b) distance += a == winners || b == winners ? 3 : 1;
    }
  }
  return distance;
}

}  // namespace

Point turned(Point point, const ProofPlace& from, const Position& to) {
  return Cursor(to).unstored(Cursor(from.position).stored(point));
}

ProofGraph::ProofGraph(Book& book, const Position& root, Color winner)
    : books_{&book}, start_(root), winner_(winner) {
  start_.set_turn(root.turn());
  root_ = &place_of(start_, nullptr);
  goals_ = {root_};
}

ProofPlace& ProofGraph::place_of(const Position& position, const ProofPlace* parent) {
  const Cursor cursor(position);
  const auto [entry, is_new] =
      places_.try_emplace(cursor.key(), ProofPlace{position, cursor.key()});
  ProofPlace& place = entry->second;
  if (!is_new) return place;
  place.parent = parent;
  if (parent != nullptr) place.score = parent->score;
  place.is_closed =
      position.count(Stone::kEmpty) == 0 ||
      (position.turn() != winner_ && !Replay(position).five_points(position.turn()).empty());
  for (Book* book : books_) read_into(place, *book);
  return place;
}

void ProofGraph::read_into(ProofPlace& place, Book& book) {
  if (place.position.turn() == winner_) {
    for (const auto& [move, score] : attacks_at(book, Cursor(place.position)))
      link(place, move, score);
  } else if (const std::optional<Split> split = split_at(book, place.key, opponent(winner_))) {
    take_split(place, *split);
  }
}

void ProofGraph::link(ProofPlace& place, Point move, Score score) {
  if (std::ranges::count(place.moves, move, &ProofPlace::Move::point) > 0) return;
  place.moves.push_back({move, &place_of(after_move(place.position, move), &place), score});
  if (place.position.turn() != winner_) return;
  place.moves.back().after->score = score;
  if (place.moves.size() == 1) place.score = score;
  if (is_loss(score)) place.is_closed = true;
}

void ProofGraph::take_split(ProofPlace& place, const Split& split) {
  if (place.is_split) return;
  place.position = split.position;
  place.is_split = split.is_whole;
  if (!split.is_whole) return;
  splits_.push_back(&place);
  for (const Point reply : split.open) link(place, reply);
}

void ProofGraph::narrow_to(Shard shard, Book& book) {
  std::vector<ProofPlace*> open;
  for (ProofPlace* job : survey()) {
    // With the winner's choice, which the work may overturn.
    const bool has_choice = job->position.turn() != winner_ && job->parent != nullptr;
    ProofPlace* goal = has_choice ? &places_.at(job->parent->key) : job;
    if (std::ranges::count(open, goal) == 0) open.push_back(goal);
  }
  goals_.clear();
  for (std::size_t i = 0; i < open.size(); ++i) {
    if (shard.holds(i)) goals_.push_back(open[i]);
  }
  books_.insert(books_.begin(), &book);
  std::vector<ProofPlace*> known;
  for (auto& [key, place] : places_) known.push_back(&place);
  for (ProofPlace* place : known) read_into(*place, book);
}

std::vector<ProofPlace*> ProofGraph::survey() {
  ++surveys_;
  for (ProofPlace* goal : goals_) appraise(*goal);
  ++surveys_;
  std::vector<ProofPlace*> jobs;
  for (ProofPlace* goal : goals_) collect(*goal, jobs);
  // A new reply may hold a surprise, and is quick to judge.
  std::ranges::stable_sort(jobs, {}, [&](const ProofPlace* job) {
    return std::pair(job->position.turn() != winner_, -job->cost);
  });
  return jobs;
}

void ProofGraph::appraise(ProofPlace& place) {
  if (place.is_proved || std::exchange(place.survey, surveys_) == surveys_) return;
  for (const ProofPlace::Move& move : place.moves) appraise(*move.after);
  if (place.position.turn() == winner_) {
    choose(place);
  } else if (place.is_split) {
    place.cost = 0;
    place.is_proved = true;
    for (const ProofPlace::Move& reply : place.moves) {
      if (reply.after->is_proved) continue;
      place.is_proved = false;
      place.cost += reply.after->cost;
    }
  } else {
    place.cost = place.is_closed ? kEndless : cost_of(place.score);
  }
  if (!place.is_proved) return;
  newly_proved_.push_back(&place);
  ++proved_count_;
}

void ProofGraph::choose(ProofPlace& place) {
  place.chosen.reset();
  double least = kEndless;
  double untried = 1;
  for (std::size_t i = 0; i < place.moves.size() && !place.is_proved; ++i) {
    const ProofPlace& after = *place.moves[i].after;
    untried = std::max(untried, cost_of(place.moves[i].score));
    place.is_proved = after.is_proved;
    const double burden = after.is_split ? after.cost : after.cost * kLoyalty;
    if (!after.is_proved && (burden >= least || after.cost >= kEndless)) continue;
    least = burden;
    place.chosen = i;
  }
  const bool looks_further = !place.is_closed && least > untried * kLoyalty * kLoyalty;
  if (!place.is_proved && looks_further) place.chosen.reset();
  place.cost = place.chosen      ? place.moves[*place.chosen].after->cost
               : place.is_closed ? kEndless
                                 : untried * (place.moves.empty() ? 1 : kLoyalty * kLoyalty);
}

void ProofGraph::collect(ProofPlace& place, std::vector<ProofPlace*>& jobs) {
  if (place.is_proved || std::exchange(place.survey, surveys_) == surveys_) return;
  if (place.chosen) return collect(*place.moves[*place.chosen].after, jobs);
  if (place.is_split) {
    for (const ProofPlace::Move& reply : place.moves) collect(*reply.after, jobs);
  } else if (!place.is_closed) {
    jobs.push_back(&place);
  }
}

void ProofGraph::mark_proved() {
  Book& book = *books_.front();
  for (const ProofPlace* place : std::exchange(newly_proved_, {})) {
    Note note = book.note(place->key).value_or(Note());
    const int result = place->position.turn() == winner_ ? 1 : -1;
    if (std::exchange(note.proved, result) != result) book.put(place->key, note);
  }
}

std::vector<Point> ProofGraph::line_to(const ProofPlace& place) const {
  if (place.parent == nullptr) return {};
  std::vector<Point> line = line_to(*place.parent);
  Position position = start_;
  for (const Point move : line) position.play(move);
  const auto move = std::ranges::find(place.parent->moves, &place, &ProofPlace::Move::after);
  line.push_back(turned(move->point, *place.parent, position));
  return line;
}

std::optional<PlannedSplit> ProofGraph::stored_split(Key key) const {
  std::optional<PlannedSplit> found;
  for (Book* book : books_) {
    const std::optional<Split> split = split_at(*book, key, opponent(winner_));
    if (split && (!found || (split->is_whole && !found->split.is_whole)))
      found = {*split, plans_at(*book, key)};
  }
  return found;
}

std::optional<PlannedSplit> ProofGraph::relative_of(const ProofPlace& place) const {
  if (std::optional<PlannedSplit> own = stored_split(place.key)) return own;
  int least = 11;
  const ProofPlace* nearest = nullptr;
  for (auto other = splits_.rbegin(); other != splits_.rend(); ++other) {
    const int distance =
        distance_between(place.position, (*other)->position, stone_of(winner_), least);
    if (distance < least) nearest = *other;
    least = std::min(least, distance);
  }
  return nearest == nullptr ? std::nullopt : stored_split(nearest->key);
}

void ProofGraph::add(ProofPlace& place, const std::optional<Attack>& attack) {
  if (!attack) {
    place.is_closed = true;
    return;
  }
  put_attack(*books_.front(), Cursor(place.position), *attack);
  link(place, attack->move, attack->score);
}

void ProofGraph::add(ProofPlace& place, const PlannedSplit& found) {
  put_split(*books_.front(), found.split, found.plans);
  take_split(place, found.split);
}

}  // namespace fivefold::book
