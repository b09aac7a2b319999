#pragma once

#include <optional>

#include "solve/solution.h"

// What a request gets where it says nothing. Each program keeps what it was released with.
namespace fivefold::api {

struct Defaults {
  // Seconds, for a search with no limit of time, nodes or depth. Nothing lets it run on.
  std::optional<double> analysis_seconds;
  std::optional<double> move_seconds;
  std::optional<double> solve_seconds;
  // Nothing takes the defences to fours or, if none are threatened, to threats.
  std::optional<SolveMode> defence_mode;
  // Whether a search with a limit of nodes or depth first forgets what earlier ones learnt.
  bool limited_searches_are_fresh = false;
  // Whether `solve` gives the result of a finished game, and does not refuse it.
  bool solves_finished_games = true;
};

inline constexpr Defaults kCommandLine{5, 2, 60, std::nullopt};

// The C API's own functions; and the same with a stop flag, or for a move with a clock.
inline constexpr Defaults kCFunctions{5, 2, 60, std::nullopt};
inline constexpr Defaults kCFunctionsThatEnd{};

inline constexpr Defaults kHttp{1, 1, 10, SolveMode::kVcf, false, false};

// `fivefold api` and fivefold_call.
inline constexpr Defaults kCalls{1, 1, 10, SolveMode::kVcf, true, false};

}  // namespace fivefold::api
