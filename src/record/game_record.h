#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/game.h"
#include "record/tree.h"

namespace fivefold {

// One game or library, whatever format it came from. It need not be a legal game: it may hold
// fouls, play after a five, and two moves running by one side. It never has a move on a stone.
struct GameRecord {
  Size size;
  Rule rule = Rule::kFreestyle;
  std::optional<Result> result;
  std::string black;
  std::string white;
  std::string title;
  std::string event;
  std::string date;
  GameTree tree;
  // How many moves a referee or a swap rule laid down to be even, rather than to win.
  std::size_t opening_moves = 0;
  OpeningRule opening = {};
  // The actions under that rule, as far as they are known. A choice that is left out is unknown.
  Actions actions = {};
};

struct SourcedGame {
  GameRecord game;
  std::string source;  // "a.sgf", or "a.sgf, game 2".
};

// The position's moves as a main line, after its set-up stones. The result is left open.
[[nodiscard]] GameRecord record_of(const Position& position);

// The same, with the opening rule and what was done under it.
[[nodiscard]] GameRecord record_of(const Game& game);

// The record's actions, and then the rest of the main line's moves. If the actions do not lead to
// those moves, as after an edit, there are only the moves.
[[nodiscard]] Actions all_actions(const GameRecord& game);

// How many stones the rule has somebody lay or pick for the other side, and not play to win.
[[nodiscard]] std::size_t stones_laid_even(OpeningRule rule, std::span<const Action> actions);

[[nodiscard]] std::vector<RecordedMove> main_moves(const GameRecord& game);

// Plays through the main line and returns the position at its end. `visit` sees each move's node
// and the position before it, with the mover to move; if it returns false, that is the end.
Position replay(const GameRecord& game,
                const std::function<bool(GameTree::NodeId, const Position&)>& visit);

// After that many moves of the main line, or all of them. Throws InputError if there are fewer.
[[nodiscard]] Position position_after(const GameRecord& game,
                                      std::optional<std::size_t> moves = std::nullopt);

// The main line alone, as far as that many moves. Throws InputError if there are fewer.
[[nodiscard]] GameRecord cut_after(const GameRecord& game, std::size_t moves);

// The winner, if the last move of the main line makes a five.
[[nodiscard]] std::optional<Result> result_on_board(const GameRecord& game);

// The number of the main line's first move that makes a five or is a foul, if there is one.
[[nodiscard]] std::optional<std::size_t> deciding_move(const GameRecord& game);

// "renju 15x15, 28 moves, White wins"
[[nodiscard]] std::string describe_game(const GameRecord& game);

// "Ann – Bob", else the title, else nothing.
[[nodiscard]] std::string heading_of(const GameRecord& game);

}  // namespace fivefold
