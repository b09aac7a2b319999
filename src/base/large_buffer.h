#pragma once

#include <cstddef>
#include <memory>

namespace fivefold {

// Zeroed, page-aligned memory for a table with scattered reads. It asks for huge pages, and takes
// its pages from the system only as they are first touched.
class LargeBuffer {
 public:
  LargeBuffer() = default;
  // Throws std::bad_alloc.
  explicit LargeBuffer(std::size_t bytes);

  template <typename T>
  [[nodiscard]] T* as() const {
    return static_cast<T*>(start_);
  }

 private:
  struct Release {
    std::size_t bytes;
    void operator()(void* mapping) const;
  };

  std::unique_ptr<void, Release> mapping_{nullptr, Release{0}};
  void* start_ = nullptr;
};

}  // namespace fivefold
