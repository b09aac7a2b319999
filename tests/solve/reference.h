#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "proof/proof.h"

// Slow and obvious answers to the solver's questions, from the plain referee alone.
namespace fivefold::reference {

// Exhaustive minimax, passes included under Renju.
class Minimax {
 public:
  // Whether `attacker`, who never passes, can force a five.
  bool wins(Position& position, Color attacker);

 private:
  bool search(Position& position, Color attacker);

  std::map<std::pair<std::string, Color>, bool> known_;
};

// Whether the side to move wins with at most this many fours and then a five.
bool has_vcf(Position& position, int fours);

// Whether the side to move wins with moves that each leave a VCF if the opponent passes.
bool has_vct(Position& position);

// Whether a well-formed proof is valid.
bool holds(const Proof& proof);

// A position without five-points. Each new stone is black with the chance `black_share`.
Position random_position(Size size, Rule rule, int stones, double black_share, std::uint64_t seed);

// A fight in the middle of a board, as in a game.
Position random_fight(Size size, Rule rule, int stones, std::uint64_t seed);

}  // namespace fivefold::reference
