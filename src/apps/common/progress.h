#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/console.h"

namespace fivefold {

// Reports long work on standard error: one line that is redrawn on a terminal, and a line every few
// seconds elsewhere. Short work prints nothing. For one thread at a time.
class Progress {
 public:
  explicit Progress(const Console& console);
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void show(std::string_view text);
  // Adds the count and the time left: "games 12/400, about 3 min left".
  void show(std::string_view text, std::uint64_t done, std::uint64_t total);
  // Erases the line, so that something else can be printed.
  void clear();

 private:
  const Console& console_;
  std::chrono::steady_clock::time_point start_;
  std::chrono::steady_clock::time_point last_shown_;
  bool is_drawn_ = false;
};

// "0.42 s", "3 min", "1.5 h".
[[nodiscard]] std::string duration_text(double seconds);
// "950", "12.3k", "4.5M".
[[nodiscard]] std::string count_text(std::uint64_t count);

}  // namespace fivefold
