#pragma once

#include <string>

#include "proof/proof.h"

// Both throw an InputError that names the file.
namespace fivefold {

[[nodiscard]] Proof read_proof_file(const std::string& path);
// Packed, if the name ends in .zst.
void write_proof_file(const std::string& path, const Proof& proof);

}  // namespace fivefold
