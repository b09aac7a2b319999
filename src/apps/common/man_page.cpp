#include "common/man_page.h"

#include <fmt/core.h>

#include <cctype>
#include <string_view>

#include "base/version.h"
#include "common/help.h"

namespace fivefold {
namespace {

constexpr std::string_view kManPageEnding = R"(.SH EXIT STATUS
0 when done, 1 if a proof or a check failed, and 2 for bad usage or input.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is set, nothing is coloured.
.SH SEE ALSO
)";

// Text that roff prints as it is.
std::string roff(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (letter == '.' && (escaped.empty() || escaped.back() == '\n')) escaped += "\\&";
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

std::string man_options(const Options& options) {
  std::string text;
  for (const Option& option : options) {
    text += fmt::format(".TP\n.B {}\n{}\n", roff(spelling(option)), roff(option.help));
  }
  return text;
}

std::string man_command(const Program& program, const Command& command) {
  const std::string first_line = summary(command);
  return fmt::format(".SS {}\n{}.{}\n{}", roff(usage(program, command)), roff(first_line),
                     roff(command.help.substr(first_line.size())), man_options(command.options));
}

}  // namespace

std::string man_page(const Program& program) {
  std::string title = program.name;
  for (char& letter : title) letter = static_cast<char>(std::toupper(letter));
  std::string page = fmt::format(
      ".TH {0} 1 \"\" \"fivefold {1}\"\n.SH NAME\n{2} \\- {3}\n.SH SYNOPSIS\n.B {2}\n"
      "COMMAND [OPTIONS]\n.SH OPTIONS\nIn place of a command:\n{4}.SH COMMANDS\n",
      roff(title), version(), roff(program.name), roff(program.help),
      man_options(joined(
          {{flag("--help", "List the commands, or after one, its options")}, program_options()})));
  for (const Command& command : program.commands) page += man_command(program, command);
  page += kManPageEnding;
  for (const std::string_view other : {"fivefold", "pbrain-fivefold", "fivefold-lab"}) {
    if (other != program.name) page += fmt::format(".BR {} (1),\n", roff(other));
  }
  return page + "and the manual in\n.I share/doc/fivefold\nunder the same prefix.\n";
}

}  // namespace fivefold
