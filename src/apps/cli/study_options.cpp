#include "cli/study_options.h"

#include <fmt/core.h>

#include <filesystem>

#include "base/error.h"
#include "base/files.h"
#include "common/engine_options.h"
#include "common/record_options.h"

namespace fivefold {

Options study_options() {
  return joined({
      {operand("FILE", "Records, folders of them, or - for standard input").repeated(),
       option("--out", "FILE", "Also write a .html, .sgf or .json file"),
       option("--threads", "N", "Threads (default: one for each core)"), net_option()},
      record_options(),
      {json_flag()},
  });
}

std::optional<ReportFile> read_report_file(const Arguments& arguments) {
  namespace fs = std::filesystem;
  const std::optional<std::string> path = arguments.text("--out");
  if (!path) return std::nullopt;
  const std::string format = extension_of(*path) == "htm" ? "html" : extension_of(*path);
  if (format != "html" && format != "sgf" && format != "json") {
    throw InputError(fmt::format("--out: '{}' must end in .html, .sgf or .json", *path));
  }
  std::error_code ignored;
  const fs::path folder = FilePath(*path).parent_path();
  if (!folder.empty() && !fs::is_directory(folder, ignored)) {
    throw InputError(fmt::format("--out: there is no folder {}", folder.string()));
  }
  for (const std::string& input : arguments.list("FILE")) require_other_file(input, *path);
  return ReportFile{*path, format};
}

}  // namespace fivefold
