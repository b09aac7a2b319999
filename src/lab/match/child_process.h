#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/analysis.h"

namespace fivefold::lab {

// The words of a command, parted by spaces. Quotes group words, and nothing else is special.
// Throws InputError.
[[nodiscard]] std::vector<std::string> split_command(std::string_view command);

// A program that talks in lines. It runs without a shell, and dies with this object, along with
// whatever it started. No call waits past its deadline, or past the raising of `stop`.
class ChildProcess {
 public:
  // Throws InputError if the program cannot be started.
  ChildProcess(std::vector<std::string> command, const std::atomic<bool>* stop);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Whether all of it was written in time.
  bool write(std::string_view text, Clock::time_point deadline);
  // Nothing if no line comes in time or the output has ended. An overlong line comes in pieces.
  [[nodiscard]] std::optional<std::string> read_line(Clock::time_point deadline);
  // Whether no more lines can be expected.
  [[nodiscard]] bool has_ended() const;

 private:
  struct Running;

  std::unique_ptr<Running> running_;
  const std::atomic<bool>* stop_;
  std::string unread_;
  bool is_closed_ = false;
};

}  // namespace fivefold::lab
