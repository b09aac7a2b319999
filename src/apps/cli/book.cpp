#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/files.h"
#include "base/parallel.h"
#include "book/exporting.h"
#include "book/json.h"
#include "cli/book_text.h"
#include "cli/commands.h"
#include "cli/proof_file.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "common/progress.h"
#include "common/record_options.h"
#include "common/shard_option.h"
#include "game/notation.h"
#include "record/json.h"

namespace fivefold {
namespace {

using book::Book;

struct BookRequest {
  std::string path;
  std::vector<std::string> words;  // The operands after it.
  const Arguments& arguments;
  const Console& console;

  [[nodiscard]] bool wants_json() const { return arguments.has("--json"); }
  [[nodiscard]] std::string player() const { return arguments.text("--player").value_or(""); }

  [[nodiscard]] Position position(const Book* book, std::size_t first_word = 0) const {
    Arguments own = within_book(arguments, book);
    for (const std::string& word : std::span(words).subspan(first_word)) own.add("POSITION", word);
    return read_position(own, console);
  }
};

void add_to_book(const BookRequest& request) {
  const auto& [path, words, arguments, console] = request;
  if (words.empty()) throw InputError("name the files or folders to add");
  static_cast<void>(Book::find(path));  // Before the long work.
  const ReadOptions options = read_options(arguments);
  const std::vector<std::string> files = files_among(words);
  book::Adder adder([&](const Position& board) { return Book::open_or_make(request.path, board); });
  Progress progress(console);
  std::size_t done = 0;
  std::size_t readable = 0;
  std::vector<std::string> faults;
  for (const std::string& file : files) {
    progress.show("files", done++, files.size());
    std::unique_ptr<Book> other;
    std::string bytes;
    try {
      if (std::error_code ignored;
          std::filesystem::equivalent(FilePath(file), FilePath(path), ignored)) {
        throw InputError(file + " is the book itself");
      }
      if (book::is_book_file(file)) other = Book::open(file);
      if (!other) bytes = read_input(file, console);
    } catch (const InputError& error) {
      faults.emplace_back(error.what());
      continue;
    }
    if (other) adder.add_book(*other);
    if (other || adder.add_file(bytes, display_name(file), options)) ++readable;
  }
  book::Added added = adder.finish();
  progress.clear();
  added.warnings.insert(added.warnings.end(), faults.begin(), faults.end());
  if (readable == 0)
    throw InputError(added.warnings.empty() ? "no file was found in " + words.front()
                                            : added.warnings.front());
  for (const std::string& warning : added.warnings) warn(console, warning);
  if (request.wants_json()) return console.print_json(to_json(added));
  console.print_line(fmt::format(
      "Games added: {}. Known already: {}. Libraries: {}. Skipped for their rule or size: {}.",
      added.added, added.known, added.libraries, added.skipped));
}

void show_book(const BookRequest& request) {
  const std::unique_ptr<Book> book = Book::open(request.path);
  const Position position = request.position(book.get());
  const book::Exploration found = explore(*book, position, request.player());
  if (request.wants_json()) return request.console.print_json(to_json(found));
  print_book_board(position, found, request.console);
  print_book_moves(found, request.console);
}

void write_from_book(const std::string& out, const WrittenRecord& written, const Console& console) {
  write_output(out, written.bytes, console);
  warn_of_losses(extension_of(out), written.losses, console);
}

void list_book_games(const BookRequest& request) {
  const std::unique_ptr<Book> book = Book::open(request.path);
  std::vector<GameRecord> games;
  for (const std::int64_t id : games_at(*book, request.position(book.get()), request.player())) {
    games.push_back(load_game(*book, id));
  }
  if (const std::optional<std::string> out = request.arguments.text("--out")) {
    require_other_file(request.path, *out);
    if (games.empty())
      throw InputError("no game reached this position, so " + *out + " is not written");
    write_from_book(*out, write_record(games, parse_written_format(extension_of(*out))),
                    request.console);
  }
  if (request.wants_json()) {
    Json list = Json::array();
    for (const GameRecord& game : games) list.push_back(to_json(game));
    return request.console.print_json({{"games", list}});
  }
  for (const GameRecord& game : games) {
    std::string line = describe_game(game);
    for (const std::string& part : {game.date, game.event, heading_of(game)}) {
      if (!part.empty()) line.insert(0, printable(part) + ", ");
    }
    if (!request.arguments.has("--out")) request.console.print_line(line);
  }
  request.console.print_line(fmt::format("{} game{}.", games.size(), games.size() == 1 ? "" : "s"));
}

std::string growth_text(const book::Growth& growth) {
  const std::string best =
      growth.best && growth.score
          ? fmt::format("; best is {}, {}", to_string(*growth.best), score_text(*growth.score))
          : "";
  return fmt::format("{} positions after {} searches in {}{}", growth.positions, growth.searches,
                     duration_text(growth.seconds), best);
}

void grow_book(const BookRequest& request) {
  const Position position = request.position(Book::find(request.path).get());
  api::require_open(position);
  const api::Budget budget = read_budget(request.arguments);
  const std::unique_ptr<Engine> engine = make_engine(request.arguments, core_count());
  const Interrupt interrupt;
  Progress progress(request.console);
  const book::Growth growth = api::grow(
      {*engine, api::kCommandLine, interrupt.flag()}, *Book::open_or_make(request.path, position),
      position, budget, [&](const book::Growth& so_far) { progress.show(growth_text(so_far)); });
  progress.clear();
  request.wants_json() ? request.console.print_json(to_json(growth))
                       : request.console.print_line(growth_text(growth) + ".");
}

std::string proving_text(const book::ProofStatus& status) {
  return fmt::format("{} positions proved and {} open after {}", status.proved, status.open,
                     duration_text(status.seconds));
}

void print_proving(const Position& position, const book::ProofStatus& status,
                   const Console& console) {
  console.print_line(proving_text(status) + ".");
  if (status.outcome == Outcome::kDraw) return console.print_line("It is a draw.");
  if (status.outcome != Outcome::kUnknown) {
    const Color winner =
        status.outcome == Outcome::kWin ? position.turn() : opponent(position.turn());
    return console.print_line(side_name(winner) + " wins.");
  }
  if (status.hardest.empty()) return console.print_line("Nothing here is left to try.");
  console.print_line("The same command goes on. The hardest lines, with the winner's chances:");
  for (const auto& [moves, score] : status.hardest)
    console.print_line(fmt::format("{:>7}  {}", score_text(score), to_string(moves)));
}

void prove_in_book(const BookRequest& request) {
  const auto& [path, words, arguments, console] = request;
  if (arguments.has("--shard") != arguments.has("--from"))
    throw InputError(
        "--shard and --from go together: a shard takes its share of what is open in another book");
  const std::optional<std::string> from = arguments.text("--from");
  const std::optional<std::string> out = arguments.text("--proof");
  if (from && out)
    throw InputError("a shard has no proof: add the shards to their book, and ask that");
  if (from) require_other_file(*from, path);
  if (out) require_other_file(path, *out);
  const std::unique_ptr<Book> base = from ? Book::open(*from) : nullptr;
  const Position position = request.position(base ? base.get() : Book::find(path).get());
  api::require_open(position);
  const std::unique_ptr<Engine> engine = make_engine(arguments, core_count());
  const api::Budget budget = read_budget(arguments);

  Progress progress(console);
  book::ProveOptions options;
  options.wants_proof = out.has_value();
  options.base = base.get();
  options.shard = read_shard(arguments);
  options.on_progress = [&](const book::ProofStatus& so_far) {
    progress.show(
        proving_text(so_far) +
        (so_far.hardest.empty() ? "" : "; hardest: " + to_string(so_far.hardest.front().moves)));
  };
  const Interrupt interrupt;
  const book::ProofStatus status =
      api::prove({*engine, api::kCommandLine, interrupt.flag()},
                 *Book::open_or_make(path, position), position, budget, options);
  progress.clear();
  if (out && status.proof) write_proof_file(*out, *status.proof);
  request.wants_json() ? console.print_json(to_json(status))
                       : print_proving(position, status, console);
}

void export_from_book(const BookRequest& request) {
  if (request.words.empty()) throw InputError("name the file to write: a .sgf, .lib or .db");
  const std::string& out = request.words.front();
  require_other_file(request.path, out);
  const std::unique_ptr<Book> book = Book::open(request.path);
  const WrittenRecord written =
      export_book(*book, request.position(book.get(), 1), extension_of(out));
  write_from_book(out, written, request.console);
  if (request.wants_json())
    return request.console.print_json({{"format", extension_of(out)}, {"losses", written.losses}});
  request.console.print_line(fmt::format("Wrote {}.", printable(out)));
}

void report_on_player(const BookRequest& request) {
  std::string name = request.player();
  for (const std::string& word : request.words) name += (name.empty() ? "" : " ") + word;
  if (name.empty()) throw InputError("give a part of the player's name");
  const std::unique_ptr<Book> book = Book::open(request.path);
  const book::PlayerReport report = report_on(*book, name);
  if (request.wants_json()) return request.console.print_json(to_json(report, book->empty_board()));
  print_player(report, book->empty_board(), request.console);
}

struct BookAction {
  std::string_view name;
  void (*run)(const BookRequest&);
  std::string_view own_options;
};

constexpr std::array kBookActions{
    BookAction{"add", add_to_book, ""},
    BookAction{"show", show_book, "--player"},
    BookAction{"games", list_book_games, "--player --out"},
    BookAction{"grow", grow_book, "--time --nodes --threads --net"},
    BookAction{"prove", prove_in_book, "--time --nodes --threads --net --proof --shard --from"},
    BookAction{"export", export_from_book, ""},
    BookAction{"player", report_on_player, "--player"},
};

ExitStatus run_book(const Arguments& arguments, const Console& console) {
  const std::string name = arguments.text("ACTION").value_or("");
  const auto* action = std::ranges::find(kBookActions, name, &BookAction::name);
  if (action == kBookActions.end()) {
    throw InputError(fmt::format(
        "'{}' is not something that book does: use add, show, games, grow, prove, export or player",
        name));
  }
  for (const std::string_view option : {"--player", "--out", "--time", "--nodes", "--threads",
                                        "--net", "--proof", "--shard", "--from"}) {
    if (arguments.has(option) && action->own_options.find(option) == std::string_view::npos) {
      throw InputError(fmt::format("book {} takes no {}", name, option));
    }
  }
  const std::string path = arguments.text("BOOK").value_or("");
  if (path.empty()) throw InputError("name the book's file");
  const PipeShield shield;
  action->run({path, arguments.list("WORDS"), arguments, console});
  return ExitStatus::kDone;
}

}  // namespace

Command book_command() {
  return {
      "book",
      "Keep games, variations and analysis in one file, and explore them\n"
      "add BOOK FILE...: add records, libraries, folders and other books.\n"
      "show BOOK POSITION: each move's games, results, value and comment.\n"
      "games BOOK POSITION: the games that reached it.\n"
      "grow BOOK POSITION: analyse where it matters most, until the time is up or Ctrl-C.\n"
      "prove BOOK POSITION: work towards a proof, and keep the work.\n"
      "export BOOK OUT POSITION: write what follows from there as .sgf, .lib or .db.\n"
      "player BOOK NAME: their openings, where they leave the book, and their mistakes.",
      joined(
          {{operand("ACTION", "add, show, games, grow, prove, export or player").required(),
            operand("BOOK", "The book's file, whose rule and size are the default").required(),
            operand("WORDS", "The files, the position or the name").repeated(),
            option("--player", "NAME", "Count only the games of a player whose name holds this"),
            option("--out", "FILE", "Write the games there"),
            option("--time", "S", "Seconds to grow or to prove (default 60)"),
            option(
                "--nodes", "N",
                fmt::format("For each search in growing (default {}), or reply in proving ({})",
                            book::GrowOptions::kDefaultNodes, book::ProveOptions::kDefaultNodes)),
            option("--proof", "FILE", "Write the finished proof, packed if the name ends in .zst"),
            option("--shard", "I/N", "Prove the Ith of N parts of what is open in --from"),
            option("--from", "BOOK", "The book that the shards share, and only read"),
            option("--threads", "N", "Searches at once (default: one for each core)"),
            net_option()},
           set_up_options(),
           record_options(),
           {move_option(), json_flag()}}),
      run_book};
}

}  // namespace fivefold
