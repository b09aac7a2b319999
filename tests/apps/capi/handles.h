#pragma once

#include <fivefold.h>
#include <gtest/gtest.h>

#include <memory>
#include <stdexcept>
#include <string>

// Owners for the C API's handles, and short ways to read results.
namespace fivefold::capi_test {

struct Free {
  void operator()(fivefold_engine* handle) const { fivefold_engine_free(handle); }
  void operator()(fivefold_position* handle) const { fivefold_position_free(handle); }
  void operator()(fivefold_records* handle) const { fivefold_records_free(handle); }
  void operator()(fivefold_result* handle) const { fivefold_result_free(handle); }
  void operator()(fivefold_stop* handle) const { fivefold_stop_free(handle); }
};

template <typename Handle>
using Owned = std::unique_ptr<Handle, Free>;
using Answer = Owned<fivefold_result>;

inline void check(fivefold_status status) {
  if (status != FIVEFOLD_OK) throw std::runtime_error(fivefold_error_message());
}

// Calls a function whose last argument receives a new handle.
template <typename Handle, typename Function, typename... Arguments>
Owned<Handle> make(Function function, Arguments... arguments) {
  Handle* handle = nullptr;
  check(function(arguments..., &handle));
  return Owned<Handle>(handle);
}

template <typename Function, typename... Arguments>
Answer ask(Function function, Arguments... arguments) {
  return make<fivefold_result>(function, arguments...);
}

inline Owned<fivefold_position> game(const char* moves, const char* rule = "freestyle") {
  auto position = make<fivefold_position>(fivefold_position_new, rule, 15, 15);
  check(fivefold_position_play(position.get(), moves));
  return position;
}

inline Owned<fivefold_engine> small_engine(std::size_t threads = 1) {
  fivefold_engine_options options{};
  options.size = sizeof options;
  options.threads = threads;
  options.table_bytes = 1 << 20;
  return make<fivefold_engine>(fivefold_engine_new, &options);
}

inline fivefold_limits within_nodes(std::uint64_t nodes) {
  fivefold_limits limits{};
  limits.size = sizeof limits;
  limits.nodes = nodes;
  return limits;
}

inline std::string text(const Answer& result, const char* path) {
  const char* found = nullptr;
  check(fivefold_result_text(result.get(), path, &found));
  return found;
}

inline double number(const Answer& result, const char* path) {
  double found = 0;
  check(fivefold_result_number(result.get(), path, &found));
  return found;
}

inline std::size_t count(const Answer& result, const char* path) {
  std::size_t found = 0;
  check(fivefold_result_count(result.get(), path, &found));
  return found;
}

inline std::string name_of(fivefold_point point) {
  char name[FIVEFOLD_POINT_NAME_SIZE];
  check(fivefold_point_name(point, name));
  return name;
}

// "1: h8 is already occupied"
inline std::string failure(fivefold_status status) {
  return std::to_string(status) + ": " + fivefold_error_message();
}

}  // namespace fivefold::capi_test
