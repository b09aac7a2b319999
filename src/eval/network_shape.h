#pragma once

#include <string>

namespace fivefold {

class ByteReader;

// What a network's file says of its size and wiring. docs/network.md draws it.
struct NetworkShape {
  static constexpr int kMaxReach = 4;

  // Channels, for each colour, that know only a point's own four lines.
  int width = 32;
  // Further channels that also hear the other points of those lines, up to `reach` steps away.
  // Each listens to one of the first channels above.
  int heard = 0;
  int reach = 0;
  // Whether a point tells each of its lines something else, by what that line holds.
  bool directed = false;
  // Whether the value goes without the heard channels, which most nodes then never work out.
  bool policy_only = false;
  int hidden = 32;  // The size of the head's two layers.

  friend bool operator==(const NetworkShape&, const NetworkShape&) = default;
};

// Throws InputError unless the kernels can run this shape.
void require_valid(const NetworkShape& shape);

// As in a model's name: "32", or "32+16d3h64" for 16 channels that hear directed messages from 3
// steps away, under a head of 64. Undirected ones have an "r", and a "p" marks policy_only.
[[nodiscard]] std::string to_string(const NetworkShape& shape);

// In a file, a shape is its six fields in order, of 16 bits each.
void put_shape(std::string& bytes, const NetworkShape& shape);
[[nodiscard]] NetworkShape take_shape(ByteReader& reader);

}  // namespace fivefold
