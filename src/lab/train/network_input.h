#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <vector>

#include "board/lines.h"
#include "eval/places.h"
#include "lab/train/samples.h"

namespace fivefold::lab {

// A position as the network sees it in training.
struct NetworkInput {
  // A window's number in the mover's view and in the opponent's. All without a stone are 0.
  using Views = std::array<std::uint16_t, 2>;
  struct SeenCell {
    std::array<Views, 4> windows;
    std::int16_t choice;  // Its index among the choices, or -1.
    std::int16_t spot;    // In a grid of rows of `stride`, with room for messages on every side.
  };

  // Those with a stone in sight, and then those that may hear of one. The others' channels are 0.
  std::vector<SeenCell> cells;
  int seeing = 0;  // How many have a stone in sight.
  // For each direction, the indexes of the cells whose window along it holds a stone.
  std::array<std::vector<std::uint16_t>, 4> with_stones;
  int stride = 0;
  int spots = 0;

  std::vector<std::array<int, 3>> choices;  // The Places of each.
  std::vector<ChoiceShare> target;          // Empty if the policy has nothing to learn.
  float value = 0;
};

class InputEncoder {
 public:
  explicit InputEncoder(int reach) : reach_(reach) {}

  // Valid until the next call.
  const NetworkInput& encode(const Sample& sample);

 private:
  struct EmptyBoard {
    explicit EmptyBoard(Size size) : lines(size), places(size) {}
    Lines lines;
    Places places;
  };

  void add_cells(const Lines& lines, Point low, Point high);

  int reach_;
  NetworkInput input_;
  std::array<std::int16_t, Cell::kCount> choice_of_cell_{};
  std::map<std::pair<int, int>, EmptyBoard> empty_boards_;  // By width and height.
};

}  // namespace fivefold::lab
