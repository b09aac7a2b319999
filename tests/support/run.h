#pragma once

#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "common/program.h"

namespace fivefold {

struct RunResult {
  int status = 0;
  std::string out;
  std::string err;
};

// Runs a program in this process, as its `main` would.
inline RunResult run_words(const Program& program, std::vector<std::string> words,
                           const std::string& input = "") {
  std::istringstream in(input);
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_program(program, std::move(words), {in, out, err});
  return {status, out.str(), err.str()};
}

inline bool contains(const std::string& text, const std::string& part) {
  return text.find(part) != std::string::npos;
}

}  // namespace fivefold
