#pragma once

#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "proof/proof.h"
#include "proof/replay.h"

namespace fivefold {

// A game in which the winner follows a proof. A copy is cheap, and goes its own way.
class ProofPlay {
 public:
  explicit ProofPlay(Proof proof);

  [[nodiscard]] const Proof& proof() const { return given_->proof; }
  [[nodiscard]] const Replay& game() const { return game_; }
  // The winner's next move. Nothing if the loser is to move, or the game is won.
  [[nodiscard]] std::optional<Point> due() const { return due_; }
  [[nodiscard]] bool is_won() const { return is_won_; }

  // The loser's legal replies that the proof names. With `citing`, only those that need a lemma.
  [[nodiscard]] std::vector<Point> listed_replies(bool citing) const;

  // Throws InputError if the winner leaves the proof, or the proof has no answer.
  void play(Point move);

 private:
  struct Given {
    Proof proof;
    std::unordered_map<std::string, std::size_t> lemmas;  // By canonical key.
  };

  [[nodiscard]] Point on_board(Point point) const;
  [[nodiscard]] Point answer(Point reply);
  void enter_cited_lemma();

  std::shared_ptr<const Given> given_;
  Replay game_;
  const ProofNode* node_;
  // These two, in turn, take a point of the node to the board.
  int to_canonical_ = 0;
  int from_canonical_ = 0;
  std::optional<Point> due_;
  bool is_won_ = false;
};

}  // namespace fivefold
