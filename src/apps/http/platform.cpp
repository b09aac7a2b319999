#include "http/platform.h"

#include <array>
#include <cstdlib>

#include "base/error.h"

#ifdef _WIN32
#include <winsock2.h>  // Must precede windows.h, which it includes.
// After it:
#include <shellapi.h>
#else
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif
#ifdef __APPLE__
extern char** environ;
#endif

namespace fivefold::http {
namespace {

// Empty unless the variable holds an absolute path.
std::filesystem::path path_from_environment(const std::string& name) {
#ifdef _WIN32
  const wchar_t* value = _wgetenv(std::wstring(name.begin(), name.end()).c_str());
#else
  const char* value = std::getenv(name.c_str());
#endif
  if (value == nullptr || !std::filesystem::path(value).is_absolute()) return {};
  return value;
}

std::filesystem::path required_path(const std::string& name) {
  std::filesystem::path path = path_from_environment(name);
  if (path.empty()) throw InputError(name + " is not set: name a folder for the games with --data");
  return path;
}

#ifndef _WIN32
void start_detached(std::string program, std::string argument) {
  const std::array<char*, 3> words{program.data(), argument.data(), nullptr};
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  // In a group of its own, the browser outlives our Ctrl-C.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t child = 0;
  posix_spawnp(&child, program.c_str(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
}
#endif

}  // namespace

std::filesystem::path default_data_folder() {
#if defined(_WIN32)
  return required_path("APPDATA") / "fivefold";
#elif defined(__APPLE__)
  return required_path("HOME") / "Library/Application Support/fivefold";
#else
  const std::filesystem::path data = path_from_environment("XDG_DATA_HOME");
  return (data.empty() ? required_path("HOME") / ".local/share" : data) / "fivefold";
#endif
}

void open_in_browser(const std::string& url) {
#if defined(_WIN32)
  ShellExecuteA(nullptr, "open", url.c_str(), nullptr, nullptr, SW_SHOWNORMAL);
#elif defined(__APPLE__)
  start_detached("open", url);
#else
  if (std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr) {
    start_detached("xdg-open", url);
  }
#endif
}

void return_freed_memory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace fivefold::http
