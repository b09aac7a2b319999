#include "common/program.h"

#include <fmt/core.h>

// The only file that includes CLI11, which is slow to compile and to lint.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <map>
#include <new>
#include <optional>
#include <ostream>
#include <utility>

#include "base/error.h"
#include "base/version.h"
#include "common/completion.h"
#include "common/help.h"
#include "common/man_page.h"
#include "common/platform.h"
#include "eval/model.h"
#include "eval/simd.h"

namespace fivefold {
namespace {

const Command* find_command(const Program& program, const std::string& name) {
  for (const Command& command : program.commands) {
    if (command.name == name) return &command;
  }
  return nullptr;
}

// CLI11's help, with the usage and the options spelt as in the man page.
class HelpFormatter final : public CLI::Formatter {
 public:
  HelpFormatter(std::string usage, const Options& options) : usage_(std::move(usage)) {
    std::size_t widest = 16;
    for (const Option& option : options) {
      widest = std::max(widest, (spellings_[option.name] = spelling(option)).size());
    }
    column_width(widest + 4);
    label("Positionals", "Operands");
  }

  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "\nUsage: " + usage_ + '\n';
  }
  std::string make_option_name(const CLI::Option* option, bool is_operand) const override {
    const auto found = spellings_.find(option->get_name(is_operand));
    return found == spellings_.end() ? "-h, --help" : found->second;
  }
  std::string make_option_opts(const CLI::Option* /*option*/) const override { return ""; }

 private:
  std::string usage_;
  std::map<std::string, std::string> spellings_;
};

void declare(CLI::App& app, const Option& option) {
  if (!option.is_operand() && option.value.empty()) {
    app.add_flag(option.name, option.help)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(option.name, CLI::callback_t(), option.help)
                              ->required(option.is_required)
                              ->type_name("value");
  if (!option.is_repeated) return;
  declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.is_operand()) declared->expected(1, -1)->allow_extra_args();
}

std::unique_ptr<CLI::App> make_app(const std::string& help, const std::string& usage,
                                   const Options& options) {
  auto app = std::make_unique<CLI::App>(help);
  app->allow_windows_style_options(false);
  app->set_help_flag("-h,--help", "Print this help");
  app->formatter(std::make_shared<HelpFormatter>(usage, options));
  for (const Option& option : options) declare(*app, option);
  return app;
}

std::string help_text(const Program& program) {
  const auto app = make_app(program.help, program.name + " COMMAND [OPTIONS]", program_options());
  app->set_help_flag();
  for (const Command& command : program.commands) {
    if (!command.name.empty())
      app->add_subcommand(command.name, summary(command))->group("Commands");
  }
  app->footer(fmt::format("'{} COMMAND --help' lists a command's options.", program.name));
  return app->help();
}

ExitStatus run_command(const Program& program, const Command& command,
                       std::vector<std::string> words, const Console& console) {
  const auto app = make_app(command.help, usage(program, command), command.options);
  std::reverse(words.begin(), words.end());  // As CLI11 wants them.
  try {
    app->parse(words);
  } catch (const CLI::CallForHelp&) {
    console.print(app->help() + (command.name.empty() ? help_text(program) : ""));
    return ExitStatus::kDone;
  } catch (const CLI::ParseError& error) {
    throw InputError(
        fmt::format("{} (see '{} --help')", error.what(), full_name(program, command)));
  }

  Arguments arguments;
  for (const Option& option : command.options) {
    for (const std::string& value : app->get_option(option.name)->results()) {
      arguments.add(option.name, value);
    }
  }
  return command.run(arguments, console);
}

// The answer to one of program_options(), if the words start with one.
std::optional<std::string> describe_program(const Program& program,
                                            const std::vector<std::string>& words) {
  if (words.empty()) return std::nullopt;
  if (words.front() == "--version") {
    return fmt::format("{} {}\nNetwork: {}\nSIMD:    {}\n", program.name, version(),
                       default_model()->name(), simd_target());
  }
  if (words.front() == "--man") return man_page(program);
  if (words.front() != "--completion") return std::nullopt;
  return completion_script(program, words.size() > 1 ? words[1] : "");
}

ExitStatus dispatch(const Program& program, std::vector<std::string> words,
                    const Console& console) {
  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::string first = words.empty() ? "" : words.front();
  if (const std::optional<std::string> text = describe_program(program, words)) {
    console.print(*text);
    return ExitStatus::kDone;
  }
  if (const Command* named = first.empty() ? nullptr : find_command(program, first)) {
    return run_command(program, *named, {words.begin() + 1, words.end()}, console);
  }
  if (const Command* unnamed = find_command(program, "")) {
    return run_command(program, *unnamed, std::move(words), console);
  }
  if (first == "--help" || first == "-h") {
    console.print(help_text(program));
    return ExitStatus::kDone;
  }
  if (words.empty()) {
    console.err << help_text(program);
    return ExitStatus::kBadInput;
  }
  throw InputError(fmt::format("'{}' is not a command (see '{} --help')", first, program.name));
}

}  // namespace

int run_program(const Program& program, std::vector<std::string> words, const Console& console) {
  std::string cause;
  try {
    const ExitStatus status = dispatch(program, std::move(words), console);
    if (console.out.flush()) return static_cast<int>(status);
    cause = "the output could not be written";
  } catch (const std::bad_alloc&) {
    cause = "out of memory";
  } catch (const std::exception& error) {
    cause = error.what();
  }
  console.err << program.name << ": " << printable(cause) << '\n';
  return static_cast<int>(ExitStatus::kBadInput);
}

int run_program(const Program& program, int argc, const char* const* argv) {
  const StandardStreams streams;
  return run_program(program, command_line(argc, argv), standard_console());
}

}  // namespace fivefold
