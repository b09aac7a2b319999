#include "book/proving/assembly.h"

#include <set>

#include "proof/plan_pool.h"

namespace fivefold::book {
namespace {

class Assembler {
 public:
  explicit Assembler(const ProofGraph& graph)
      : graph_(graph), proof_{graph.start(), graph.winner(), {}} {}

  Proof run() {
    const ProofPlace& root = graph_.root();
    const bool attacks = root.position.turn() == graph_.winner();
    if (!attacks) add_lemma(root);
    pool_.fill(proof_, attacks ? citing(root, graph_.start())
                               : pool_.add({std::nullopt, {}, std::nullopt, true}));
    return std::move(proof_);
  }

 private:
  // The node for the winner's place, turned as `position`.
  int citing(const ProofPlace& place, const Position& position) {
    const ProofPlace::Move& move = place.moves.at(place.chosen.value_or(0));
    add_lemma(*move.after);
    return pool_.add({turned(move.point, place, position), {}, std::nullopt, true});
  }

  void add_lemma(const ProofPlace& place) {
    if (!done_.insert(place.key).second) return;
    const int plans = pool_.add(read_proof(
        graph_.stored_split(place.key).value_or(PlannedSplit{{place.position}, ""}).plans));
    ProofNode node = pool_.nodes()[plans];
    const std::size_t index = proof_.lemmas.size();
    proof_.lemmas.push_back({place.position});
    for (const ProofPlace::Move& reply : place.moves) {
      Position after = place.position;
      after.play(reply.point);
      node.replies.push_back({reply.point, citing(*reply.after, after)});
    }
    proof_.lemmas[index].node = pool_.add(std::move(node));
  }

  const ProofGraph& graph_;
  Proof proof_;
  PlanPool pool_;
  std::set<Key> done_;
};

}  // namespace

Proof assemble_proof(const ProofGraph& graph) { return Assembler(graph).run(); }

}  // namespace fivefold::book
