#include "solve/solution.h"

#include <fmt/core.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "game/json.h"
#include "game/notation.h"

namespace fivefold {

std::string to_string(SolveMode mode) {
  return std::array{"vcf", "vct", "full"}.at(static_cast<std::size_t>(mode));
}

std::string to_string(Outcome outcome) {
  return std::array{"win", "loss", "draw", "none", "unknown"}.at(static_cast<std::size_t>(outcome));
}

SolveMode parse_solve_mode(std::string_view text) {
  for (const SolveMode mode : {SolveMode::kVcf, SolveMode::kVct, SolveMode::kFull}) {
    if (lower_case(text) == to_string(mode)) return mode;
  }
  throw InputError(fmt::format("'{}' is not a mode: use vcf, vct or full", text));
}

Json to_json(const SolveProgress& progress) {
  return {{"move", progress.move ? Json(to_string(*progress.move)) : Json()},
          {"nodes", progress.nodes},
          {"seconds", progress.seconds}};
}

Json to_json(const Solution& solution) {
  return {{"result", to_string(solution.outcome)},
          {"line", to_json(solution.line)},
          {"shortest", solution.is_shortest},
          {"candidate", solution.candidate ? Json(to_string(*solution.candidate)) : Json()},
          {"refuted", to_json(solution.refuted)},
          {"nodes", solution.nodes},
          {"seconds", solution.seconds}};
}

Json to_json(const FirstMoves& moves) {
  std::vector<Point> solutions;
  std::vector<Point> spare;
  Json lines = Json::object();
  for (const auto& [line, is_spare] : moves.wins) {
    (is_spare ? spare : solutions).push_back(line.front());
    lines[to_string(line.front())] = to_json(line);
  }
  const Outcome otherwise = moves.undecided.empty() ? Outcome::kNone : Outcome::kUnknown;
  return {{"mode", to_string(moves.mode)},
          {"result", to_string(moves.wins.empty() ? otherwise : Outcome::kWin)},
          {"line", moves.wins.empty() ? Json::array() : to_json(moves.wins.front().line)},
          {"solutions", to_json(solutions)},
          {"spare_fours", to_json(spare)},
          {"undecided", to_json(moves.undecided)},
          {"lines", lines},
          {"nodes", moves.nodes},
          {"seconds", moves.seconds}};
}

Json to_json(const Defences& defences) {
  return {
      {"mode", to_string(defences.mode)},
      {"threat",
       {{"result", to_string(defences.threat.outcome)}, {"line", to_json(defences.threat.line)}}},
      {"defences", to_json(defences.moves)},
      {"undecided", to_json(defences.undecided)},
      {"nodes", defences.nodes},
      {"seconds", defences.seconds}};
}

}  // namespace fivefold
