#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/large_buffer.h"
#include "board/lines.h"
#include "eval/kernels.h"

namespace fivefold {

// The sums of the heard channels after each stone of a line of play. A stone writes fresh ranks
// for the rows of the board that hear of it, so there is nothing to undo.
class Hearing {
 public:
  explicit Hearing(const kernels::Trunk& trunk);

  // To a board with the walls of these lines, and no stone.
  void clear(Size size, const Lines& walls);

  // Works out what is heard after one more than `stones`, and the heard part of `new_pool`.
  // `rows` has the plain sums before and after it. Unless it `stays`, only the pool is of use.
  void add_stone(int stones, const kernels::Exchanges& exchanges, const std::int16_t* rows,
                 const std::int32_t* pool, std::int32_t* new_pool, bool stays);
  // Frees the room of all earlier ranks, once those stones will never be taken back.
  void settle(int stones);

  [[nodiscard]] const kernels::Ranks& ranks(int stones) const { return ranks_[stones]; }

 private:
  [[nodiscard]] int rank_size() const {
    return (size_.width + kernels::kRankExtras) * trunk_.heard;
  }
  [[nodiscard]] std::int16_t* rank_room(int index) const {
    return room_.as<std::int16_t>() + index * rank_size();
  }

  const kernels::Trunk& trunk_;
  int span_;  // How far from a stone it is heard of.
  Size size_;
  LargeBuffer room_;
  LargeBuffer windows_;  // A kernels::CellWindows for each row, if messages are directed.
  std::vector<kernels::Ranks> ranks_;
  int settled_ = 0;
};

}  // namespace fivefold
