#pragma once

#include "book/proving/graph.h"

namespace fivefold::book {

// Of a graph whose root is proved: each split on the way becomes a lemma.
[[nodiscard]] Proof assemble_proof(const ProofGraph& graph);

}  // namespace fivefold::book
