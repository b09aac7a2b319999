#include "book/proving/splitter.h"

#include <algorithm>
#include <map>

#include "base/packing.h"
#include "game/canonical.h"
#include "proof/checker.h"
#include "proof/plan_pool.h"
#include "solve/budget.h"

namespace fivefold::book {
namespace {

constexpr std::size_t kMostPlansTried = 16;
constexpr std::uint64_t kFirstPlansShare = 8;

// The far ones first, since their plans are simple and beat many others.
std::vector<Point> replies_in(const Replay& game) {
  const Position& position = game.position();
  std::vector<Point> stones = position.points_with(stone_of(opponent(position.turn())));
  std::vector<Point> replies = position.points_with(Stone::kEmpty);
  std::erase_if(replies, [&](Point point) { return !game.allows(point); });
  std::ranges::stable_sort(replies, std::greater(), [&](Point point) {
    int sum = 0;
    for (const Point stone : stones)
      sum += std::max(std::abs(point.x - stone.x), std::abs(point.y - stone.y));
    return sum;
  });
  if (position.rule() == Rule::kRenju) replies.insert(replies.begin(), kPass);
  return replies;
}

class Splitter {
 public:
  Splitter(const Position& position, Solver& solver, const SolveOptions& options)
      : winner_(opponent(position.turn())),
        solver_(solver),
        options_(options),
        game_(position),
        checker_(position, {pool_.nodes(), winner_, {}, [](std::uint64_t) {}}),
        split_{game_.position()} {}

  void learn_from(const PlannedSplit& relative) {
    model_ = pool_.nodes()[pool_.add(read_proof(relative.plans))];
    open_before_ = relative.split.open;
    resumes_ = Cursor(relative.split.position).key() == Cursor(split_.position).key();
  }

  PlannedSplit run(double piece_seconds) {
    const Clock::time_point start = Clock::now();
    SolveOptions clock = options_;
    clock.nodes.reset();
    split_.is_whole = true;
    for (const Point reply : replies_in(game_)) {
      game_.play(reply);
      const bool is_over = !game_.five_points(winner_).empty();
      const bool is_new = !is_over && !was_settled(reply);
      const std::optional<int> plan = is_over  ? std::nullopt
                                      : is_new ? find_plan(reply)
                                               : listed_plan(reply);
      if (plan) answers_.push_back({reply, *plan, !game_.five_points(opponent(winner_)).empty()});
      game_.undo();
      const bool was_cut = is_new && solve::Budget(clock).is_spent();
      if (!plan && !is_over && !was_cut) split_.open.push_back(reply);
      if (plan) bring_forward(*plan);
      const double spent = std::chrono::duration<double>(Clock::now() - start).count();
      split_.is_whole = !was_cut && !(is_new && spent >= piece_seconds);
      if (!split_.is_whole) break;
    }
    Proof plans{split_.position, winner_, {}};
    pool_.fill(plans, pool_.add(root()));
    return {split_, packed(write_proof(plans), Packing::kQuick)};
  }

 private:
  struct Answer {
    Point reply;
    int plan;
    bool is_four;  // Unless it is listed, a four is only blocked.
  };

  [[nodiscard]] bool was_open(Point reply) const {
    return std::ranges::count(open_before_, reply) > 0;
  }

  [[nodiscard]] std::optional<int> listed_plan(Point reply) const {
    const auto listed = std::ranges::find(model_.replies, reply, &ProofNode::Reply::point);
    return listed == model_.replies.end() ? std::nullopt : std::optional(listed->node);
  }

  // Checking those again could take longer than a piece, which would then never get further.
  [[nodiscard]] bool was_settled(Point reply) const {
    return resumes_ && (was_open(reply) || listed_plan(reply));
  }

  void bring_forward(int plan) {
    std::erase(recent_, plan);
    recent_.insert(recent_.begin(), plan);
  }

  std::optional<int> find_plan(Point reply) {
    const auto is_open = [&](Point twin) { return std::ranges::count(split_.open, twin) > 0; };
    if (reply != kPass && std::ranges::any_of(twins_of(split_.position, reply), is_open))
      return std::nullopt;
    std::vector<int> plans(
        recent_.begin(),
        recent_.begin() + std::min<std::ptrdiff_t>(std::ssize(recent_), kMostPlansTried));
    const std::optional<int> listed = listed_plan(reply);
    if (const std::optional<int> known = listed ? listed : model_.otherwise;
        known && !was_open(reply)) {
      std::erase(plans, *known);
      plans.insert(plans.begin(), *known);
    }
    const auto working =
        std::ranges::find_if(plans, [&](int plan) { return checker_.holds_after(reply, plan); });
    return working != plans.end() ? *working : solved(was_open(reply));
  }

  std::optional<int> solved(bool is_unlikely) {
    SolveOptions options = options_;
    // The first plan beats most of the far replies, which would each need a split without it.
    const bool is_first = answers_.empty() && split_.open.empty();
    const std::uint64_t nodes = options.nodes.value_or(0);
    options.nodes = is_unlikely ? nodes / 4 : is_first ? nodes * kFirstPlansShare : nodes;
    const std::optional<Proof> proof = solver_.find_win(game_.position(), options);
    return proof ? std::optional(pool_.add(*proof)) : std::nullopt;
  }

  // An unfinished split lists every reply that it has beaten.
  [[nodiscard]] ProofNode root() const {
    std::map<int, int> uses;
    for (const Answer& answer : answers_) ++uses[answer.plan];
    ProofNode node;
    if (split_.is_whole && !uses.empty())
      node.otherwise =
          std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
    for (const auto& [reply, plan, is_four] : answers_) {
      if (is_four || plan != node.otherwise) node.replies.push_back({reply, plan});
    }
    return node;
  }

  Color winner_;
  Solver& solver_;
  const SolveOptions& options_;
  Replay game_;
  PlanPool pool_;
  Checker checker_;
  Split split_;
  ProofNode model_;  // The relative's root.
  std::vector<Point> open_before_;
  bool resumes_ = false;     // The relative is this split, unfinished.
  std::vector<int> recent_;  // The plan that worked last comes first.
  std::vector<Answer> answers_;
};

}  // namespace

PlannedSplit split_replies(const Position& position, const std::optional<PlannedSplit>& relative,
                           Solver& solver, const SolveOptions& options, double piece_seconds) {
  Splitter splitter(position, solver, options);
  if (relative) splitter.learn_from(*relative);
  return splitter.run(piece_seconds);
}

}  // namespace fivefold::book
