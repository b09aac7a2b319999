#include "proof/verifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>
#include <unordered_set>
#include <utility>

#include "game/notation.h"
#include "game/referee.h"
#include "proof/replay.h"

namespace fivefold {
namespace {

constexpr std::uint64_t kStepsPerReport = 1 << 20;
constexpr std::uint64_t kStepsPerTrialStone = 8;
constexpr int kPointsPerStep = 16;  // When a board or a list is only read.
constexpr std::size_t kMaxRememberedBytes = std::size_t{256} << 20;

// Ends the check and leaves the board at the place where the proof breaks.
struct Refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Every call returns only if the winner wins from the position on the board, and leaves that
// position as it was. Each round of calls adds a stone, so the board's area bounds the recursion.
class Verifier {
 public:
  Verifier(const Proof& proof, const VerifyOptions& options)
      : proof_(proof), options_(options), game_(proof.position) {}

  Verification run() {
    try {
      require_game_in_progress();
      const ProofNode& root = proof_.nodes.front();
      root.move ? attack(*root.move, 0) : defend(0);
      return {true, "", {}, steps_};
    } catch (const Refusal& refusal) {
      return {false, refusal.what(), position().moves(), steps_};
    }
  }

 private:
  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] Color winner() const { return proof_.winner; }
  [[nodiscard]] Color loser() const { return opponent(proof_.winner); }

  void require_game_in_progress() const {
    for (const Color color : kColors) {
      if (!find_winning_run(position(), color).empty()) {
        throw Refusal(to_string(color) + " already has a five");
      }
    }
  }

  // The winner plays `move`, and `node` must then answer every reply.
  void attack(Point move, int node) {
    if (!allows(move)) {
      throw Refusal(fmt::format("{} cannot play {}, which is {}", to_string(winner()),
                                to_string(move),
                                position().is_empty(move) ? "forbidden" : "occupied"));
    }
    const std::span<const Point> fives = game_.five_points(winner());
    if (std::find(fives.begin(), fives.end(), move) != fives.end()) return;
    play(move);
    defend(node);
    game_.undo();
  }

  // The loser is to move.
  void defend(int node) {
    if (const auto fives = game_.five_points(loser()); !fives.empty()) {
      throw Refusal(fmt::format("{} makes five at {}", to_string(loser()), to_string(fives[0])));
    }
    if (const auto fives = game_.five_points(winner()); !fives.empty()) {
      try_blocks(fives[0], node);
    } else {
      try_all_replies(node);
    }
  }

  // A five is stopped only on its own point or, in Caro, by a cap at an end of its run.
  void try_blocks(Point five_point, int node) {
    try_reply(five_point, node);
    if (!is_caro(position().rule())) return;
    const std::vector<Point> run = winning_run_through(position(), five_point, winner());
    const Point step = run[1] - run[0];
    try_reply(run.front() - step, node);
    try_reply(run.back() + step, node);
  }

  void try_all_replies(int node) {
    spend(position().size().area() / kPointsPerStep);
    std::string key = key_of(node);
    if (verified_.contains(key)) return;
    const std::vector<Point> empty = position().points_with(Stone::kEmpty);
    if (empty.empty()) throw Refusal("the board is full, which is a draw");
    for (const Point point : empty) try_reply(point, node);
    if (position().rule() == Rule::kRenju) try_reply(kPass, node);
    remember(std::move(key));
  }

  void try_reply(Point reply, int node) {
    if (reply != kPass && !allows(reply)) return;
    play(reply);
    if (game_.five_points(winner()).empty()) answer(reply, node);
    game_.undo();
  }

  void answer(Point reply, int node) {
    const ProofNode& current = proof_.nodes[node];
    spend(current.replies.size() / kPointsPerStep);
    for (const auto& [point, next] : current.replies) {
      if (point == reply) return follow(next);
    }
    if (const auto fives = game_.five_points(loser()); fives.size() == 1) {
      return attack(fives.front(), node);
    }
    if (!current.otherwise) throw Refusal("the proof has no answer to " + to_string(reply));
    follow(*current.otherwise);
  }

  void follow(int node) { attack(proof_.nodes[node].move.value_or(kPass), node); }

  bool allows(Point point) {
    return game_.allows(point, [this](int stones) { spend(kStepsPerTrialStone * stones); });
  }

  void play(Point move) {
    spend(1);
    game_.play(move);
  }

  void spend(std::uint64_t steps) {
    steps_ += steps;
    if (steps_ > options_.max_steps) {
      throw Refusal(
          fmt::format("the check needs more than its limit of {} steps", options_.max_steps));
    }
    if (steps_ % kStepsPerReport >= steps) return;
    if (options_.on_progress) options_.on_progress(steps_);
    if (options_.stop != nullptr && *options_.stop) throw Refusal("the check was stopped");
  }

  // The whole position, four points to a byte, and the node. A mere hash could be forged.
  [[nodiscard]] std::string key_of(int node) const {
    const Size size = position().size();
    std::string key((size.area() + 3) / 4, '\0');
    for (int index = 0; index < size.area(); ++index) {
      const int stone = static_cast<int>(position().at(size.point(index)));
      key[index / 4] = static_cast<char>(key[index / 4] << 2 | stone);
    }
    return key + std::to_string(node);
  }

  void remember(std::string key) {
    constexpr std::size_t kBytesPerEntry = 96;
    if (verified_.size() * (2 * key.size() + kBytesPerEntry) > kMaxRememberedBytes) {
      verified_.clear();
    }
    verified_.insert(std::move(key));
  }

  const Proof& proof_;
  const VerifyOptions& options_;
  Replay game_;
  std::unordered_set<std::string> verified_;
  std::uint64_t steps_ = 0;
};

}  // namespace

Verification verify(const Proof& proof, const VerifyOptions& options) {
  require_well_formed(proof);
  return Verifier(proof, options).run();
}

}  // namespace fivefold
