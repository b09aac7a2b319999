#pragma once

#include <atomic>

namespace fivefold {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
// Nobody else can write to this module's memory while it works, so it asks.
extern "C" bool fivefold_host_asks_stop();
#else
inline bool fivefold_host_asks_stop() { return false; }
#endif

// The one way to read a caller's stop flag, which may be absent.
[[nodiscard]] inline bool is_raised(const std::atomic<bool>* flag) {
  return flag != nullptr && (*flag || fivefold_host_asks_stop());
}

}  // namespace fivefold
