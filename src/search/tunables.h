#pragma once

#include <span>
#include <string>
#include <string_view>

namespace fivefold {

// In sixteenths of a ply, so that a reduction can be a fraction.
using Depth = int;
inline constexpr Depth kPly = 16;

// Name, value, and the range that tuning may try. Margins are scores, depths are in kPly units,
// and a move's surprise, -ln of its probability, is in kLogitsPerNat units.
#define FIVEFOLD_TUNABLES(X)                                                                       \
  X(aspiration_window, 26, 8, 90)                                                                  \
  X(tempo, -14, -100, 60) /* Added to an evaluation, as are the next two. */                       \
  X(tempo_by_doubt, -18, -45, 15)                                                                  \
  X(correction_weight, 104, 0, 180) /* % of the learnt gap. */                                     \
  X(futility_base, 25, -50, 200)                                                                   \
  X(futility_per_ply, 35, 10, 110)                                                                 \
  X(futility_threatened, 265, 0, 600) /* More, when facing an open three. */                       \
  X(futility_by_doubt, 22, 0, 40)     /* % more for each step, and so for razoring. */             \
  X(futility_by_score, -14, -50, 30)  /* % more when beta is 400 from even. */                     \
  X(futility_return, 66, 0, 100)      /* % of the lead over beta that is believed. */              \
  X(razor_base, 190, 0, 500)                                                                       \
  X(razor_per_ply, 79, 10, 250)                                                                    \
  X(vcf_fours, 31, 0, 80)         /* Tried by one leaf search. */                                  \
  X(move_limit_base, 56, 10, 120) /* In tenths of a move. */                                       \
  X(move_limit_per_ply, 13, 0, 40)                                                                 \
  X(surprise_limit_base, 160, 40, 400)                                                             \
  X(surprise_limit_per_ply, 40, 5, 90)                                                             \
  X(surprise_limit_threatened, -32, -100, 150)                                                     \
  X(surprise_limit_by_deficit, 50, -40, 120) /* Less, when 200 below alpha. */                     \
  X(root_width, 27, 8, 50)       /* The root's limits are those of so many tenths of its depth. */ \
  X(reduction_by_rank, 8, 0, 60) /* % of a ply per ln depth * ln rank. */                          \
  X(reduction_by_surprise, 56, 0, 150) /* % of a ply per nat. */                                   \
  X(reduction_by_both, 15, 0, 60)      /* % of a ply per nat * ln depth. */                        \
  X(reduction_free_surprise, 70, 0, 200)                                                           \
  X(reduction_by_deficit, 8, 0, 48) /* When 400 below alpha. */                                    \
  X(reduction_at_cut, 11, 0, 32)                                                                   \
  X(reduction_off_pv, 20, 0, 40)                                                                   \
  X(reduction_threatened, 3, -16, 32)                                                              \
  X(reduction_while_lost, 60, 0, 100) /* % of the usual one. */                                    \
  X(reduction_without_move, 17, 0, 32)                                                             \
  X(quiet_cost, 23, 10, 36) /* The depth that a move takes, and an iteration adds. */              \
  X(three_cost, 20, 6, 32)                                                                         \
  X(four_cost, 13, 4, 28) /* For the four and its block. */                                        \
  X(defence_cost, 6, 0, 20)                                                                        \
  X(counter_four_cost, 10, 4, 28) /* For a four in place of a defence. */                          \
  X(depth_by_doubt, 4, 0, 12)     /* For four steps. */                                            \
  X(singular_depth, 142, 48, 220)                                                                  \
  X(singular_margin, 12, 1, 30) /* Per ply. */                                                     \
  X(singular_extension, 20, 0, 28)                                                                 \
  X(history_weight, 92, 0, 160) /* The most that it adds to a logit. */                            \
  X(killer_bonus, 73, 0, 200)

// The numbers that steer the search.
struct Tunables {
#define FIVEFOLD_DECLARE(name, value, low, high) int name = value;
  FIVEFOLD_TUNABLES(FIVEFOLD_DECLARE)
#undef FIVEFOLD_DECLARE
};

struct Tunable {
  std::string_view name;
  int Tunables::*member;
  int low;
  int high;
};

[[nodiscard]] std::span<const Tunable> all_tunables();
// Throws InputError.
[[nodiscard]] const Tunable& find_tunable(std::string_view name);

}  // namespace fivefold
