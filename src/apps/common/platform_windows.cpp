#include "common/platform.h"

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string_view>

// The C runtime's own parser of the command line, which no public header declares.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment,
                              int expands_wildcards, int* new_mode);

namespace fivefold {
namespace {

std::string utf8(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

HANDLE handle_of(int stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(stream)); }

}  // namespace

// `argv` has lost every letter that the system's code page lacks, and the shell left *.sgf to us.
std::vector<std::string> command_line(int, const char* const*) {
  int count = 0;
  int new_mode = 0;
  wchar_t** wide = nullptr;
  wchar_t** variables = nullptr;
  __wgetmainargs(&count, &wide, &variables, 1, &new_mode);
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) words.push_back(utf8(wide[i]));
  return words;
}

std::string environment(const char* name) {
  const wchar_t* value = _wgetenv(std::filesystem::path(name).c_str());
  return value == nullptr ? "" : utf8(value);
}

bool is_terminal(int stream) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(stream), &mode) != 0;
}

StandardStreams::StandardStreams() : previous_code_page_(GetConsoleOutputCP()) {
  SetConsoleOutputCP(CP_UTF8);
  for (const int stream : {0, 1, 2}) {
    if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) == 0) {
      _setmode(stream, _O_BINARY);
    } else if (stream != 0) {
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
  }
  // A console garbles a letter whose bytes come in separate writes.
  for (std::FILE* file : {stdout, stderr}) std::setvbuf(file, nullptr, _IOFBF, 1 << 16);
}

StandardStreams::~StandardStreams() {
  for (std::FILE* file : {stdout, stderr}) std::fflush(file);
  SetConsoleOutputCP(previous_code_page_);
}

}  // namespace fivefold

#endif
