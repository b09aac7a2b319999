#include "common/progress.h"

#include <fmt/core.h>

#include <ostream>

namespace fivefold {
namespace {

using std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTerminalInterval(100);
constexpr std::chrono::milliseconds kLogInterval(5000);
constexpr std::string_view kEraseLine = "\r\x1b[K";
// A line that wrapped could not be redrawn.
constexpr std::size_t kTerminalColumns = 79;

}  // namespace

Progress::Progress(const Console& console)
    : console_(console), start_(steady_clock::now()), last_shown_(start_) {}

void Progress::show(std::string_view text) {
  const steady_clock::time_point now = steady_clock::now();
  if (now - last_shown_ < (console_.err_is_terminal ? kTerminalInterval : kLogInterval)) return;
  last_shown_ = now;
  if (console_.err_is_terminal) {
    console_.err << kEraseLine << printable(text.substr(0, kTerminalColumns)) << std::flush;
    is_drawn_ = true;
  } else {
    console_.err << printable(text) << '\n' << std::flush;
  }
}

void Progress::show(std::string_view text, std::uint64_t done, std::uint64_t total) {
  std::string line = fmt::format("{} {}/{}", text, done, total);
  if (done > 0 && done < total) {
    const double spent = std::chrono::duration<double>(steady_clock::now() - start_).count();
    const double left = spent * static_cast<double>(total - done) / static_cast<double>(done);
    line += fmt::format(", about {} left", duration_text(left));
  }
  show(line);
}

void Progress::clear() {
  if (is_drawn_) console_.err << kEraseLine << std::flush;
  is_drawn_ = false;
}

std::string duration_text(double seconds) {
  if (seconds < 10) return fmt::format("{:.2f} s", seconds);
  if (seconds < 120) return fmt::format("{:.0f} s", seconds);
  if (seconds < 5400) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

std::string count_text(std::uint64_t count) {
  const auto value = static_cast<double>(count);
  if (value < 1e4) return std::to_string(count);
  if (value < 1e6) return fmt::format("{:.1f}k", value / 1e3);
  if (value < 1e9) return fmt::format("{:.1f}M", value / 1e6);
  return fmt::format("{:.1f}G", value / 1e9);
}

}  // namespace fivefold
