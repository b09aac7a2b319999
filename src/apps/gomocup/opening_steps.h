#pragma once

#include <string>
#include <vector>

#include "engine/engine.h"
#include "gomocup/request.h"

// Yixin-Board's dialogues for Swap2 and Soosyrv-8.
namespace fivefold {

struct StepAnswer {
  std::vector<std::string> lines;
  Position position;  // With any stones that the engine has laid.
};

// Throws InputError if the position or the list does not fit the step.
[[nodiscard]] StepAnswer answer_opening_step(const Request& request, const Position& board,
                                             Engine& engine, Level level, const Limits& limits);

}  // namespace fivefold
