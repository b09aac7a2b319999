#pragma once

#include <fivefold.h>

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

// What every function of the C API does on the way in and out.
namespace fivefold::capi {

struct CallError : std::runtime_error {
  CallError(fivefold_status code, const std::string& message)
      : std::runtime_error(message), status(code) {}

  fivefold_status status;
};

// Inside a handler: keeps the exception's message for the thread, and gives its code.
[[nodiscard]] fivefold_status report_current_error() noexcept;

template <typename Action>
[[nodiscard]] fivefold_status guarded(const Action& action) noexcept {
  try {
    action();
    return FIVEFOLD_OK;
  } catch (...) {
    return report_current_error();
  }
}

[[noreturn]] void refuse_null(std::string_view name);

template <typename Value>
[[nodiscard]] Value& required(Value* pointer, std::string_view name) {
  if (pointer == nullptr) refuse_null(name);
  return *pointer;
}

[[nodiscard]] inline std::string_view required_text(const char* text, std::string_view name) {
  return &required(text, name);
}

// Gives the caller a handle to what `make` returns, or NULL if it throws.
template <typename Handle, typename Make>
[[nodiscard]] fivefold_status hand_out(Handle** handle, const Make& make) noexcept {
  return guarded([&] {
    required(handle, "the place for the new handle") = nullptr;
    *handle = new Handle{make()};
  });
}

// The bytes that a caller's struct shares with ours. An older caller's is shorter, and a newer
// one's may be longer as long as it asks for nothing more.
void copy_shared_fields(const void* theirs, void* ours, std::size_t our_size,
                        std::string_view name);

template <typename Options>
[[nodiscard]] Options read_options(const Options* given, std::string_view name) {
  Options options{};
  if (given != nullptr) copy_shared_fields(given, &options, sizeof options, name);
  return options;
}

// Throws CallError unless the field is from 0 to `most`.
void require_field_within(double value, double most, std::string_view name);

}  // namespace fivefold::capi
