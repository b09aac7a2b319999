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
  X(aspiration_window, 40, 10, 150)                                             \
  X(futility_base, 20, -50, 200)                                                \
  X(futility_per_ply, 50, 10, 150)                                              \
  X(futility_threatened, 100, 0, 600) /* More, when facing an open three. */    \
  X(razor_base, 150, 0, 600)                                                    \
  X(razor_per_ply, 150, 30, 400)                                                \
  X(vcf_fours, 24, 0, 80)         /* Tried by one leaf search. */               \
  X(move_limit_base, 40, 10, 120) /* In tenths of a move. */                    \
  X(move_limit_per_ply, 20, 5, 60)                                              \
  X(correction_weight, 0, 0, 150)                                               \
  X(surprise_limit_base, 170, 60, 400)                                          \
  X(surprise_limit_per_ply, 32, 5, 90)                                          \
  X(reduction_by_rank, 20, 0, 80)      /* % of a ply per ln depth * ln rank. */ \
  X(reduction_by_surprise, 50, 0, 150) /* % of a ply per nat. */                \
  X(reduction_by_both, 10, 0, 60)      /* % of a ply per nat * ln depth. */     \
  X(reduction_free_surprise, 64, 0, 200)                                        \
  X(reduction_by_deficit, 0, 0, 48) /* When 400 below alpha. */                 \
  X(reduction_at_cut, 8, 0, 32)                                                 \
  X(reduction_off_pv, 8, 0, 32)                                                 \
  X(reduction_while_lost, 50, 0, 100) /* % of the usual one. */                 \
  X(reduction_without_move, 12, 0, 32)                                          \
  X(four_cost, 16, 4, 28) /* For the four and its block. */                     \
  X(defence_cost, 10, 0, 20)                                                    \
  X(singular_depth, 96, 48, 200)                                                \
  X(singular_margin, 8, 1, 30) /* Per ply. */                                   \
  X(singular_extension, 14, 0, 24)                                              \
  X(history_weight, 48, 0, 160) /* The most that it adds to a logit. */         \
  X(killer_bonus, 48, 0, 200)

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
