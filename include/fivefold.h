/* The C API of fivefold, a five-in-a-row engine. docs/c-api.md is its guide.
 *
 * Text is UTF-8, and names are those of the command line: "h8", "renju", "vcf". A function that
 * fails changes nothing, and sets to NULL the handle that it would have made. Every handle has a
 * `free` function, which accepts NULL, and none depends on another staying alive.
 *
 * A struct of options starts with its own size, so that it can grow. Zero is every field's default,
 * and NULL stands for all the defaults:
 *
 *   fivefold_limits limits = {.size = sizeof limits, .seconds = 0.5};
 */
#ifndef FIVEFOLD_H
#define FIVEFOLD_H

#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(_WIN32)
#define FIVEFOLD_API __attribute__((visibility("default")))
#else
#define FIVEFOLD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The library's release, such as "0.1.0". */
FIVEFOLD_API const char* fivefold_version(void);

/* Errors */

typedef enum fivefold_status {
  FIVEFOLD_OK = 0,
  FIVEFOLD_BAD_INPUT = 1, /* A name, move, position, record or proof that cannot be used. */
  FIVEFOLD_BAD_CALL = 2,  /* A missing pointer, or a struct with a bad size or field. */
  FIVEFOLD_NO_VALUE = 3,  /* The result has null, nothing or another type at that path. */
  FIVEFOLD_BUSY = 4,      /* The engine is in another call. */
  FIVEFOLD_OUT_OF_MEMORY = 5,
  FIVEFOLD_FAILED = 6 /* Anything else, such as a thread that could not start. */
} fivefold_status;

/* Why this thread's last failed call failed. The next failure overwrites it. */
FIVEFOLD_API const char* fivefold_error_message(void);

/* Points */

/* A column and a row, from 0. {0, 0} is a1, at the bottom left, and {-1, -1} is a pass. */
typedef struct fivefold_point {
  int x;
  int y;
} fivefold_point;

#define FIVEFOLD_POINT_NAME_SIZE 8

FIVEFOLD_API fivefold_status fivefold_point_parse(const char* name, fivefold_point* point);
FIVEFOLD_API fivefold_status fivefold_point_name(fivefold_point point,
                                                 char name[FIVEFOLD_POINT_NAME_SIZE]);

/* Results
 *
 * A result is the JSON document that the command of the same name prints with --json. Take it
 * whole, or pick values by their JSON Pointer, such as "/lines/0/pv/2". Text lives as long as its
 * result.
 */

typedef struct fivefold_result fivefold_result;

FIVEFOLD_API void fivefold_result_free(fivefold_result* result);
FIVEFOLD_API const char* fivefold_result_json(const fivefold_result* result);
FIVEFOLD_API fivefold_status fivefold_result_text(const fivefold_result* result, const char* path,
                                                  const char** text);
/* True is 1, and false is 0. */
FIVEFOLD_API fivefold_status fivefold_result_number(const fivefold_result* result, const char* path,
                                                    double* number);
FIVEFOLD_API fivefold_status fivefold_result_point(const fivefold_result* result, const char* path,
                                                   fivefold_point* point);
/* The length of a list, or the number of an object's keys. */
FIVEFOLD_API fivefold_status fivefold_result_count(const fivefold_result* result, const char* path,
                                                   size_t* count);
/* The text of the proof file, if fivefold_solve proved a win or a loss; else NULL. */
FIVEFOLD_API const char* fivefold_result_proof(const fivefold_result* result);

/* Positions */

typedef struct fivefold_position fivefold_position;

typedef enum fivefold_stone {
  FIVEFOLD_EMPTY = 0,
  FIVEFOLD_BLACK = 1,
  FIVEFOLD_WHITE = 2,
  FIVEFOLD_WALL = 3 /* Off the board. */
} fivefold_stone;

/* An empty board. `rule` is "freestyle", "standard", "renju", "caro" or "caro-exact". */
FIVEFOLD_API fivefold_status fivefold_position_new(const char* rule, int width, int height,
                                                   fivefold_position** position);
FIVEFOLD_API fivefold_status fivefold_position_copy(const fivefold_position* position,
                                                    fivefold_position** copy);
FIVEFOLD_API void fivefold_position_free(fivefold_position* position);

