#pragma once

#include <memory>

#include "api/searches.h"
#include "common/command.h"

namespace fivefold {

[[nodiscard]] Option net_option();
[[nodiscard]] std::shared_ptr<const Model> read_model(const Arguments& arguments);

[[nodiscard]] Option book_option();

[[nodiscard]] Option threads_option();
[[nodiscard]] int read_threads(const Arguments& arguments, int usual = 1);

// --threads, --hash and --net.
[[nodiscard]] Options engine_options();
[[nodiscard]] std::unique_ptr<Engine> make_engine(const Arguments& arguments,
                                                  int usual_threads = 1);

// --time, --nodes and --depth, as far as the command has them.
[[nodiscard]] api::Budget read_budget(const Arguments& arguments);

// --level and --seed.
[[nodiscard]] Options level_options();
[[nodiscard]] Level read_level(const Arguments& arguments);
// A fresh seed unless one is given.
[[nodiscard]] std::uint64_t read_seed(const Arguments& arguments);

// "54.2%", "win in 7" or "loss in 4", counting plies.
[[nodiscard]] std::string score_text(Score score);

}  // namespace fivefold
