#include "capi/boundary.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <new>

#include "base/error.h"
#include "base/version.h"

namespace fivefold::capi {
namespace {

// Of a fixed size, so that keeping a message cannot itself fail.
thread_local std::array<char, 2048> last_message;

fivefold_status keep_message(fivefold_status status, std::string_view message) {
  std::size_t length = std::min(message.size(), last_message.size() - 1);
  const auto is_inside_letter = [&] { return (message[length] & 0xC0) == 0x80; };
  while (length > 0 && length < message.size() && is_inside_letter()) --length;
  last_message[message.copy(last_message.data(), length)] = '\0';
  return status;
}

}  // namespace

fivefold_status report_current_error() noexcept {
  try {
    throw;
  } catch (const CallError& error) {
    return keep_message(error.status, error.what());
  } catch (const InputError& error) {
    return keep_message(FIVEFOLD_BAD_INPUT, error.what());
  } catch (const std::bad_alloc&) {
    return keep_message(FIVEFOLD_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception& error) {
    return keep_message(FIVEFOLD_FAILED, error.what());
  } catch (...) {
    return keep_message(FIVEFOLD_FAILED, "an exception of an unknown type was thrown");
  }
}

void refuse_null(std::string_view name) {
  throw CallError(FIVEFOLD_BAD_CALL, fmt::format("{} is NULL", name));
}

void copy_shared_fields(const void* theirs, void* ours, std::size_t our_size,
                        std::string_view name) {
  constexpr std::size_t kLargestStruct = 1024;  // Beyond this, the size was never set.
  std::size_t size = 0;
  std::memcpy(&size, theirs, sizeof size);
  if (size < sizeof size || size > kLargestStruct || size % alignof(std::size_t) != 0) {
    throw CallError(FIVEFOLD_BAD_CALL,
                    fmt::format("{0}.size is {1}: set it to sizeof({0})", name, size));
  }
  const std::string_view bytes(static_cast<const char*>(theirs), size);
  if (bytes.find_first_not_of('\0', our_size) != std::string_view::npos) {
    throw CallError(FIVEFOLD_BAD_CALL, fmt::format("{} sets a field that is newer than fivefold {}",
                                                   name, fivefold_version()));
  }
  std::memcpy(ours, theirs, std::min(size, our_size));
}

void require_field_within(double value, double most, std::string_view name) {
  if (value >= 0 && value <= most) return;
  throw CallError(FIVEFOLD_BAD_CALL,
                  fmt::format("{} is {}: it must be from 0 to {}", name, value, most));
}

}  // namespace fivefold::capi

const char* fivefold_error_message() { return fivefold::capi::last_message.data(); }

const char* fivefold_version() { return fivefold::version(); }
