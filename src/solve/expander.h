#pragma once

#include <array>
#include <vector>

#include "base/random.h"
#include "solve/guide.h"
#include "solve/memory.h"
#include "solve/strategy_check.h"
#include "solve/vcf.h"

namespace fivefold::solve {

// What a proof search is to show.
struct Goal {
  Color attacker = Color::kBlack;
  bool allows_quiet_moves = true;
  // The most moves that the attacker may make before the five. A block that is no four is free.
  int depth = VcfScope::kAnyDepth;

  [[nodiscard]] bool is_limited() const { return depth != VcfScope::kAnyDepth; }
  // Keeps what is known of one goal apart from all others in the table.
  [[nodiscard]] std::uint64_t salt() const {
    return Random(4 * (VcfScope::kAnyDepth - depth) + 2 * index_of(attacker) +
                  (allows_quiet_moves ? 1 : 0))
        .next();
  }
};

// Decides which moves of the position on the board need a search. The attacker's may come late or
// never; the defender's are all covered before a node counts as proved.
class Expander {
 public:
  Expander(Workspace& workspace, Evaluator& evaluator, Memory& memory);

  // Settles a new node, or gives it its first edges.
  void expand(const Goal& goal, Node& node);
  // For the attacker's node: more edges.
  void widen(const Goal& goal, Node& node);
  // For the defender's node, all of whose edges are proved: proves it, or gives edges to the
  // replies that the strategy so far does not beat.
  void cover(Node& node);

  // The strategy wins for the side to move, so it is worth a try in similar positions.
  void note_win(const Strategy& strategy);

 private:
  [[nodiscard]] const Board& board() const { return workspace_.board(); }
  [[nodiscard]] CellSet legal_among(const CellSet& cells) const;
  [[nodiscard]] const Strategy* find_ready_win(const Goal& goal);
  [[nodiscard]] const Strategy* find_threat(const Goal& goal);
  [[nodiscard]] bool disturbs(const Strategy& threat, Cell reply);
  [[nodiscard]] const Strategy* assemble(const Node& node);
  void expand_attacker(const Goal& goal, Node& node);
  void expand_defender(const Goal& goal, Node& node);
  void add_defences(const Strategy& threat, Node& node);
  void cover_plain_replies(Node& node);
  void cover_fours(Node& node);

  Workspace& workspace_;
  StrategyStore& store_;
  Guide guide_;
  VcfSearch vcf_;
  StrategyCheck check_;
  std::array<const Strategy*, Cell::kCount> win_after_reply_{};
  std::vector<const Strategy*> win_at_ply_;
};

}  // namespace fivefold::solve
