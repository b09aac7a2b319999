#include "common/completion.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "base/error.h"
#include "common/help.h"
#include "engine/level.h"
#include "game/notation.h"

namespace fivefold {
namespace {

// The words that may stand for an option's value, if they can be listed.
std::string choices_of(const Option& option) {
  std::string words;
  if (option.name == "--rule") {
    for (const Rule rule : kRules) words += to_string(rule) + ' ';
  } else if (option.value == "LEVEL") {
    for (int level = 0; level <= Level::kStrongest; ++level) words += to_string(Level{level}) + ' ';
  }
  if (option.name == "--opening" && option.value == "RULE") {
    return "free pro long-pro swap1 swap swap2 rif yamaguchi soosyrv-8 taraguchi-10";
  }
  if (option.value == "COLOR") return "black white";
  if (option.value == "MODE") return "vcf vct full";
  if (option.value == "SHELL") return "bash zsh fish";
  return words.substr(0, words.size() - 1);
}

bool takes_path(const Option& option) {
  return option.value == "FILE" || option.value == "FOLDER" || option.value == "CHECKPOINT";
}

// What may be typed after a command's name or, if that is empty, before any.
struct Scope {
  std::string name;
  std::string summary;
  Options options;
};

// The last is the program's own.
std::vector<Scope> scopes_of(const Program& program) {
  std::vector<Scope> scopes;
  Scope top{"", "", program_options()};
  for (const Command& command : program.commands) {
    if (command.name.empty()) {
      top.options = joined({command.options, top.options});
    } else {
      scopes.push_back({command.name, summary(command), command.options});
    }
  }
  scopes.push_back(top);
  for (Scope& scope : scopes) {
    std::erase_if(scope.options, [](const Option& option) { return option.is_operand(); });
    scope.options.push_back(flag("--help", "Print the help"));
  }
  return scopes;
}

std::string escaping(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// One word of any of the three shells.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string function_name(const Program& program) {
  std::string name = "_" + program.name;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

// Where it offers nothing, bash falls back on the names of files.
std::string bash_script(const Program& program) {
  std::string commands;
  std::string cases;
  for (const Scope& scope : scopes_of(program)) {
    const std::string pattern = scope.name.empty() ? "*" : scope.name;
    std::string names;
    for (const Option& option : scope.options) {
      names += (names.empty() ? "" : " ") + option.name;
      if (const std::string choices = choices_of(option); !choices.empty()) {
        cases += fmt::format("    {}:{}) words='{}' ;;\n", pattern, option.name, choices);
      }
    }
    cases += fmt::format("    {}:*) [[ $2 == -* ]] && words='{}' ;;\n", pattern, names);
    commands += scope.name + ' ';
  }
  return fmt::format(
      "{0}() {{\n  local words=\n  ((COMP_CWORD == 1)) && words='{2}help'\n"
      "  case ${{COMP_WORDS[1]}}:$3 in\n{3}  esac\n"
      "  COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n}}\ncomplete -o default -F {0} {1}\n",
      function_name(program), program.name, commands, cases);
}

std::string zsh_option(const Option& option) {
  std::string text = fmt::format("{}{}[{}]", option.is_repeated ? "*" : "", option.name,
                                 escaping(option.help, "[]:\\"));
  if (option.value.empty()) return text;
  text += ":" + option.value + ":";
  if (const std::string choices = choices_of(option); !choices.empty()) text += "(" + choices + ")";
  return takes_path(option) ? text + "_files" : text;
}

std::string zsh_script(const Program& program) {
  std::string commands;
  std::string cases;
  for (const Scope& scope : scopes_of(program)) {
    std::string options;
    for (const Option& option : scope.options)
      options += "\n      " + shell_word(zsh_option(option)) + " \\";
    if (scope.name.empty()) {
      cases += fmt::format("  *)\n    _arguments \\{}\n      {} ;;\n", options,
                           shell_word("1:command:((" + commands + "))"));
    } else {
      cases += fmt::format(
          "  {})\n    shift words\n    ((CURRENT--))\n    _arguments \\{}\n      '*:file:_files' "
          ";;\n",
          scope.name, options);
      commands += scope.name + "\\:" + escaping(scope.summary, " '\"():;\\") + ' ';
    }
  }
  return fmt::format(
      "#compdef {}\nlocal chosen=\n((CURRENT > 2)) && chosen=$words[2]\ncase $chosen in\n{}esac\n",
      program.name, cases);
}

std::string fish_script(const Program& program) {
  std::string script = fmt::format("complete -c {} -n __fish_use_subcommand -f\n", program.name);
  for (const Scope& scope : scopes_of(program)) {
    std::string start = fmt::format("complete -c {} -n __fish_use_subcommand", program.name);
    if (!scope.name.empty()) {
      script += fmt::format("{} -a {} -d {}\n", start, scope.name, shell_word(scope.summary));
      start = fmt::format("complete -c {} -n '__fish_seen_subcommand_from {}'", program.name,
                          scope.name);
    }
    for (const Option& option : scope.options) {
      script +=
          fmt::format("{} -l {} -d {}", start, option.name.substr(2), shell_word(option.help));
      if (!option.value.empty()) script += takes_path(option) ? " -r" : " -x";
      if (const std::string choices = choices_of(option); !choices.empty()) {
        script += " -a " + shell_word(choices);
      }
      script += '\n';
    }
  }
  return script;
}

}  // namespace

std::string completion_script(const Program& program, std::string_view shell) {
  if (shell == "bash") return bash_script(program);
  if (shell == "zsh") return zsh_script(program);
  if (shell == "fish") return fish_script(program);
  throw InputError(fmt::format("--completion: '{}' is not bash, zsh or fish", shell));
}

}  // namespace fivefold
