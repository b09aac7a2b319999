#include "base/large_buffer.h"

#include <new>

#ifdef _WIN32
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace fivefold {

#ifdef _WIN32

LargeBuffer::LargeBuffer(std::size_t bytes)
    : mapping_(VirtualAlloc(nullptr, bytes + 1, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE),
               Release{bytes}),
      start_(mapping_.get()) {
  if (start_ == nullptr) throw std::bad_alloc();
}

void LargeBuffer::Release::operator()(void* mapping) const { VirtualFree(mapping, 0, MEM_RELEASE); }

#else

LargeBuffer::LargeBuffer(std::size_t bytes) {
  // Room to start and end on the boundary of a huge page.
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  const std::size_t mapped = bytes + 2 * kHugePage;
  start_ = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (start_ == MAP_FAILED) throw std::bad_alloc();
  mapping_ = {start_, Release{mapped}};
  std::size_t room = mapped;
  std::align(kHugePage, bytes, start_, room);
#ifdef MADV_HUGEPAGE
  if (bytes >= kHugePage) madvise(start_, room, MADV_HUGEPAGE);
#endif
}

void LargeBuffer::Release::operator()(void* mapping) const { munmap(mapping, bytes); }

#endif

}  // namespace fivefold
