#include "book/proving/prover.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>

#include "base/parallel.h"
#include "book/proving/assembly.h"
#include "book/values.h"
#include "engine/engine.h"
#include "game/canonical.h"
#include "game/fouls.h"

namespace fivefold::book {
namespace {

constexpr std::size_t kHardestLines = 5;
constexpr std::size_t kSolverBytes = std::size_t{256} << 20;

struct ProofWorker {
  explicit ProofWorker(const std::shared_ptr<const Model>& model) : engine(model), solver(model) {
    solver.set_memory_bytes(kSolverBytes);
  }

  Engine engine;
  Solver solver;
};

class Prover {
 public:
  Prover(Book& book, const Position& root, const ProveOptions& options)
      : book_(book), root_(root), options_(options) {
    while (std::ssize(workers_) < options.threads)
      workers_.push_back(std::make_unique<ProofWorker>(options.model));
  }

  ProofStatus run() {
    Book& base = options_.base != nullptr ? *options_.base : book_;
    const std::optional<Color> begun = side_with_work(base);
    if (!begun) {
      if (std::optional<ProofStatus> quick = solved_at_once()) return std::move(*quick);
    }
    ProofGraph graph(base, root_, begun ? *begun : favoured_side());
    if (options_.base != nullptr) graph.narrow_to(options_.shard, book_);
    store(graph, [&] { book_.include_line(root_); });
    ThreadGroup(options_.threads).run([&](int thread) { work(graph, *workers_[thread]); });

    if (graph.root().is_proved && root_.turn() != graph.winner()) keep_winning_move();
    ProofStatus status = status_of(graph);
    if (graph.root().is_proved && options_.wants_proof) status.proof = assemble_proof(graph);
    return status;
  }

 private:
  [[nodiscard]] double spent() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }
  [[nodiscard]] bool must_end() const {
    return is_raised(options_.stop) || (options_.seconds && spent() >= *options_.seconds);
  }

  [[nodiscard]] SolveOptions solving(std::uint64_t nodes) const {
    SolveOptions options;
    options.start = start_;
    options.seconds = options_.seconds;
    options.nodes = nodes;
    options.stop = options_.stop;
    return options;
  }

  [[nodiscard]] Limits searching(std::uint64_t nodes) const {
    Limits limits;
    limits.start = start_;
    limits.move_seconds = options_.seconds;
    limits.keeps_reserve = false;
    limits.nodes = nodes;
    limits.stop = options_.stop;
    return limits;
  }

  // Work on both sides' wins is in doubt, and the engine then decides.
  [[nodiscard]] std::optional<Color> side_with_work(Book& book) const {
    const Cursor cursor(root_);
    const bool attacks = !attacks_at(book, cursor).empty();
    if (attacks == split_at(book, cursor.key(), root_.turn()).has_value()) return std::nullopt;
    return attacks ? root_.turn() : opponent(root_.turn());
  }

  [[nodiscard]] Color favoured_side() const {
    const Score score = workers_.front()->engine.analyze(root_, searching(options_.nodes)).score();
    return score >= 0 ? root_.turn() : opponent(root_.turn());
  }

  // A later proof from further up then takes the move that led here.
  void keep_winning_move() {
    if (root_.moves().empty() || root_.moves().back() == kPass) return;
    Position before = root_;
    before.undo();
    Transaction transaction = book_.writing();
    put_attack(book_, Cursor(before), {root_.moves().back(), win_in(before.count(Stone::kEmpty))});
    transaction.commit();
  }

  // It is also the only way to a draw.
  std::optional<ProofStatus> solved_at_once() {
    Solution solution = workers_.front()->solver.solve(root_, solving(3 * options_.nodes));
    if (solution.outcome == Outcome::kUnknown) return std::nullopt;
    keep_proof(book_, root_, solution);
    return ProofStatus{solution.outcome, 1, 0, {}, spent(), std::move(solution.proof)};
  }

