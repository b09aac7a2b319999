#pragma once

#include <optional>
#include <string>

#include "common/command.h"

// What `review` and `puzzles` have in common.
namespace fivefold {

// FILE, --threads, --net, --json and the record options.
[[nodiscard]] Options study_options();

struct ReportFile {
  std::string path;
  std::string format;  // "html", "sgf" or "json".
};

// What --out names. Throws InputError for a file that cannot be written or is an input, so that
// the user hears of it before the long work.
[[nodiscard]] std::optional<ReportFile> read_report_file(const Arguments& arguments);

}  // namespace fivefold
