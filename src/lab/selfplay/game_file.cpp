#include "lab/selfplay/game_file.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <system_error>

#include "base/bytes.h"
#include "board/board.h"
#include "game/notation.h"

namespace fivefold::lab {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kMagic = "fivefold-games";
constexpr std::uint16_t kVersion = 3;
constexpr FileKind kGamesFile{kMagic, "a file of fivefold's training games", kVersion, 2};
constexpr int kFirstWithRunnersUp = 3;
constexpr std::uint16_t kNoReply = UINT16_MAX;
constexpr std::uint8_t kCutShort = 3;  // In place of a result.
constexpr std::size_t kRecordHead = 8;

// The length is stored twice, so that a damaged one is not taken for a record cut short.
std::string as_record(std::string_view payload, int version) {
  std::string bytes;
  put<std::uint16_t>(bytes, payload.size());
  put<std::uint16_t>(bytes, ~payload.size());
  put<std::uint32_t>(bytes, kGamesFile.checksum_in(version, payload));
  return bytes.append(payload);
}

std::string encode(const TrainingGame& game, int version) {
  const Size size = game.variant.size;
  std::string bytes;
  put<std::uint64_t>(bytes, game.number);
  put<Rule>(bytes, game.variant.rule);
  put<std::uint8_t>(bytes, size.width);
  put<std::uint8_t>(bytes, size.height);
  put<std::uint8_t>(bytes, game.cut_short ? kCutShort : static_cast<std::uint8_t>(game.result));
  put<std::uint16_t>(bytes, game.opening.size());
  for (const Point move : game.opening) put<std::uint16_t>(bytes, size.index(move));
  for (const SearchedMove& move : game.moves) {
    put<std::uint16_t>(bytes, size.index(move.played));
    put<std::uint16_t>(bytes, size.index(move.best));
    put<std::int16_t>(bytes, static_cast<std::int16_t>(move.score));
    if (version < kFirstWithRunnersUp) continue;
    put<std::uint8_t>(bytes, move.runners_up.size());
    for (const RunnerUp& other : move.runners_up) {
      put<std::uint16_t>(bytes, size.index(other.move));
      put<std::uint16_t>(bytes, other.reply == kPass ? kNoReply : size.index(other.reply));
      put<std::int16_t>(bytes, static_cast<std::int16_t>(other.score));
    }
  }
  return bytes;
}

TrainingGame decode(std::string_view bytes, int version) {
  ByteReader reader(bytes);
  TrainingGame game;
  game.number = reader.take<std::uint64_t>();
  game.variant.rule = parse_rule(std::to_string(reader.take<std::uint8_t>()));
  Size& size = game.variant.size;
  size.width = reader.take<std::uint8_t>();
  size.height = reader.take<std::uint8_t>();
  const auto ending = reader.take<std::uint8_t>();
  if (ending > kCutShort) throw InputError("its result is unknown");
  game.cut_short = ending == kCutShort;
  if (!game.cut_short) game.result = static_cast<Result>(ending);

  Position position(require_engine_size(size), game.variant.rule);
  const auto take_point = [&] { return size.point(reader.take<std::uint16_t>()); };
  game.opening.resize(reader.take<std::uint16_t>());
  for (Point& move : game.opening) position.play(move = take_point());
  while (reader.remaining() > 0) {
    SearchedMove move{take_point(), take_point(), reader.take<std::int16_t>()};
    position.require_empty(move.best);
    if (version >= kFirstWithRunnersUp) move.runners_up.resize(reader.take<std::uint8_t>());
    for (RunnerUp& other : move.runners_up) {
      position.require_empty(other.move = take_point());
      const auto reply = reader.take<std::uint16_t>();
      other.reply = reply == kNoReply ? kPass : size.point(reply);
      if (other.reply != kPass) position.require_empty(other.reply);
      other.score = reader.take<std::int16_t>();
    }
    position.play(move.played);
    game.moves.push_back(std::move(move));
  }
  return game;
}

[[noreturn]] void fail_with_errno(const fs::path& path, std::string_view action) {
  throw InputError(fmt::format("{}: cannot be {}: {}", path.string(), action,
                               std::generic_category().message(errno)));
}

}  // namespace

