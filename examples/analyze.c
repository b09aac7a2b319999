/* Prints the three best moves of a Renju position:  analyze "h8 i9 g7"
 *
 *   cc analyze.c $(pkg-config --cflags --libs fivefold) -o analyze
 */
#include <fivefold.h>
#include <stdio.h>
#include <stdlib.h>

static void check(fivefold_status status) {
  if (status == FIVEFOLD_OK) return;
  fprintf(stderr, "analyze: %s\n", fivefold_error_message());
  exit(1);
}

static void show_progress(const fivefold_result* progress, void* stream) {
  double depth;
  check(fivefold_result_number(progress, "/depth", &depth));
  fprintf(stream, "depth %.0f\r", depth);
}

static void print_line(const fivefold_result* analysis, int rank) {
  char path[32];
  const char* move;
  double win_rate;
  snprintf(path, sizeof path, "/lines/%d/move", rank);
  check(fivefold_result_text(analysis, path, &move));
  snprintf(path, sizeof path, "/lines/%d/win_rate", rank);
  check(fivefold_result_number(analysis, path, &win_rate));
  printf("%d. %s wins %.0f%%\n", rank + 1, move, 100 * win_rate);
}

int main(int argc, char** argv) {
  fivefold_position* position;
  check(fivefold_position_new("renju", 15, 15, &position));
  check(fivefold_position_play(position, argc > 1 ? argv[1] : "h8 i9 g7"));

  fivefold_engine* engine;
  check(fivefold_engine_new(NULL, &engine));

  const fivefold_limits limits = {.size = sizeof limits,
                                  .nodes = 100000,
                                  .lines = 3,
                                  .on_progress = show_progress,
                                  .user_data = stderr};
  fivefold_result* analysis;
  check(fivefold_analyze(engine, position, &limits, &analysis));

  size_t lines;
  check(fivefold_result_count(analysis, "/lines", &lines));
  for (int rank = 0; rank < (int)lines; ++rank) print_line(analysis, rank);

  fivefold_result_free(analysis);
  fivefold_engine_free(engine);
  fivefold_position_free(position);
  return 0;
}
