#include "eval/embedded.h"

// The assembler includes megabytes at once, where an array literal takes the compiler a minute.
#ifdef _WIN32
#define FIVEFOLD_READ_ONLY ".section .rdata,\"dr\"\n"
#else
#define FIVEFOLD_READ_ONLY ".section .rodata\n"
#endif
#define FIVEFOLD_EMBED(name)                                                            \
  asm(FIVEFOLD_READ_ONLY "/* " FIVEFOLD_NETS_HASH                                       \
                         " */\n"                                                        \
                         "fivefold_" #name "_begin: .incbin \"" FIVEFOLD_NETS "/" #name \
                         ".net\"\n"                                                     \
                         "fivefold_" #name                                              \
                         "_end: .byte 0\n"                                              \
                         ".text\n");                                                    \
  extern "C" const char fivefold_##name##_begin[], fivefold_##name##_end[]

FIVEFOLD_EMBED(pattern);
FIVEFOLD_EMBED(network);

namespace fivefold {

std::string_view embedded_pattern_file() { return {fivefold_pattern_begin, fivefold_pattern_end}; }
std::string_view embedded_network_file() { return {fivefold_network_begin, fivefold_network_end}; }

}  // namespace fivefold