  // A poor move costs a whole tree, so the search goes on until it is sure, or has had its share.
  [[nodiscard]] std::optional<Attack> find_attack(const Position& position,
                                                  const std::vector<Point>& tried,
                                                  Engine& engine) const {
    std::optional<Attack> attack;
    const int stones = position.size().area() - position.count(Stone::kEmpty);
    const std::uint64_t least = options_.nodes / 12 + 1;
    const std::uint64_t most = least * (stones <= 2 ? 256 : stones <= 6 ? 64 : 16);
    // The surer it is, the less there is to gain.
    constexpr Score kSure = 1900;
    constexpr Score kSurerPerRound = 250;
    Score enough = stones <= 6 ? kSure + kSurerPerRound : kSure;
    for (std::uint64_t nodes = least; nodes <= most; nodes *= 4) {
      Limits limits = searching(nodes);
      limits.excluded = tried;
      const Analysis analysis = engine.analyze(position, limits);
      attack = {analysis.best_move(), analysis.score()};
      if (attack->score >= enough || is_loss(attack->score)) break;
      enough -= kSurerPerRound;
    }
    // The search drops its exclusions when they leave it no move.
    const bool is_new =
        attack && std::ranges::count(tried, attack->move) == 0 && is_legal(position, attack->move);
    return is_new ? attack : std::nullopt;
  }

  template <typename Change>
  void store(ProofGraph& graph, Change change) {
    Transaction transaction = book_.writing();
    change();
    jobs_ = graph.survey();
    graph.mark_proved();
    transaction.commit();
    if (options_.on_progress && spent() >= next_report_) {
      next_report_ = spent() + 0.2;
      options_.on_progress(status_of(graph));
    }
  }

  void work(ProofGraph& graph, ProofWorker& worker) {
    std::unique_lock lock(mutex_);
    try {
      while (!jobs_.empty() && !has_failed_ && !must_end()) {
        const auto job = std::ranges::find(jobs_, false, &ProofPlace::is_busy);
        if (job == jobs_.end()) {
          changed_.wait(lock);
          continue;
        }
        ProofPlace& place = **job;
        place.is_busy = true;
        place.position.turn() == graph.winner() ? attack(graph, place, worker, lock)
                                                : split(graph, place, worker, lock);
        place.is_busy = false;
        changed_.notify_all();
      }
    } catch (...) {
      if (!lock) lock.lock();
      has_failed_ = true;
      changed_.notify_all();
      throw;
    }
  }

  void attack(ProofGraph& graph, ProofPlace& place, ProofWorker& worker,
              std::unique_lock<std::mutex>& lock) {
    std::vector<Point> tried;
    for (const ProofPlace::Move& move : place.moves) {
      tried.push_back(move.point);
      for (const Point twin : twins_of(place.position, move.point)) tried.push_back(twin);
    }
    lock.unlock();
    const std::optional<Attack> found = find_attack(place.position, tried, worker.engine);
    lock.lock();
    if (!must_end()) store(graph, [&] { graph.add(place, found); });
  }

  void split(ProofGraph& graph, ProofPlace& place, ProofWorker& worker,
             std::unique_lock<std::mutex>& lock) {
    const std::optional<PlannedSplit> relative = graph.relative_of(place);
    // In pieces, so that a kill loses little.
    constexpr double kPieceSeconds = 30;
    lock.unlock();
    const PlannedSplit found = split_replies(place.position, relative, worker.solver,
                                             solving(options_.nodes), kPieceSeconds);
    lock.lock();
    store(graph, [&] { graph.add(place, found); });
  }

  [[nodiscard]] ProofStatus status_of(const ProofGraph& graph) const {
    ProofStatus status{Outcome::kUnknown, graph.proved_count(), std::ssize(jobs_), {}, spent()};
    if (graph.root().is_proved)
      status.outcome = graph.winner() == root_.turn() ? Outcome::kWin : Outcome::kLoss;
    std::vector<ProofPlace*> hardest(std::min(jobs_.size(), kHardestLines));
    std::ranges::partial_sort_copy(jobs_, hardest, std::greater(), &ProofPlace::cost,
                                   &ProofPlace::cost);
    for (const ProofPlace* place : hardest)
      status.hardest.push_back({graph.line_to(*place), place->score});
    return status;
  }

  Book& book_;
  const Position& root_;
  const ProveOptions& options_;
  const Clock::time_point start_ = Clock::now();
  std::vector<std::unique_ptr<ProofWorker>> workers_;

  std::mutex mutex_;  // For the graph, the books and all that follows.
  std::condition_variable changed_;
  std::vector<ProofPlace*> jobs_;
  bool has_failed_ = false;
  double next_report_ = 0;
};

}  // namespace

ProofStatus prove(Book& book, const Position& root, const ProveOptions& options) {
  book.require_for(root);
  if (options.base != nullptr) options.base->require_for(root);
  require_playable(root.size());
  return Prover(book, root, options).run();
}

}  // namespace fivefold::book
