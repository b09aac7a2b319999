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
#define FIVEFOLD_TUNABLES(X)                                                    \
  X(aspiration_window, 32, 10, 150)                                             \
  X(futility_base, 25, -50, 200)                                                \
  X(futility_per_ply, 40, 10, 150)                                              \
  X(futility_threatened, 168, 0, 600) /* More, when facing an open three. */    \
  X(vcf_fours, 25, 0, 80)             /* Tried by one leaf search. */           \
  X(move_limit_base, 34, 10, 120)     /* In tenths of a move. */                \
  X(move_limit_per_ply, 19, 5, 60)                                              \
  X(correction_weight, 74, 0, 150) /* % of the learnt gap. */                   \
  X(surprise_limit_base, 153, 60, 400)                                          \
  X(surprise_limit_per_ply, 33, 5, 90)                                          \
  X(reduction_by_rank, 19, 0, 80)      /* % of a ply per ln depth * ln rank. */ \
  X(reduction_by_surprise, 55, 0, 150) /* % of a ply per nat. */                \
  X(reduction_by_both, 10, 0, 60)      /* % of a ply per nat * ln depth. */     \
  X(reduction_free_surprise, 38, 0, 200)                                        \
  X(reduction_by_deficit, 6, 0, 48) /* When 400 below alpha. */                 \
  X(reduction_at_cut, 5, 0, 32)                                                 \
  X(reduction_off_pv, 12, 0, 32)                                                \
  X(reduction_while_lost, 59, 0, 100) /* % of the usual one. */                 \
  X(reduction_without_move, 20, 0, 32)                                          \
  X(four_cost, 14, 4, 28) /* For the four and its block. */                     \
  X(defence_cost, 10, 0, 20)                                                    \
  X(singular_depth, 100, 48, 200)                                               \
  X(singular_margin, 9, 1, 30) /* Per ply. */                                   \
  X(singular_extension, 14, 0, 24)                                              \
  X(history_weight, 62, 0, 160) /* The most that it adds to a logit. */         \
  X(killer_bonus, 53, 0, 200)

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
