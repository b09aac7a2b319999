#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

#include "proof/proof.h"
#include "proof/replay.h"
#include "proof/zone.h"

namespace fivefold {

// The three functions of docs/proofs.md, from one position. Each leaves the board as it was, and
// each round of calls adds a stone, so the board's area bounds the recursion.
class Checker {
 public:
  struct Surroundings {
    // They may grow between calls.
    const std::vector<ProofNode>& nodes;
    Color winner;
    std::function<bool(const Position&)> is_lemma;
    // Told of the work, about once in kStepsPerReport steps. It may throw, which spoils the
    // Checker.
    std::function<void(std::uint64_t more_steps)> on_steps;
  };
  static constexpr std::uint64_t kStepsPerReport = 1 << 14;

  Checker(const Position& start, Surroundings surroundings);

  // Whether the node wins from the position, whoever is to move.
  [[nodiscard]] bool holds(int node);
  // The same after a legal move of the loser.
  [[nodiscard]] bool holds_after(Point reply, int node);

  // Of the last check that failed.
  [[nodiscard]] std::string reason() const;
  [[nodiscard]] const std::vector<Point>& line() const { return line_; }
  [[nodiscard]] std::uint64_t steps() const { return steps_; }
  // Tells of the steps that have not been told yet.
  void report();

 private:
  enum class Fault : std::uint8_t { kOccupied, kForbidden, kFive, kFull, kNoAnswer, kNoLemma };

  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] Color winner() const { return given_.winner; }
  [[nodiscard]] Color loser() const { return opponent(given_.winner); }

  // Where one is true, it adds to the zone what that rests on.
  bool attack(Point move, int node, Zone& zone);
  bool defend(int node, Zone& zone);
  bool answer(Point reply, int node, Zone& zone);
  bool follow(int node, Zone& zone);

  bool try_blocks(Point five_point, int node, Zone& zone);
  bool try_remembered(int node, Zone& zone);
  bool try_all_replies(int node, Zone& zone);
  bool try_reply(Point reply, int node, Zone& zone);
  bool try_pass(int plan, Zone& zone);

  bool allows(Point point, Zone& zone);
  void play(Point move);
  void spend(std::uint64_t steps);
  bool fail(Fault fault, Point point);
  [[nodiscard]] std::u16string key_of(int node) const;

  Surroundings given_;
  Replay game_;
  std::vector<Point> losers_first_stones_;
  std::unordered_map<std::u16string, Zone> verified_;
  std::uint64_t steps_ = 0;
  std::uint64_t reported_ = 0;
  Fault fault_ = Fault::kNoAnswer;
  Point fault_point_;
  std::vector<Point> line_;
};

}  // namespace fivefold
