#include <gtest/gtest.h>

#include "base/bytes.h"
#include "base/encoding.h"
#include "base/markup.h"
#include "base/parallel.h"

namespace fivefold {
namespace {

TEST(Parallel, EachIndexIsVisitedOnceUntilOneEndsTheLoop) {
  std::vector<std::atomic<int>> visits(1000);
  ThreadGroup(3).for_each(
      visits.size(), [&](std::size_t index, int) { return ++visits[index] > 0; }, 7);
  EXPECT_EQ(std::count(visits.begin(), visits.end(), 1), 1000);

  int count = 0;
  for_each_in_parallel(1000, 1, [&](std::size_t index, int) { return ++count, index < 4; });
  EXPECT_EQ(count, 5);
  const auto fail = [](std::size_t, int) -> bool { throw InputError("bad"); };
  EXPECT_THROW(for_each_in_parallel(1000, 3, fail), InputError);
}

TEST(Markup, AnyBytesStayText) {
  Markup markup;
  markup.root().add("td", {{"title", "\"<\xFF"}, {"x", 1.5}}).text("<i>&\x01");
  markup.root().add("td").text("");
  EXPECT_EQ(markup.written(),
            "<td title=\"&quot;&lt;\uFFFD\" x=\"1.5\">&lt;i&gt;&amp;\uFFFD</td><td></td>\n");
}

TEST(Encoding, ABackslashOfShiftJisStaysOne) {
  EXPECT_EQ(Decoder("Shift_JIS").decode("\x8D\x95\\]"), "黒\\]");
  EXPECT_EQ(Decoder("UTF-8").decode("a\xE9z"), "a\uFFFDz");
  EXPECT_EQ(Decoder("UTF-8").decode("a\xF7\x85\x85\x85z"), "a\uFFFD\uFFFD\uFFFD\uFFFDz");
}

TEST(Checksum, IsTheLowHalfOfXxh64) { EXPECT_EQ(checksum(""), 0x51D8E999); }

}  // namespace
}  // namespace fivefold
