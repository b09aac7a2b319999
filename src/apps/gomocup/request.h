#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/geometry.h"
#include "search/analysis.h"

// The protocol's syntax: lines in, well-formed requests out.
namespace fivefold {

inline constexpr std::size_t kMaxLineBytes = std::size_t{64} << 10;

enum class Verb : std::uint8_t {
  kUnknown,
  kStart,
  kRectStart,
  kRestart,
  kBegin,
  kTurn,
  kBoard,
  kTakeBack,
  kPlay,
  kSwap2Board,
  kInfo,
  kAbout,
  kEnd,
  kYxBoard,
  kYxStop,
  kYxShowForbid,
  kYxNBest,
  kYxBlock,
  kYxBlockUndo,
  kYxBlockReset,
  kYxHashClear,
  kYxBalanceOne,
  kYxBalanceTwo,
  kYxShowInfo,
  kYxSwap2Step,
  kYxSoosorvStep,
  kYxSearchDefend,
  kYxBlockPath,
  kYxBlockPathUndo,
  kYxBlockPathReset,
  kYxHashDump,
  kYxHashLoad,
  kYxShowHashUsage,
  kYxDraw,
  kYxResign,
  kUnsupported,
  // The rest are about Yixin-Board's database.
  kQueryAll,
  kQueryAllAndText,
  kQueryText,
  kQueryOne,
  kEditText,
  kEditLabel,
  kEditValues,
  kSetBest,
  kClearBest,
  kDeleteOne,
  kDeleteAll,
  kSetBook,
  kSaveBook,
  kAddToBook,
  kExportLibrary,
  kExportDatabase,
};

// BOARD's third field.
enum class Owner : std::uint8_t { kMover = 1, kOther = 2, kDead = 3 };

struct ListedPoint {
  Point point;
  Owner owner = Owner::kMover;
};

// A command with whichever of these its verb takes.
struct Request {
  Verb verb = Verb::kUnknown;
  Size size;  // One that the engine can play on.
  Point point;
  int number = 0;
  std::vector<ListedPoint> list;
  std::string key;    // In lower case.
  std::string value;  // Of a setting; or the words before a list, a quoted text or a path.
  int step = 0;       // Of an opening's dialogue.

  [[nodiscard]] bool is_about_book() const { return verb >= Verb::kQueryAll; }
  [[nodiscard]] bool is_opening_step() const { return step > 0; }

  std::string error;  // Why it is malformed or unknown, if it is.
  Clock::time_point arrival;
};

// The next line, or nothing at the end of input. Keeps only enough of an overlong line to refuse
// it.
[[nodiscard]] std::optional<std::string> read_line(std::istream& input);

// "7,8"
[[nodiscard]] std::string coordinates(Point point);

class RequestReader {
 public:
  // The request that this line completes, if any.
  [[nodiscard]] std::optional<Request> take(std::string_view line);

 private:
  enum class Part : std::uint8_t { kList, kPath, kQuotedText };

  [[nodiscard]] std::optional<Request> take_body(Request& request, std::string_view line);
  [[nodiscard]] std::optional<Request> take_quoted(Request& request, std::string_view text);
  [[nodiscard]] std::optional<Request> finish();

  std::optional<Request> unfinished_;
  Part awaited_ = Part::kList;
  // Some of Yixin-Board's commands that we do not know have lists, which deserve no more replies.
  bool skips_list_ = false;
};

}  // namespace fivefold
