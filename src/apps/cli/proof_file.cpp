#include "cli/proof_file.h"

#include <fmt/core.h>

#include "base/error.h"
#include "base/files.h"
#include "base/packing.h"

namespace fivefold {

Proof read_proof_file(const std::string& path) {
  const std::string bytes = read_file(path);
  try {
    return read_proof(bytes);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", path, error.what()));
  }
}

void write_proof_file(const std::string& path, const Proof& proof) {
  const std::string text = write_proof(proof);
  write_file(path, path.ends_with(".zst") ? packed(text, Packing::kTight) : text);
}

}  // namespace fivefold
