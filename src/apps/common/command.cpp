#include "common/command.h"

#include <utility>

namespace fivefold {

Option flag(std::string name, std::string help) { return {std::move(name), "", std::move(help)}; }

Option option(std::string name, std::string value, std::string help) {
  return {std::move(name), std::move(value), std::move(help)};
}

Option operand(std::string name, std::string help) {
  return {std::move(name), "", std::move(help)};
}

Option json_flag() { return flag("--json", "Print one JSON document"); }

Options joined(std::initializer_list<Options> groups) {
  Options all;
  for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
  return all;
}

}  // namespace fivefold
