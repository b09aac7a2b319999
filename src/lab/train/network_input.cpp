#include "lab/train/network_input.h"

#include <algorithm>
#include <bit>

#include "eval/windows.h"

namespace fivefold::lab {
namespace {

// By a window's bits.
const std::vector<NetworkInput::Views>& views_by_bits() {
  static const auto table = [] {
    std::vector<NetworkInput::Views> views(windows::kMask + 1);
    for (windows::Bits bits = 0; bits <= windows::kMask; ++bits) {
      if (windows::stone_at(bits, windows::kReach) == Stone::kWall || !windows::has_stone(bits))
        continue;
      const windows::Bits twin = windows::with_colors_swapped(bits);
      views[bits] = {static_cast<std::uint16_t>(windows::number(bits)),
                     static_cast<std::uint16_t>(windows::number(twin))};
    }
    return views;
  }();
  return table;
}

}  // namespace

const NetworkInput& InputEncoder::encode(const Sample& sample) {
  const Size size = sample.game->variant.size;
  EmptyBoard& empty = empty_boards_.try_emplace({size.width, size.height}, size).first->second;
  Lines lines = empty.lines;
  Point low = size.centre();
  Point high = low;
  for (int ago = 1; ago <= sample.ply; ++ago) {
    const Cell move = sample.move_ago(ago);
    lines.toggle(move, ago % 2 == 0 ? Stone::kBlack : Stone::kWhite);
    if (ago == 1) low = high = move.point();
    low = {std::min(low.x, move.point().x), std::min(low.y, move.point().y)};
    high = {std::max(high.x, move.point().x), std::max(high.y, move.point().y)};
  }

  input_.value = sample.value;
  input_.choices.clear();
  input_.target.clear();
  choice_of_cell_.fill(-1);
  if (sample.best != Cell::none()) {
    empty.places.follow(sample.move_ago(1), sample.move_ago(2));
    for (const Cell cell : sample.choices) {
      choice_of_cell_[cell.index()] = static_cast<std::int16_t>(input_.choices.size());
      input_.choices.push_back(empty.places.of(cell));
    }
    sample.for_each_target([&](Cell move, float share) {
      input_.target.push_back({choice_of_cell_[move.index()], share});
    });
  }

  const int margin = windows::kReach + reach_;
  add_cells(
      lines, {std::max(low.x - margin, 0), std::max(low.y - margin, 0)},
      {std::min(high.x + margin, size.width - 1), std::min(high.y + margin, size.height - 1)});
  return input_;
}

// No branch on what a cell sees, since none could be predicted.
void InputEncoder::add_cells(const Lines& lines, Point low, Point high) {
  const NetworkInput::Views* views = views_by_bits().data();
  const Size box{high.x - low.x + 1, high.y - low.y + 1};
  input_.stride = box.width + reach_;
  input_.spots = (box.height + 2 * reach_) * input_.stride + reach_;
  input_.cells.resize(box.area());
  for (auto& list : input_.with_stones) list.resize(box.area());

  std::array<int, 4> listed{};
  int front = 0;
  int back = box.area() - 1;
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      const Cell cell = Cell::at(low + Point{x, y});
      NetworkInput::SeenCell seen{
          {},
          choice_of_cell_[cell.index()],
          static_cast<std::int16_t>((y + reach_) * input_.stride + x + reach_)};
      unsigned any = 0;
#pragma GCC unroll 4
      for (int direction = 0; direction < 4; ++direction) {
        const NetworkInput::Views window =
            views[lines.window(cell, direction, windows::kReach) & windows::kMask];
        seen.windows[direction] = window;
        input_.with_stones[direction][listed[direction]] = static_cast<std::uint16_t>(front);
        listed[direction] += window[0] != 0 ? 1 : 0;
        any |= window[0];
      }
      input_.cells[any != 0 ? front : back] = seen;
      front += any != 0 ? 1 : 0;
      back -= any != 0 ? 0 : 1;
    }
  }
  input_.seeing = front;
  if (reach_ == 0) input_.cells.resize(front);
  for (int direction = 0; direction < 4; ++direction) {
    input_.with_stones[direction].resize(listed[direction]);
  }
}

}  // namespace fivefold::lab
