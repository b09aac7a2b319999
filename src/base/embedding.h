#pragma once

#include <string_view>

// FIVEFOLD_EMBED(name, "path", "hash") defines `std::string_view name()` with the file's bytes. The
// assembler includes megabytes at once, where an array literal takes the compiler a minute. ccache
// cannot see that file, so its hash goes in as well.

#if defined(_WIN32)
#define FIVEFOLD_DATA_BEGIN(name) ".section .rdata,\"dr\"\n"
#define FIVEFOLD_DATA_END(name) ".text\n"
#elif defined(__EMSCRIPTEN__)
#define FIVEFOLD_DATA_BEGIN(name) ".section .rodata." #name ",\"\",@\n"
#define FIVEFOLD_DATA_END(name) \
  ".size " #name "_begin, " #name "_end - " #name "_begin\n.size " #name "_end, 1\n"
#else
#define FIVEFOLD_DATA_BEGIN(name) ".section .rodata\n"
#define FIVEFOLD_DATA_END(name) ".text\n"
#endif

#define FIVEFOLD_EMBED(name, path, hash)                                                        \
  asm(FIVEFOLD_DATA_BEGIN(name) "/* " hash " */\n" #name "_begin: .incbin \"" path "\"\n" #name \
                                "_end: .byte 0\n" FIVEFOLD_DATA_END(name));                     \
  extern "C" const char name##_begin[], name##_end[];                                           \
  std::string_view name() { return {name##_begin, name##_end}; }
