#include "common/help.h"

namespace fivefold {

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

}  // namespace fivefold
