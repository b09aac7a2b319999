#pragma once

#include <filesystem>
#include <string>

// What differs between Linux, macOS and Windows.
namespace fivefold::http {

// Where this platform keeps a user's data, with "fivefold" added. Throws InputError without a home.
[[nodiscard]] std::filesystem::path default_data_folder();

// Does nothing without a display, where a text browser would take over the terminal.
void open_in_browser(const std::string& url);

// glibc keeps freed memory apart for each thread, so large requests would add up.
void return_freed_memory();

}  // namespace fivefold::http
