#pragma once

#include <cstddef>

#include "game/geometry.h"

// The layout of a RenLib library, for its reader and its writer.
namespace fivefold::record::renlib {

inline constexpr Size kBoard{15, 15};
inline constexpr std::size_t kHeaderBytes = 20;
inline constexpr int kRowStride = 16;

// A node's flags.
inline constexpr int kHasSibling = 0x80;
inline constexpr int kIsLeaf = 0x40;
inline constexpr int kHasOldComment = 0x20;
inline constexpr int kIsMarked = 0x10;
inline constexpr int kHasComment = 0x08;
inline constexpr int kIsNoMove = 0x02;
inline constexpr int kHasExtension = 0x01;
// In the extension's second byte.
inline constexpr int kHasBoardText = 0x01;

}  // namespace fivefold::record::renlib