/* Replaces all stones and moves by these lists, such as "h8 g7", whose lengths need not match. */
FIVEFOLD_API fivefold_status fivefold_position_set_up(fivefold_position* position,
                                                      const char* black, const char* white,
                                                      fivefold_stone turn);
/* Plays all of a list such as "h8 i9 pass", or none of it. A forbidden point is played, and loses.
 */
FIVEFOLD_API fivefold_status fivefold_position_play(fivefold_position* position, const char* moves);
FIVEFOLD_API fivefold_status fivefold_position_play_point(fivefold_position* position,
                                                          fivefold_point move);
FIVEFOLD_API fivefold_status fivefold_position_undo(fivefold_position* position);

FIVEFOLD_API fivefold_status fivefold_position_stone(const fivefold_position* position,
                                                     fivefold_point point, fivefold_stone* stone);
/* {"rule", "size", "black", "white", "turn", "moves"} */
FIVEFOLD_API fivefold_status fivefold_position_describe(const fivefold_position* position,
                                                        fivefold_result** result);

/* These two write at most `capacity` points, and set `count` to the number that exist. */
#define FIVEFOLD_MAX_POINTS 1024
/* The points that the side to move may play: none once the game is over. */
FIVEFOLD_API fivefold_status fivefold_legal_moves(const fivefold_position* position,
                                                  fivefold_point* points, size_t capacity,
                                                  size_t* count);
/* Black's forbidden points in Renju, whoever is to move. */
FIVEFOLD_API fivefold_status fivefold_forbidden_moves(const fivefold_position* position,
                                                      fivefold_point* points, size_t capacity,
                                                      size_t* count);

FIVEFOLD_API fivefold_status fivefold_judge(const fivefold_position* position,
                                            fivefold_result** result);
/* `explained` is an empty point whose grades are to be explained, or NULL. */
FIVEFOLD_API fivefold_status fivefold_threats(const fivefold_position* position,
                                              const fivefold_point* explained,
                                              fivefold_result** result);

/* Limits */

/* Any thread may raise a stop flag. Every call that has it in its limits then soon returns its best
 * result so far, whether it began before or after, until the flag is lowered. */
typedef struct fivefold_stop fivefold_stop;

FIVEFOLD_API fivefold_status fivefold_stop_new(fivefold_stop** stop);
FIVEFOLD_API void fivefold_stop_free(fivefold_stop* stop);
FIVEFOLD_API void fivefold_stop_raise(fivefold_stop* stop);
FIVEFOLD_API void fivefold_stop_lower(fivefold_stop* stop);

/* Called on the caller's thread. `progress` is lent until it returns, which it must. */
typedef void (*fivefold_progress)(const fivefold_result* progress, void* user_data);

/* The first limit reached ends the work. With no limit and no stop flag, a search takes as long as
 * its command does by default. */
typedef struct fivefold_limits {
  size_t size;
  double seconds;
  double clock_seconds;     /* Left on the game's clock, for fivefold_choose_move. */
  double increment_seconds; /* Added to that clock after each move. */
  uint64_t nodes;
  int depth;           /* In plies, for fivefold_analyze and fivefold_choose_move. */
  int lines;           /* How many moves fivefold_analyze ranks; 1 by default. */
  fivefold_stop* stop; /* Must outlive the call. */
  fivefold_progress on_progress;
  void* user_data;
} fivefold_limits;

/* Engines
 *
 * An engine serves one call at a time. Two engines share nothing mutable.
 */

typedef struct fivefold_engine fivefold_engine;

typedef struct fivefold_engine_options {
  size_t size;
  size_t threads;     /* 1 by default. */
  size_t table_bytes; /* The transposition table; 64 MiB by default. */
  size_t
      memory_bytes; /* In all. The table and the threads shrink to fit; the solver has the rest. */
  uint64_t seed;    /* Repeats the lower levels' oversights; random by default. */
  const char* network; /* A model file, or "pattern"; the built-in network by default. */
  const char*
      data_folder;  /* Where fivefold_call keeps games and books. By default it keeps none. */
  const char* book; /* A book's file, which serves its own rule and size. */
} fivefold_engine_options;

FIVEFOLD_API fivefold_status fivefold_engine_new(const fivefold_engine_options* options,
                                                 fivefold_engine** engine);
