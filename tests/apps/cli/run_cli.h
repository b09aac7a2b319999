#pragma once

#include "cli/commands.h"
#include "support/run.h"

namespace fivefold {

inline RunResult run(std::vector<std::string> words, const std::string& input = "") {
  return run_words(cli_program(), std::move(words), input);
}

}  // namespace fivefold
