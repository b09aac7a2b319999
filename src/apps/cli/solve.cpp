#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "cli/commands.h"
#include "cli/proof_file.h"
#include "common/drawing.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "common/progress.h"
#include "game/notation.h"
#include "game/referee.h"
#include "solve/solver.h"

namespace fivefold {
namespace {

constexpr int kDefaultMib = Solver::kDefaultMemoryBytes >> 20;
constexpr int kLeastMib = 32;
constexpr int kMostMib = 1 << 20;
// The program itself, with its model and its tables of shapes.
constexpr int kProgramMib = 24;

Resources read_resources(const Arguments& arguments) {
  const int mib = arguments.integer("--memory", kLeastMib, kMostMib).value_or(kDefaultMib);
  return {.threads = read_threads(arguments, core_count()),
          .solver_bytes = static_cast<std::size_t>(mib - kProgramMib) << 20};
}

// Found out now, a wrong path does not cost the search.
void require_place_for(const std::filesystem::path& file) {
  std::error_code ignored;
  if (file.has_parent_path() && !is_directory(file.parent_path(), ignored)) {
    throw InputError(fmt::format("cannot write {}: its folder does not exist", file.string()));
  }
  if (!file.has_filename() || is_directory(file, ignored)) {
    throw InputError(fmt::format("--proof needs a file's name, not '{}'", file.string()));
  }
}

std::string progress_text(const SolveProgress& progress) {
  return fmt::format("solving: {} nodes in {}{}", count_text(progress.nodes),
                     duration_text(progress.seconds),
                     progress.move ? ", trying " + to_string(*progress.move) : "");
}

std::string means_text(SolveMode mode) {
  if (mode == SolveMode::kFull) return "";
  return mode == SolveMode::kVcf ? " by continuous fours" : " by continuous threats";
}

std::string outcome_text(const Solution& solution, SolveMode mode, Color mover) {
  const std::string side = side_name(mover);
  switch (solution.outcome) {
    case Outcome::kWin:
      return fmt::format("{} wins{}{}: {}", side, means_text(mode),
                         solution.is_shortest ? ", in the fewest moves" : "",
                         to_string(solution.line));
    case Outcome::kLoss:
      return fmt::format("{} loses. For example: {}", side, to_string(solution.line));
    case Outcome::kDraw:
      return "A draw: neither side can force a win.";
    case Outcome::kNone:
      return fmt::format("{} has no win{}.", side, means_text(mode));
    default:
      return "Unknown: the search ended before it had an answer." +
             (solution.candidate ? "\nThe most promising move: " + to_string(*solution.candidate)
                                 : "") +
             (solution.refuted.empty() ? "" : "\nShown not to win: " + to_string(solution.refuted));
  }
}

Marks numbered(const Position& position, const std::vector<Point>& line) {
  Marks marks = referee_marks(position);
  int number = 0;
  for (const Point move : line) {
    ++number;
    marks[move] = {std::to_string(number), number % 2 == 1 ? Ink::kGreen : Ink::kMagenta};
  }
  marks.erase(kPass);
  return marks;
}

std::string effort_text(std::uint64_t nodes, double seconds) {
  return fmt::format("Searched {} nodes in {}.", count_text(nodes), duration_text(seconds));
}

void print(const Position& position, SolveMode mode, const Solution& solution,
           const Console& console) {
  console.print_line(draw_board(position, console.color, numbered(position, solution.line)));
  const bool is_over = solution.outcome != Outcome::kUnknown && judge(position).result;
  console.print_line(is_over ? describe_state(position)
                             : outcome_text(solution, mode, position.turn()));
  console.print_line(effort_text(solution.nodes, solution.seconds));
}

std::string defences_text(const Defences& defences, Color attacker) {
  const SolveMode mode = defences.mode;
  const std::string side = side_name(attacker);
  if (defences.threat.outcome == Outcome::kUnknown) {
    return fmt::format("Unknown: the search ended before it found a threat by {}.", side);
  }
  if (defences.threat.outcome != Outcome::kWin) {
    return fmt::format("{} threatens no win{}.", side, means_text(mode));
  }
  std::string text = fmt::format("{} threatens to win{}: {}\n", side, means_text(mode),
                                 to_string(defences.threat.line));
  if (!defences.moves.empty()) text += "Defences (+): " + to_string(defences.moves) + '\n';
  if (!defences.undecided.empty()) text += "Undecided (?): " + to_string(defences.undecided) + '\n';
  const bool all_lose = defences.moves.empty() && defences.undecided.empty();
  return text + (all_lose ? "There is no defence." : "Every other move loses.");
}

void print(const Position& position, const Defences& defences, const Console& console) {
  Marks marks = referee_marks(position);
  for (const Point move : defences.moves) marks[move] = {"+", Ink::kGreen};
  for (const Point move : defences.undecided) marks[move] = {"?", Ink::kYellow};
  console.print_line(draw_board(position, console.color, marks));
  console.print_line(defences_text(defences, opponent(position.turn())));
  console.print_line(effort_text(defences.nodes, defences.seconds));
}

void print(const Position& position, const FirstMoves& found, const Console& console) {
  Marks marks = referee_marks(position);
  std::string real;
  std::vector<Point> spare;
  for (const auto& [line, is_spare] : found.wins) {
    marks[line.front()] = is_spare ? Mark{"s", Ink::kFaint} : Mark{"+", Ink::kGreen};
    if (is_spare) {
      spare.push_back(line.front());
    } else {
      real += "\n  " + to_string(line);
    }
  }
  for (const Point move : found.undecided) marks[move] = {"?", Ink::kYellow};
  console.print_line(draw_board(position, console.color, marks));
  if (!real.empty())
    console.print_line(
        fmt::format("{} wins{} (+):{}", side_name(position.turn()), means_text(found.mode), real));
  if (!spare.empty())
    console.print_line("Spare fours, which only put those off (s): " + to_string(spare));
  if (!found.undecided.empty()) console.print_line("Undecided (?): " + to_string(found.undecided));
  const bool has_any = !found.wins.empty() || !found.undecided.empty();
  console.print_line(
      fmt::format("No {}move wins{}.", has_any ? "other " : "", means_text(found.mode)));
  console.print_line(effort_text(found.nodes, found.seconds));
}

void require_one_question(const Arguments& arguments) {
  for (const auto& [one, another] : {std::pair{"--first", "--defences"},
                                     {"--all", "--first"},
                                     {"--all", "--defences"},
                                     {"--all", "--proof"},
                                     {"--all", "--shortest"},
                                     {"--shortest", "--defences"}}) {
    if (!arguments.has(one) || !arguments.has(another)) continue;
    throw InputError(
        fmt::format("{} and {} ask different questions: give one of them", one, another));
  }
}

void save_proof(const Solution& solution, const std::string& file, const Console& console) {
  if (!solution.proof) {
    console.err << "There is no proof, so " << printable(file) << " is not written.\n";
    return;
  }
  write_proof_file(file, *solution.proof);
}

ExitStatus run_solve(const Arguments& arguments, const Console& console) {
  api::SolveRequest request{read_position(arguments, console), std::nullopt,
                            read_budget(arguments)};
  const Position& position = request.position;
  if (const auto mode = arguments.text("--mode")) request.mode = parse_solve_mode(*mode);
  if (const auto move = arguments.text("--first")) request.first = parse_point(*move);
  require_one_question(arguments);
  request.is_shortest = arguments.has("--shortest");
  if (request.is_shortest && !request.mode) request.mode = SolveMode::kVct;
  const std::optional<std::string> file = arguments.text("--proof");
  if (file) require_place_for(FilePath(*file));
  Engine engine(read_model(arguments));
  engine.set_resources(read_resources(arguments));

  const Interrupt interrupt;
  const PipeShield shield;
  const api::Caller caller{engine, api::kCommandLine, interrupt.flag()};
  Progress progress(console);
  request.on_progress = [&](const SolveProgress& so_far) { progress.show(progress_text(so_far)); };
  const bool json = arguments.has("--json");

  if (arguments.has("--all")) {
    const FirstMoves found = api::first_moves(caller, request);
    progress.clear();
    json ? console.print_json(to_json(found)) : print(position, found, console);
  } else if (arguments.has("--defences")) {
    const Defences defences = api::defences(caller, request);
    progress.clear();
    json ? console.print_json(to_json(defences)) : print(position, defences, console);
    if (file) save_proof(defences.threat, *file, console);
  } else {
    const Solution solution = api::solve(caller, request);
    progress.clear();
    json ? console.print_json(to_json(solution))
         : print(position, request.mode.value_or(SolveMode::kFull), solution, console);
    if (file) save_proof(solution, *file, console);
  }
  return ExitStatus::kDone;
}

}  // namespace

Command solve_command() {
  return {
      "solve",
      "Prove a win, a loss or a draw for the side to move\n"
      "The first limit reached, or Ctrl-C, ends the search with the answer 'unknown'.",
      joined({position_options(),
              {option("--mode", "MODE", "vcf (fours), vct (threats) or full (the default)"),
               option("--first", "POINT", "Solve for this first move alone"),
               flag("--all",
                    "List every winning first move (without --mode: by fours, or else by threats)"),
               flag("--shortest", "Go on to the shortest win by threats"),
               flag("--defences",
                    "List the moves that stop the opponent's threatened win "
                    "(without --mode: by fours, or else by threats)"),
               option("--proof", "FILE", "Write the proof, for 'fivefold verify'"),
               option("--time", "S", "Seconds to search (default 60, if no limit is given)"),
               option("--nodes", "N", "Positions to search"),
               option("--threads", "N", "Search threads (default: one for each core)"),
               option("--memory", "MIB",
                      fmt::format("The most memory to use (default {})", kDefaultMib)),
               net_option(), json_flag()}}),
      run_solve};
}

}  // namespace fivefold
