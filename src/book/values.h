#pragma once

#include <optional>
#include <string_view>

#include "book/book.h"
#include "search/analysis.h"
#include "solve/solution.h"

// The engine's values in a book, which minimax keeps in step.
namespace fivefold::book {

// A move to a position that has a score of our own.
struct ValuedMove {
  Point move;
  Score score;  // For the mover.
  std::optional<int> cost;
};
// With every twin.
[[nodiscard]] std::vector<ValuedMove> valued_moves(Book& book, const Cursor& cursor);

// What a line gives up by a move with that score, where the best has `best`.
[[nodiscard]] int cost_of_choice(Score best, Score score);

// In a transaction: gives the position after the line's first move its score, unless a longer
// search already has.
void store_line(Book& book, const Cursor& cursor, const Variation& line, const Analysis& analysis);

// In a transaction: works out the position's score from its moves, and then those of all the
// positions before it.
void back_up(Book& book, Cursor& cursor);

// Each of these is a transaction, and throws InputError if the book is of another rule or size.
void keep_analysis(Book& book, const Position& position, const Analysis& analysis);
void keep_proof(Book& book, const Position& position, const Solution& solution);
void replace_comment(Book& book, const Position& position, const std::string& comment);

// A move to play: a proved win, or the best by our own scores, or one that has done well in several
// games. Nothing if a search should decide.
[[nodiscard]] std::optional<Point> book_move(Book& book, const Position& position,
                                             std::uint64_t seed);

// The value of an SGF property, if the node has it. It is valid until the tree changes.
[[nodiscard]] std::optional<std::string_view> find_property(const GameTree& tree,
                                                            GameTree::NodeId node,
                                                            std::string_view name);
// A score as the property FFE, which is read as an imported one.
void write_evaluation(GameTree& tree, GameTree::NodeId node, Color turn, const Note& note);
void read_evaluation(const GameTree& tree, GameTree::NodeId node, Color turn, Note& note);

}  // namespace fivefold::book