GameFileReader::GameFileReader(fs::path path)
    : path_(std::move(path)), file_(path_, std::ios::binary) {
  if (!file_) fail_with_errno(path_, "read");
  std::string head(kMagic.size() + sizeof kVersion, '\0');
  if (!file_.read(head.data(), static_cast<std::streamsize>(head.size())) ||
      !head.starts_with(kMagic)) {
    fail(fmt::format("it is not {}", kGamesFile.description));
  }
  version_ = ByteReader(std::string_view(head).substr(kMagic.size())).take<std::uint16_t>();
  if (version_ < 1 || version_ > kVersion) {
    fail(fmt::format("it has version {}, and this program reads 1 to {}", version_, kVersion));
  }
  offset_ = head.size();
  const std::optional<std::string> origin = next_record();
  if (!origin) fail("its header is cut short");
  origin_ = *origin;
}

void GameFileReader::fail(const std::string& cause) const {
  throw InputError(path_.string() + ": " + cause);
}

std::optional<std::string> GameFileReader::next_record() {
  std::array<char, kRecordHead> head{};
  if (!file_.read(head.data(), head.size())) return std::nullopt;
  ByteReader reader({head.data(), head.size()});
  const auto length = reader.take<std::uint16_t>();
  const bool sound_length = (length ^ reader.take<std::uint16_t>()) == UINT16_MAX;
  std::string payload(length, '\0');
  if (sound_length && !file_.read(payload.data(), length)) return std::nullopt;
  if (!sound_length || kGamesFile.checksum_in(version_, payload) != reader.take<std::uint32_t>()) {
    fail(fmt::format("it is damaged at byte {}", offset_));
  }
  offset_ += kRecordHead + length;
  return payload;
}

std::optional<TrainingGame> GameFileReader::next() {
  const std::uint64_t start = offset_;
  const std::optional<std::string> record = next_record();
  if (!record) return std::nullopt;
  try {
    return decode(*record, version_);
  } catch (const InputError& error) {
    fail(fmt::format("the game at byte {} is impossible: {}", start, error.what()));
  }
}

GameFileWriter::GameFileWriter(const fs::path& path, const std::string& origin)
    : path_(path),
      descriptor_(open(path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)),
      version_(kVersion) {
  if (descriptor_ < 0) fail_with_errno(path_, "written");
  try {
    if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError(path_.string() + ": another process is writing it");
    }
    resume(origin);
  } catch (...) {
    close(descriptor_);
    throw;
  }
}

GameFileWriter::~GameFileWriter() { close(descriptor_); }

void GameFileWriter::resume(const std::string& origin) {
  if (lseek(descriptor_, 0, SEEK_END) <= 0) {
    std::string head(kMagic);
    put<std::uint16_t>(head, kVersion);
    return append(head + as_record(origin, kVersion));
  }
  GameFileReader reader(path_);
  if (reader.origin() != origin) {
    throw InputError(fmt::format("{}: it holds games of '{}', not of '{}': choose another file",
                                 path_.string(), reader.origin(), origin));
  }
  version_ = reader.version();
  while (const std::optional<TrainingGame> game = reader.next()) {
    earlier_games_.push_back(game->number);
  }
  std::sort(earlier_games_.begin(), earlier_games_.end());
  if (ftruncate(descriptor_, static_cast<off_t>(reader.offset())) != 0) {
    fail_with_errno(path_, "written");
  }
}

void GameFileWriter::append(const std::string& bytes) {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = write(descriptor_, bytes.data() + done, bytes.size() - done);
    if (written < 0 && errno != EINTR) fail_with_errno(path_, "written");
    done += std::max<ssize_t>(written, 0);
  }
}

void GameFileWriter::add(const TrainingGame& game) {
  append(as_record(encode(game, version_), version_));
}

GameCount count_games(const fs::path& path) {
  GameFileReader reader(path);
  GameCount count;
  while (const std::optional<TrainingGame> game = reader.next()) {
    ++count.games;
    count.positions += game->moves.size();
    ++(game->cut_short ? count.cut_short : count.results[static_cast<int>(game->result)]);
  }
  return count;
}

std::vector<fs::path> find_game_files(const std::vector<std::string>& paths) {
  std::vector<fs::path> files;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
      files.emplace_back(path);
      continue;
    }
    const auto earlier = static_cast<std::ptrdiff_t>(files.size());
    for (const fs::directory_entry& entry : fs::directory_iterator(path, error)) {
      if (entry.path().extension() == ".games") files.push_back(entry.path());
    }
    if (files.begin() + earlier == files.end()) throw InputError(path + ": it has no .games file");
    std::sort(files.begin() + earlier, files.end());
  }
  return files;
}

}  // namespace fivefold::lab
