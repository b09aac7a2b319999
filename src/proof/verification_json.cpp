#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "proof/verifier.h"

namespace fivefold {

nlohmann::ordered_json to_json(const Proof& proof, const Verification& verification) {
  using Json = nlohmann::ordered_json;
  Json line = Json::array();
  for (const Point move : verification.line) line.push_back(to_string(move));
  return {{"valid", verification.valid},
          {"winner", to_string(proof.winner)},
          {"reason", verification.valid ? Json() : Json(verification.reason)},
          {"line", line},
          {"nodes", proof.nodes.size()},
          {"steps", verification.steps}};
}

}  // namespace fivefold
