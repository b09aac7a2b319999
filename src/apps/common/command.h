#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "common/arguments.h"
#include "common/console.h"

// A program's command line, declared as data.
namespace fivefold {

enum class ExitStatus : std::uint8_t { kDone = 0, kCheckFailed = 1, kBadInput = 2 };

struct Option {
  // "--time" for an option, "FILE" for an operand.
  std::string name;
  // Stands for an option's value in the help, such as "S". Empty for a flag or an operand.
  std::string value;
  std::string help;
  bool is_required = false;
  bool is_repeated = false;

  [[nodiscard]] bool is_operand() const { return !name.starts_with('-'); }
  [[nodiscard]] Option required() const { return {name, value, help, true, is_repeated}; }
  [[nodiscard]] Option repeated() const { return {name, value, help, is_required, true}; }
};
using Options = std::vector<Option>;

[[nodiscard]] Option flag(std::string name, std::string help);
[[nodiscard]] Option option(std::string name, std::string value, std::string help);
[[nodiscard]] Option operand(std::string name, std::string help);
[[nodiscard]] Option json_flag();
// Several groups of options as one.
[[nodiscard]] Options joined(std::initializer_list<Options> groups);

struct Command {
  std::string name;
  std::string help;  // Its first line is the summary in the list of commands.
  Options options;
  // An InputError is printed, and gives kBadInput.
  std::function<ExitStatus(const Arguments&, const Console&)> run;
};

}  // namespace fivefold
