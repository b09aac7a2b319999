#include "book/values.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include <climits>
#include "base/json.h"
#include "base/random.h"
#include "book/explorer.h"
#include "game/referee.h"

namespace fivefold::book {
namespace {

// Without it, the best line would grow and no other.
constexpr int kCostOfDepth = 15;

// From one side's view to the other's, that many plies nearer the end.
Score across_move(Score score, int plies) {
  const Score nearer = is_decided(score) ? score + (score > 0 ? plies : -plies) : score;
  return -nearer;
}

// Says whether anything changed.
bool work_out(Book& book, const Cursor& cursor) {
  std::optional<Note> note = book.note(cursor.key());
  if (!note || !note->has_own_score()) return false;
  const std::vector<ValuedMove> moves = valued_moves(book, cursor);
  if (moves.empty() && !note->rest) return false;
  Score best = note->rest.value_or(-kInfiniteScore);
  for (const ValuedMove& move : moves) best = std::max(best, move.score);

  std::optional<int> cost;
  const auto consider = [&](Score score, int further) {
    if (is_decided(best) || is_decided(score)) return;
    cost = std::min(cost.value_or(INT_MAX), cost_of_choice(best, score) + further);
  };
  if (note->rest) consider(*note->rest, 0);
  for (const ValuedMove& move : moves) {
    if (move.cost) consider(move.score, *move.cost);
  }
  if (note->score == best && note->cost == cost) return false;
  note->score = best;
  note->cost = cost;
  book.put(cursor.key(), *note);
  return true;
}

void back_up_parents(Book& book, Cursor& cursor) {
  for (const Point move : cursor.last_moves()) {
    if (move == kPass) continue;
    cursor.take_back(move);
    if (work_out(book, cursor)) back_up_parents(book, cursor);
    cursor.play(move);
  }
}

std::optional<Point> well_tried_move(const Exploration& found, Color mover, std::uint64_t seed) {
  constexpr std::int64_t kLeastGames = 3;
  constexpr double kLeastScore = 0.45;
  Random random(seed);
  std::optional<Point> chosen;
  double total = 0;
  for (const auto& [move, same, after] : found.moves) {
    const auto [games, black_wins, white_wins, draws] = after.tally;
    const double points =
        static_cast<double>(2 * (mover == Color::kBlack ? black_wins : white_wins) + draws) / 2;
    if (games < kLeastGames || points < kLeastScore * static_cast<double>(games)) continue;
    total += points;
    if (random.chance(points / total)) chosen = move;
  }
  return chosen;
}

}  // namespace

std::vector<ValuedMove> valued_moves(Book& book, const Cursor& cursor) {
  std::vector<ValuedMove> moves;
  for (const Point move : cursor.position().points_with(Stone::kEmpty)) {
    const std::optional<Note> after = book.note(cursor.key_after(move));
    if (after && after->has_own_score() && is_legal(cursor.position(), move)) {
      moves.push_back({move, across_move(after->score.value_or(0), -1), after->cost});
    }
  }
  return moves;
}

int cost_of_choice(Score best, Score score) { return best - score + kCostOfDepth; }

void store_line(Book& book, const Cursor& cursor, const Variation& line, const Analysis& analysis) {
  const Point move = line.moves.front();
  if (!is_legal(cursor.position(), move)) return;
  Cursor after = cursor;
  after.play(move);
  Note note = book.note(after.key()).value_or(Note());
  const auto nodes =
      std::max<std::int64_t>(static_cast<std::int64_t>(analysis.nodes / analysis.lines.size()), 1);
  if (note.has_own_score() && (note.nodes >= nodes || note.rest != note.score)) return;
  const Score score = across_move(line.score, 1);
  const bool is_open = !is_decided(score) && after.position().count(Stone::kEmpty) > 0;
  note.score = score;
  note.rest = is_open ? note.score : std::nullopt;
  note.cost = is_open ? std::optional(cost_of_choice(0, 0)) : std::nullopt;
  note.depth = std::max(analysis.depth - 1, 0);
  note.nodes = nodes;
  note.bound = 0;
  book.put(after.key(), note);
  back_up_parents(book, after);
}

void back_up(Book& book, Cursor& cursor) {
  work_out(book, cursor);
  back_up_parents(book, cursor);
}

void keep_analysis(Book& book, const Position& position, const Analysis& analysis) {
  book.require_for(position);
  if (analysis.lines.empty() || analysis.depth == 0) return;
  Transaction transaction = book.writing();
  book.include_line(position);
  Cursor cursor(position);
  for (const Variation& line : analysis.lines) store_line(book, cursor, line, analysis);
  Note note = book.note(cursor.key()).value_or(Note());
  if (const auto nodes = static_cast<std::int64_t>(analysis.nodes); nodes > note.nodes) {
    note.nodes = nodes;
    note.depth = analysis.depth;
    note.score = analysis.score();
    // No other move is better than the last of these.
    note.rest = analysis.lines.back().score;
    book.put(cursor.key(), note);
  }
  back_up(book, cursor);
  transaction.commit();
}

void keep_proof(Book& book, const Position& position, const Solution& solution) {
  book.require_for(position);
  if (!solution.proof || solution.line.empty()) return;
  Transaction transaction = book.writing();
  book.include_line(position);
  const Cursor cursor(position);
  const auto mark = [&](Key key, int proved) {
    Note note = book.note(key).value_or(Note());
    note.proved = proved;
    book.put(key, note);
  };
  const bool wins = solution.outcome == Outcome::kWin;
  mark(cursor.key(), wins ? 1 : -1);
  if (wins) mark(cursor.key_after(solution.line.front()), -1);
  book.database().run("REPLACE INTO proofs VALUES(?, ?)", cursor.key(),
                      write_proof(*solution.proof));
  transaction.commit();
}

void replace_comment(Book& book, const Position& position, const std::string& comment) {
  book.require_for(position);
  Transaction transaction = book.writing();
  book.include_line(position);
  const Key key = Cursor(position).key();
  Note note = book.note(key).value_or(Note());
  note.comment = comment;
  book.put(key, note);
  transaction.commit();
}

std::optional<Point> book_move(Book& book, const Position& position, std::uint64_t seed) {
  if (!book.is_for(position)) return std::nullopt;
  Exploration found = explore(book, position);
  std::erase_if(found.moves, [&](const BookMove& move) {
    return move.move == kPass || !is_legal(position, move.move);
  });
  for (const auto& [move, same, after] : found.moves) {
    if (after.note && after.note->proved < 0) return move;
  }
  if (const std::optional<Note>& here = found.here.note; here && here->has_own_score()) {
    for (const ValuedMove& move : valued_moves(book, Cursor(position))) {
      if (move.score >= here->score && !is_loss(move.score)) return move.move;
    }
    return std::nullopt;
  }
  return well_tried_move(found, position.turn(), seed + position.moves().size());
}

std::optional<std::string_view> find_property(const GameTree& tree, GameTree::NodeId node,
                                              std::string_view name) {
  for (const Annotation& annotation : tree.annotations(node)) {
    const std::string_view text = annotation.text;
    if (annotation.kind == Annotation::Kind::kProperty && text.substr(0, text.find('=')) == name) {
      return text.substr(name.size() + 1);
    }
  }
  return std::nullopt;
}

void write_evaluation(GameTree& tree, GameTree::NodeId node, Color turn, const Note& note) {
  if (!note.score) return;
  const double rate = win_rate(turn == Color::kBlack ? *note.score : -*note.score);
  tree.add_property(
      node, "FFE",
      json_text({{"version", 1}, {"black", std::round(rate * 1e4) / 1e4}, {"depth", note.depth}}));
}

void read_evaluation(const GameTree& tree, GameTree::NodeId node, Color turn, Note& note) {
  constexpr std::size_t kLongest = 256;
  const std::optional<std::string_view> text = find_property(tree, node, "FFE");
  if (!text) return;
  Json json = Json::parse(text->substr(0, kLongest), nullptr, false);
  if (!json.is_object() || json["version"] != 1 || !json["black"].is_number()) return;
  const double rate = std::clamp(json["black"].get<double>(), 1e-6, 1 - 1e-6);
  note.score = static_cast<Score>(std::lround(kWinRateScale * std::log(rate / (1 - rate)))) *
               (turn == Color::kBlack ? 1 : -1);
  if (json["depth"].is_number_integer()) note.depth = json["depth"].get<int>();
}

}  // namespace fivefold::book
