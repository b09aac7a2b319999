#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace fivefold {

// A folder of a test's own, which goes when it does.
class ScratchFolder {
 public:
  ScratchFolder() { std::filesystem::create_directory(folder_); }
  ~ScratchFolder() { std::filesystem::remove_all(folder_); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string operator/(const std::string& name) const { return (folder_ / name).string(); }

 private:
  std::filesystem::path folder_ = std::filesystem::temp_directory_path() /
                                  ("fivefold-test-" + std::to_string(std::random_device()()));
};

}  // namespace fivefold
