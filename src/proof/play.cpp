#include "proof/play.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/canonical.h"
#include "game/notation.h"

namespace fivefold {

ProofPlay::ProofPlay(Proof proof) : game_(proof.position) {
  auto given = std::make_shared<Given>(Given{std::move(proof), {}});
  for (std::size_t i = 0; i < given->proof.lemmas.size(); ++i)
    given->lemmas.emplace(canonical_form(given->proof.lemmas[i].position).key, i);
  given_ = std::move(given);
  node_ = &given_->proof.nodes.front();
  due_ = node_->move;
  if (!due_) enter_cited_lemma();
}

Point ProofPlay::on_board(Point point) const {
  const Size size = game_.position().size();
  return transformed(transformed(point, size, to_canonical_), size, from_canonical_);
}

std::vector<Point> ProofPlay::listed_replies(bool citing) const {
  std::vector<Point> replies;
  for (const auto& [point, next] : node_->replies) {
    const Point reply = on_board(point);
    const bool is_legal = reply != kPass && game_.position().is_empty(reply) && game_.allows(reply);
    if (is_legal && (!citing || proof().nodes[next].cites)) replies.push_back(reply);
  }
  return replies;
}

void ProofPlay::play(Point move) {
  if (is_won_) throw InputError("the game is over");
  if (due_ && move != *due_)
    throw InputError(fmt::format("the proof plays {}, not {}", to_string(*due_), to_string(move)));
  if (move != kPass) game_.position().require_empty(move);
  is_won_ = due_ && std::ranges::count(game_.five_points(proof().winner), move) > 0;
  game_.play(move);
  if (!due_) {
    due_ = answer(move);
    return;
  }
  due_.reset();
  if (!is_won_) enter_cited_lemma();
}

// The function `answer` of docs/proofs.md.
Point ProofPlay::answer(Point reply) {
  if (const auto fives = game_.five_points(proof().winner); !fives.empty()) return fives.front();
  std::optional<int> next;
  for (const auto& [point, listed] : node_->replies) {
    if (on_board(point) == reply) next = listed;
  }
  const auto theirs = game_.five_points(opponent(proof().winner));
  if (!next && theirs.size() == 1) return theirs.front();
  if (!next) next = node_->otherwise;
  if (!next) throw InputError(fmt::format("the proof has no answer to {}", to_string(reply)));
  node_ = &proof().nodes[*next];
  return on_board(node_->move.value_or(kPass));
}

void ProofPlay::enter_cited_lemma() {
  if (!node_->cites) return;
  const CanonicalForm here = canonical_form(game_.position());
  const auto found = given_->lemmas.find(here.key);
  if (found == given_->lemmas.end()) throw InputError("no lemma has the position that is cited");
  const Lemma& lemma = proof().lemmas[found->second];
  node_ = &proof().nodes[lemma.node];
  to_canonical_ = canonical_form(lemma.position).symmetry;
  from_canonical_ = inverse_symmetry(here.symmetry);
}

}  // namespace fivefold
