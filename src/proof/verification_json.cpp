#include <nlohmann/json.hpp>

#include "game/json.h"
#include "game/notation.h"
#include "proof/verifier.h"

namespace fivefold {

Json to_json(const Proof& proof, const Verification& verification) {
  return {{"valid", verification.valid},
          {"position", to_json(proof.position)},
          {"winner", to_string(proof.winner)},
          {"reason", verification.valid ? Json() : Json(verification.reason)},
          {"line", to_json(verification.line)},
          {"lemma", verification.lemma ? Json(*verification.lemma) : Json()},
          {"nodes", proof.nodes.size()},
          {"lemmas", proof.lemmas.size()},
          {"steps", verification.steps}};
}

}  // namespace fivefold
