#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "game/geometry.h"

namespace fivefold {

// A point of a 32x32 grid whose border is wall, so that no line needs a bounds check.
class Cell {
 public:
  static constexpr int kStride = 32;
  static constexpr int kPadding = 5;
  static constexpr int kCount = kStride * kStride;
  static constexpr int kMaxSide = kStride - 2 * kPadding;
  static constexpr int kMaxArea = kMaxSide * kMaxSide;

  // Left uninitialised unless written `Cell{}`, so that a move list costs nothing to create.
  Cell() = default;
  static constexpr Cell none() { return Cell(0); }
  static constexpr Cell from_index(int index) { return Cell(index); }
  static constexpr Cell at(Point p) { return Cell((p.y + kPadding) * kStride + p.x + kPadding); }

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr int grid_x() const { return index_ % kStride; }
  [[nodiscard]] constexpr int grid_y() const { return index_ / kStride; }
  [[nodiscard]] constexpr Point point() const { return {grid_x() - kPadding, grid_y() - kPadding}; }

  // The difference in index of one step along kDirections[direction].
  static constexpr int step(int direction) { return kSteps[direction]; }
  [[nodiscard]] constexpr Cell moved(int direction, int steps) const {
    return Cell(index_ + steps * step(direction));
  }

  friend constexpr bool operator==(Cell, Cell) = default;

 private:
  static constexpr std::array<int, 4> kSteps{1, kStride, 1 + kStride, 1 - kStride};

  explicit constexpr Cell(int index) : index_(static_cast<std::uint16_t>(index)) {}
  std::uint16_t index_;
};

// A set of the cells of a board.
class CellSet {
 public:
  class Iterator {
   public:
    explicit Iterator(const CellSet& set) : words_(set.words_.data()) {
      for (int i = 0; i < kWords; ++i) pending_ |= static_cast<unsigned>(words_[i] != 0) << i;
      load();
    }

    Cell operator*() const { return Cell::from_index(base_ + std::countr_zero(bits_)); }
    void operator++() {
      bits_ &= bits_ - 1;
      if (bits_ == 0) load();
    }
    bool operator!=(std::nullptr_t /*end*/) const { return bits_ != 0; }

   private:
    void load() {
      if (pending_ == 0) return;
      const int word = std::countr_zero(pending_);
      pending_ &= pending_ - 1;
      bits_ = words_[word];
      base_ = (word + kFirstWord) * 64;
    }

    const std::uint64_t* words_;
    unsigned pending_ = 0;  // A bit for each non-empty word still to come.
    std::uint64_t bits_ = 0;
    int base_ = 0;
  };

  // The cell must be on a board, not in the grid's border; so too for the others.
  [[nodiscard]] bool contains(Cell cell) const { return (words_[word(cell)] & bit(cell)) != 0; }
  void insert(Cell cell) { words_[word(cell)] |= bit(cell); }
  void erase(Cell cell) { words_[word(cell)] &= ~bit(cell); }
  void toggle(Cell cell) { words_[word(cell)] ^= bit(cell); }

  [[nodiscard]] bool empty() const { return *this == CellSet(); }
  [[nodiscard]] int size() const {
    int count = 0;
    for (const std::uint64_t bits : words_) count += std::popcount(bits);
    return count;
  }
  // The set must not be empty.
  [[nodiscard]] Cell first() const { return *begin(); }
  // The set must not change, or end its life, during the loop.
  [[nodiscard]] Iterator begin() const { return Iterator(*this); }
  [[nodiscard]] static std::nullptr_t end() { return nullptr; }

  CellSet& operator|=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  CellSet& operator&=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  CellSet& operator-=(const CellSet& other) {
    for (int i = 0; i < kWords; ++i) words_[i] &= ~other.words_[i];
    return *this;
  }
  friend CellSet operator|(CellSet a, const CellSet& b) { return a |= b; }
  friend CellSet operator&(CellSet a, const CellSet& b) { return a &= b; }
  friend CellSet operator-(CellSet a, const CellSet& b) { return a -= b; }
  friend bool operator==(const CellSet&, const CellSet&) = default;

  // Every cell within two steps of one of these, or three along a line. May include the border.
  [[nodiscard]] CellSet surroundings() const;

 private:
  // A word holds two rows, and the first and last two words of the grid would be all border.
  static constexpr int kFirstWord = 2;
  static constexpr int kWords = 12;

  static int word(Cell cell) { return cell.index() / 64 - kFirstWord; }
  static std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell.index() % 64); }

  std::array<std::uint64_t, kWords> words_{};
};

}  // namespace fivefold
