#include "api/proof_answer.h"

#include <fmt/core.h>

#include "base/error.h"
#include "game/notation.h"
#include "proof/replay.h"

namespace fivefold::api {
namespace {

// The function `answer` of docs/proofs.md. Moves `node` on to the one that applies next.
Point answer(const Proof& proof, const Replay& game, Point reply, const ProofNode*& node) {
  if (const auto fives = game.five_points(proof.winner); !fives.empty()) return fives.front();
  std::optional<int> next;
  for (const auto& [point, listed] : node->replies) {
    if (point == reply) next = listed;
  }
  const auto theirs = game.five_points(opponent(proof.winner));
  if (!next && theirs.size() == 1) return theirs.front();
  if (!next) next = node->otherwise;
  if (!next) throw InputError(fmt::format("the proof has no answer to {}", to_string(reply)));
  node = &proof.nodes[*next];
  return *node->move;
}

}  // namespace

std::optional<Point> proof_answer(const Proof& proof, std::span<const Point> moves) {
  Replay game(proof.position);
  const ProofNode* node = &proof.nodes.front();
  std::optional<Point> due;
  if (proof.position.turn() == proof.winner) due = node->move;
  for (const Point move : moves) {
    if (due && move != *due) {
      throw InputError(fmt::format("the proof plays {}, not {}", to_string(*due), to_string(move)));
    }
    if (move != kPass) game.position().require_empty(move);
    game.play(move);
    due = due ? std::nullopt : std::optional(answer(proof, game, move, node));
  }
  return due;
}

}  // namespace fivefold::api
