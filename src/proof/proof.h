#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/position.h"

// A winning strategy and its file form. docs/proofs.md is the specification.
namespace fivefold {

inline constexpr const char* kProofFormat = "fivefold-proof";
// A proof without lemmas is written in the first.
inline constexpr int kProofVersion = 1;
inline constexpr int kLemmaProofVersion = 2;
inline constexpr std::size_t kMaxProofNodes = 20'000'000;
inline constexpr std::size_t kMaxLemmas = 1'000'000;

// A move of the winner, and how to go on after each reply. A node belongs to no one position: it
// serves wherever it works.
struct ProofNode {
  struct Reply {
    Point point;  // May be a pass.
    int node = 0;

    friend bool operator==(const Reply&, const Reply&) = default;
  };

  std::optional<Point> move;  // Nothing in the root, if the loser moves first.
  std::vector<Reply> replies;
  std::optional<int> otherwise;  // For the replies that are not listed and make no four.
  bool cites = false;            // In place of those: a lemma has the position after the move.

  friend bool operator==(const ProofNode&, const ProofNode&) = default;
};

// A position with the loser to move, which is proved apart and may be cited in any orientation.
struct Lemma {
  Position position;
  int node = 0;
};

struct Proof {
  Position position;
  Color winner = Color::kBlack;
  std::vector<ProofNode> nodes;  // The first is the root, and each refers only to later ones.
  std::vector<Lemma> lemmas = {};
};

// Throws InputError unless there is a root, every node that needs a move has one, every point is on
// the board, no reply is listed twice and every reference leads to a later node.
void require_well_formed(const Proof& proof);

[[nodiscard]] std::string write_proof(const Proof& proof);

// Throws InputError unless the text, which may be packed with zstd, is a well-formed proof. Whether
// it holds is for verify().
[[nodiscard]] Proof read_proof(std::string_view text);

}  // namespace fivefold
