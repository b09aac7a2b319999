#pragma once

#include <filesystem>

#include "common/program.h"

// The commands of `fivefold`, each in the file of its name.
namespace fivefold {

[[nodiscard]] Command serve_command();
[[nodiscard]] Command book_command();
[[nodiscard]] Command api_command();
[[nodiscard]] Command play_command();
[[nodiscard]] Command analyze_command();
[[nodiscard]] Command solve_command();
[[nodiscard]] Command verify_command();
[[nodiscard]] Command judge_command();
[[nodiscard]] Command threats_command();
[[nodiscard]] Command show_command();
[[nodiscard]] Command convert_command();
[[nodiscard]] Command review_command();
[[nodiscard]] Command puzzles_command();

[[nodiscard]] Program cli_program();

// --data, which `serve` and `api` share.
[[nodiscard]] Option data_option();
[[nodiscard]] std::filesystem::path read_data_folder(const Arguments& arguments);

}  // namespace fivefold
