#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "eval/model.h"
#include "lab/teacher/row.h"

// Rows that the engine supplies.
namespace fivefold::lab {

// The samples of a file's games on boards of this size. Throws InputError.
[[nodiscard]] Rows rows_of_games(const std::filesystem::path& path, Size size);

// Questions about the positions that the engine asks its model about: a dozen or so from a short
// search of each root.
[[nodiscard]] Rows rows_of_trees(const Model& model, Size size, std::span<const std::uint8_t> roots,
                                 std::uint64_t seed);

}  // namespace fivefold::lab
