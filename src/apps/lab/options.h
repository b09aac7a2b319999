#pragma once

#include <cstdint>
#include <memory>

#include "common/command.h"
#include "common/shard_option.h"
#include "eval/model.h"
#include "lab/selfplay/selfplay.h"
#include "lab/train/trainer.h"
#include "lab/variant.h"

// The options that several of the lab's commands take.
namespace fivefold::lab {

[[nodiscard]] Options variant_options();
[[nodiscard]] Variant read_variant(const Arguments& arguments);

[[nodiscard]] Option mix_option();
// From --mix, or --rule and --size. Nothing if none of them is given.
[[nodiscard]] std::optional<std::vector<Variant>> read_mix(const Arguments& arguments);

// What decides the games of self-play, the variants included.
[[nodiscard]] Options recipe_options(const SelfplayOptions& defaults);
[[nodiscard]] SelfplayOptions read_recipe(const Arguments& arguments, SelfplayOptions options);

[[nodiscard]] Option model_option();
[[nodiscard]] std::shared_ptr<const Model> read_model(const Arguments& arguments);

[[nodiscard]] Options shape_options();
[[nodiscard]] ShapeChanges read_shape(const Arguments& arguments);

// DATA, for find_game_files.
[[nodiscard]] Option data_operand();

[[nodiscard]] Option shard_option();

// --threads and --seed.
[[nodiscard]] Options run_options();
[[nodiscard]] int read_threads(const Arguments& arguments);
[[nodiscard]] std::uint64_t read_seed(const Arguments& arguments);

}  // namespace fivefold::lab
