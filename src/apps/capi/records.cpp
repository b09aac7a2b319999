#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/error.h"
#include "base/files.h"
#include "capi/engine.h"
#include "capi/job.h"
#include "capi/position.h"
#include "capi/result.h"
#include "game/notation.h"
#include "game/referee.h"
#include "record/json.h"
#include "study/json.h"

struct fivefold_records {
  fivefold::RecordFile file;
  std::string name;
};

namespace fivefold::capi {
namespace {

ReadOptions overrides_of(const fivefold_records_options* given) {
  const fivefold_records_options options = read_options(given, "fivefold_records_options");
  ReadOptions overrides;
  if (options.rule != nullptr) overrides.rule = parse_rule(options.rule);
  if (options.encoding != nullptr) overrides.encoding = options.encoding;
  if (options.width != 0 || options.height != 0) {
    overrides.size = {options.width, options.height};
    require_valid(*overrides.size);
  }
  return overrides;
}

const GameRecord& game_of(const fivefold_records* records, std::size_t index) {
  const std::vector<GameRecord>& games = required(records, "records").file.games;
  if (index < games.size()) return games[index];
  throw InputError(fmt::format("{}: there is no game {}: they count from 0 to {}", records->name,
                               index, games.size() - 1));
}

}  // namespace
}  // namespace fivefold::capi

using namespace fivefold;
using namespace fivefold::capi;

fivefold_status fivefold_records_open(const char* path, const fivefold_records_options* options,
                                      fivefold_records** records) {
  return hand_out(records, [&] {
    const std::string name(required_text(path, "path"));
    return fivefold_records{read_record(read_file(name), name, overrides_of(options)), name};
  });
}

fivefold_status fivefold_records_read(const void* bytes, size_t length, const char* name,
                                      const fivefold_records_options* options,
                                      fivefold_records** records) {
  return hand_out(records, [&] {
    if (bytes == nullptr && length > 0) refuse_null("bytes");
    const std::string_view text(length > 0 ? static_cast<const char*>(bytes) : "", length);
    const std::string shown = name == nullptr ? "record" : name;
    return fivefold_records{read_record(text, shown, overrides_of(options)), shown};
  });
}

void fivefold_records_free(fivefold_records* records) { delete records; }

fivefold_status fivefold_records_show(const fivefold_records* records, fivefold_result** result) {
  return hand_out(result, [&] { return to_json(required(records, "records").file); });
}

fivefold_status fivefold_records_position(const fivefold_records* records, size_t game,
                                          size_t moves, fivefold_position** position) {
  return hand_out(position, [&] {
    const GameRecord& record = game_of(records, game);
    const std::size_t length = main_moves(record).size();
    std::size_t count = moves == FIVEFOLD_ALL_MOVES ? length : moves;
    if (count <= length) count = std::min(count, deciding_move(record).value_or(length));
    Position reached = position_after(record, count);
    static_cast<void>(judge(reached));  // Refuses a five on both sides.
    return reached;
  });
}

fivefold_status fivefold_review(fivefold_engine* engine, const fivefold_records* records,
                                size_t game, const fivefold_limits* limits,
                                fivefold_result** result) {
  return hand_out(result, [&] {
    const Job job(limits);
    const Lease lease(engine);
    ReviewedGame entry{game_of(records, game), records->name};
    if (job.budget().seconds && job.budget().nodes) {
      throw CallError(FIVEFOLD_BAD_CALL, "a review takes seconds or nodes, not both");
    }
    api::review(job.caller(*lease), {&entry, 1}, job.budget(),
                [&](const MoveReview& move) { job.report(to_json(move)); });
    return to_json(std::span<const ReviewedGame>(&entry, 1));
  });
}
