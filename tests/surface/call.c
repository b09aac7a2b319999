/* call OPERATION REQUEST prints what fivefold_call answers. */
#include <fivefold.h>
#include <stdio.h>

int main(int argc, char** argv) {
  fivefold_engine* engine = NULL;
  fivefold_result* result = NULL;
  const int done = argc == 3 && fivefold_engine_new(NULL, &engine) == FIVEFOLD_OK &&
                   fivefold_call(engine, argv[1], argv[2], NULL, &result) == FIVEFOLD_OK;
  puts(done ? fivefold_result_json(result) : fivefold_error_message());
  fivefold_result_free(result);
  fivefold_engine_free(engine);
  return !done;
}
