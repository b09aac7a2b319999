#include "base/files.h"

#include <gtest/gtest.h>

#include <fstream>

#include "support/scratch.h"

namespace fivefold {
namespace {

namespace fs = std::filesystem;

TEST(Files, KeepTheirPermissionsAndLeaveNoTemporaryBehind) {
  const ScratchFolder folder;
  write_file(folder / "a.sgf", "old");
  fs::permissions(folder / "a.sgf", fs::perms::owner_read | fs::perms::owner_write);
  for (const char* name : {"a.sgf.0123abcd.tmp", "a.sgf.mine.tmp"})
    std::ofstream(folder / name) << "half";
  write_file(folder / "a.sgf", "new");
  EXPECT_EQ(read_file(folder / "a.sgf"), "new");
  EXPECT_EQ(fs::status(folder / "a.sgf").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_FALSE(fs::exists(folder / "a.sgf.0123abcd.tmp"));
  EXPECT_TRUE(fs::exists(folder / "a.sgf.mine.tmp"));
}

}  // namespace
}  // namespace fivefold
