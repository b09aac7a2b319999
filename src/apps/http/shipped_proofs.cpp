#include "http/shipped_proofs.h"

#include "base/embedding.h"

namespace fivefold::http {

FIVEFOLD_EMBED(freestyle_proof_file, FIVEFOLD_PROOF, FIVEFOLD_PROOF_HASH)

std::string shipped_proof(const std::string& name) {
  return std::string(name == "freestyle-15" ? freestyle_proof_file() : "");
}

}  // namespace fivefold::http
