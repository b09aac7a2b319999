#pragma once

#include <cstdint>

namespace fivefold {

// What a network adds up over the board. Squares let one strong point outweigh many weak ones, and
// multiply what its four lines have to say.
enum class Pooling : std::uint8_t { kChannels, kSquares };

}  // namespace fivefold
