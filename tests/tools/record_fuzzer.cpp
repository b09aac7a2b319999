// A libFuzzer target for one record format, or for recognising them all. Whatever is read must
// also survive every writer.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "base/error.h"
#include "base/utf8.h"
#include "record/record.h"

namespace fivefold {
namespace {

void require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "does not hold: %s\n", what);
  std::abort();
}

RecordFile read_fuzzed(std::string_view bytes) {
  for (int id = 0; id < static_cast<int>(RecordFormat::kSvg); ++id) {
    const auto format = static_cast<RecordFormat>(id);
    if (to_string(format) == FIVEFOLD_FUZZED_FORMAT) return read_record_as(format, bytes, "input");
  }
  return read_record(bytes, "input");
}

void check_sgf(const std::vector<GameRecord>& games) {
  const std::string sgf = write_record(games, RecordFormat::kSgf).bytes;
  require(is_utf8(sgf), "all text is UTF-8");
  const RecordFile copy = read_record(sgf, "copy");
  require(copy.is_whole && copy.games.size() == games.size(), "SGF keeps every game");
  for (std::size_t i = 0; i < games.size(); ++i) {
    const GameRecord& a = games[i];
    const GameRecord& b = copy.games[i];
    require(a.result == b.result && a.rule == b.rule && a.opening == b.opening &&
                a.tree.move_count() == b.tree.move_count() &&
                position_after(a) == position_after(b),
            "SGF keeps the play");
  }
}

void check_other_writers(const GameRecord& game) {
  require(is_utf8(write_record({&game, 1}, RecordFormat::kSvg).bytes), "a diagram is UTF-8");
  for (const RecordFormat format : {RecordFormat::kPsq, RecordFormat::kRenLib}) {
    if (format == RecordFormat::kRenLib && game.size != Size{}) continue;
    const RecordFile copy = read_record(write_record({&game, 1}, format).bytes, "copy");
    require(copy.format == format && copy.warnings.empty(), "what is written reads cleanly");
  }
}

}  // namespace
}  // namespace fivefold

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fivefold;
  RecordFile file;
  try {
    file = read_fuzzed({reinterpret_cast<const char*>(data), size});
  } catch (const InputError&) {
    return 0;
  }
  check_sgf(file.games);
  check_other_writers(file.games.front());
  return 0;
}
