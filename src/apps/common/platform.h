#pragma once

#include <string>
#include <vector>

// What a program must ask differently of Windows. All text here is UTF-8.
namespace fivefold {

// The words after the program's name.
[[nodiscard]] std::vector<std::string> command_line(int argc, const char* const* argv);

// Empty if it is not set.
[[nodiscard]] std::string environment(const char* name);

// `stream` is 0, 1 or 2.
[[nodiscard]] bool is_terminal(int stream);

// While one lives, a terminal shows UTF-8 and colours, and files and pipes pass bytes unchanged.
class StandardStreams {
 public:
  StandardStreams();
  ~StandardStreams();
  StandardStreams(const StandardStreams&) = delete;
  StandardStreams& operator=(const StandardStreams&) = delete;

 private:
  [[maybe_unused]] unsigned previous_code_page_ = 0;
};

}  // namespace fivefold