FIVEFOLD_API void fivefold_engine_free(fivefold_engine* engine);
/* Forgets what earlier searches learnt. */
FIVEFOLD_API fivefold_status fivefold_engine_clear(fivefold_engine* engine);

/* Progress is the analysis so far, after each depth. */
FIVEFOLD_API fivefold_status fivefold_analyze(fivefold_engine* engine,
                                              const fivefold_position* position,
                                              const fivefold_limits* limits,
                                              fivefold_result** result);

#define FIVEFOLD_LEVEL_CLASSIC (-1)
/* `level` is from 1 to 10, or FIVEFOLD_LEVEL_CLASSIC. The move is not played. Only level 10 reports
 * progress, as fivefold_analyze does. */
FIVEFOLD_API fivefold_status fivefold_choose_move(fivefold_engine* engine,
                                                  const fivefold_position* position, int level,
                                                  const fivefold_limits* limits,
                                                  fivefold_point* move);

/* `mode` is "vcf", "vct" or "full". Progress is {"move", "nodes", "seconds"}. */
FIVEFOLD_API fivefold_status fivefold_solve(fivefold_engine* engine,
                                            const fivefold_position* position, const char* mode,
                                            const fivefold_limits* limits,
                                            fivefold_result** result);

/* Checks the text of a proof file. FIVEFOLD_OK says only that it was checked: "/valid" says whether
 * it holds. `nodes` limits the steps, and progress is {"steps"}. */
FIVEFOLD_API fivefold_status fivefold_verify(const char* proof, size_t length,
                                             const fivefold_limits* limits,
                                             fivefold_result** result);

/* Any operation of docs/api.md, such as "analyze" with {"position": {"moves": "h8"}, "nodes":
 * 2000}. `request` is a JSON object, or NULL for an empty one, and holds the limits too: of
 * `limits`, only `stop`, `on_progress` and `user_data` are used. The operations on saved games and
 * books need the engine's `data_folder` or `book`. */
FIVEFOLD_API fivefold_status fivefold_call(fivefold_engine* engine, const char* operation,
                                           const char* request, const fivefold_limits* limits,
                                           fivefold_result** result);

/* The same, with the bytes of a record as the request's "text", or of a proof as its "proof". */
FIVEFOLD_API fivefold_status fivefold_call_with_file(fivefold_engine* engine, const char* operation,
                                                     const char* request, const void* bytes,
                                                     size_t length, const fivefold_limits* limits,
                                                     fivefold_result** result);

/* Records
 *
 * The games of one file, in any format that `fivefold show` reads. They count from 0.
 */

typedef struct fivefold_records fivefold_records;

/* What is given here overrides the file. */
typedef struct fivefold_records_options {
  size_t size;
  const char* rule;
  const char* encoding;
  int width;
  int height;
} fivefold_records_options;

FIVEFOLD_API fivefold_status fivefold_records_open(const char* path,
                                                   const fivefold_records_options* options,
                                                   fivefold_records** records);
/* `name` is for messages, and its extension helps to tell the format. It may be NULL. */
FIVEFOLD_API fivefold_status fivefold_records_read(const void* bytes, size_t length,
                                                   const char* name,
                                                   const fivefold_records_options* options,
                                                   fivefold_records** records);
FIVEFOLD_API void fivefold_records_free(fivefold_records* records);

FIVEFOLD_API fivefold_status fivefold_records_show(const fivefold_records* records,
                                                   fivefold_result** result);

#define FIVEFOLD_ALL_MOVES SIZE_MAX
/* After that many moves of a game's main line, or where the game ended if that is sooner. */
FIVEFOLD_API fivefold_status fivefold_records_position(const fivefold_records* records, size_t game,
                                                       size_t moves, fivefold_position** position);

/* Give `seconds` for the whole game, or `nodes` for each search, or neither. Progress is each entry
 * of "/moves" as it is finished, from the last to the first. */
FIVEFOLD_API fivefold_status fivefold_review(fivefold_engine* engine,
                                             const fivefold_records* records, size_t game,
                                             const fivefold_limits* limits,
                                             fivefold_result** result);

#ifdef __cplusplus
}
#endif

#endif
