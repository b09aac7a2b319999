#include "common/help.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fivefold {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

std::string table(const Rows& rows) {
  std::size_t width = 0;
  for (const auto& [name, help] : rows) width = std::max(width, name.size());
  std::string text;
  for (const auto& [name, help] : rows) text += fmt::format("  {:{}}  {}\n", name, width, help);
  return text;
}

Rows rows_of(const Options& options) {
  Rows rows;
  for (const Option& option : options) rows.emplace_back(spelling(option), option.help);
  return rows;
}

}  // namespace

std::string spelling(const Option& option) {
  return option.name + (option.value.empty() ? "" : " " + option.value) +
         (option.is_repeated ? "..." : "");
}

std::string usage(const Program& program, const Command& command) {
  std::string text = full_name(program, command);
  for (const Option& option : command.options) {
    if (option.is_required) {
      text += " " + spelling(option);
    } else if (option.is_operand()) {
      text += " [" + spelling(option) + "]";
    }
  }
  return text + " [OPTIONS]";
}

std::string summary(const Command& command) {
  return command.help.substr(0, command.help.find('\n'));
}

std::string full_name(const Program& program, const Command& command) {
  return command.name.empty() ? program.name : program.name + " " + command.name;
}

Options program_options() {
  return {flag("--version", "Print the release, the network and the SIMD target"),
          flag("--man", "Print the man page"),
          option("--completion", "SHELL", "Print the completion script for bash, zsh or fish")};
}

std::string help_text(const Program& program) {
  Rows rows;
  for (const Command& command : program.commands) {
    if (command.name.empty()) continue;
    rows.emplace_back(command.name, summary(command));
  }
  return fmt::format(
      "{1}\n\nUsage: {0} COMMAND [OPTIONS]\n\n{2}\n"
      "'{0} COMMAND --help' lists a command's options. In place of a command:\n\n{3}",
      program.name, program.help, table(rows), table(rows_of(program_options())));
}

std::string help_text(const Program& program, const Command& command) {
  Rows rows = rows_of(command.options);
  rows.emplace_back("-h, --help", "Print this help");
  const std::string text =
      fmt::format("{}\n\nUsage: {}\n\n{}", command.help, usage(program, command), table(rows));
  return command.name.empty() ? text + "\n" + help_text(program) : text;
}

}  // namespace fivefold
