#include "cli/commands.h"

#include "common/bench.h"

namespace fivefold {

Program cli_program() {
  return {"fivefold",
          "A five-in-a-row engine and study tool, for Gomoku, Renju and Caro.",
          {
              serve_command(),
              play_command(),
              analyze_command(),
              solve_command(),
              verify_command(),
              judge_command(),
              threats_command(),
              review_command(),
              puzzles_command(),
              show_command(),
              convert_command(),
              book_command(),
              api_command(),
              bench_command(),
          }};
}

}  // namespace fivefold
