#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "game/notation.h"
#include "record/formats/database.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

using Kind = Annotation::Kind;
using Hashes = PositionGraph::Hashes;

std::string describe_label(int letter, Color mover) {
  switch (letter) {
    case 'w':
      return fmt::format("Won for {}.", side_name(mover));
    case 'l':
      return fmt::format("Lost for {}.", side_name(mover));
    case 'd':
      return "Drawn.";
    case 'x':
      return "Blocked.";
    case '!':
      return "Forced.";
    default:
      return {};
  }
}

std::string describe_score(const DatabaseEntry& entry, Color turn) {
  constexpr std::array<std::string_view, 4> kBounds{"", "at most ", "at least ", ""};
  if (!entry.score) return {};
  const int plies = DatabaseEntry::kWinScore - std::abs(*entry.score);
  const std::string winner = side_name(*entry.score > 0 ? turn : opponent(turn));
  if (plies == DatabaseEntry::kUnknownLength) return winner + " wins.";
  if (plies < DatabaseEntry::kUnknownLength)
    return fmt::format("{} wins in {} plies.", winner, plies);
  const std::string depth = entry.depth < 0 ? "" : fmt::format(" at depth {}", entry.depth);
  return fmt::format("Score for {}: {}{}{}.", side_name(turn), kBounds[entry.bound], *entry.score,
                     depth);
}

class TreeMaker {
 public:
  TreeMaker(const std::vector<StoredPosition>& positions, Rule rule, Decoder& decoder,
            Reading& reading)
      : positions_(positions),
        size_(positions.front().size()),
        graph_(positions),
        decoder_(decoder),
        builder_(reading, size_, rule),
        is_reached_(positions.size()) {}

  void build() {
    const GameBuilder::Bookmark root = builder_.bookmark();
    expand(0, {});
    // An empty first variation keeps the set-ups below out of the main line.
    bool has_main_line = !graph_.edges(0).empty();
    for (std::size_t index = 1; index < positions_.size(); ++index) {
      if (is_reached_[index] || graph_.is_repeat(index)) continue;
      if (!std::exchange(has_main_line, true)) builder_.add_empty_node();
      builder_.go_back(root);
      set_up(positions_[index]);
      expand(index, graph_.hashes_of(positions_[index]));
    }
    builder_.finish();
  }

 private:
  struct Frame {
    std::size_t index;
    Hashes board;
    std::vector<int> symmetries;
    GameBuilder::Bookmark bookmark;
    std::size_t next_edge = 0;
  };

  void set_up(const StoredPosition& position) {
    builder_.add_empty_node();
    for (std::size_t i = 0; i < position.moves(); ++i) {
      const auto [color, point] = position.move(i);
      const Kind kind = color == Color::kBlack ? Kind::kAddBlack : Kind::kAddWhite;
      if (point != kPass) builder_.annotate(position.key.data(), {kind, point});
    }
    const bool is_black = position.turn() == Color::kBlack;
    builder_.annotate(nullptr, {is_black ? Kind::kBlackToMove : Kind::kWhiteToMove});
    builder_.set_turn(position.turn());
  }

  void expand(std::size_t start, const Hashes& start_board) {
    enter(start, start_board);
    while (!path_.empty()) {
      Frame& frame = path_.back();
      const std::vector<PositionGraph::Edge>& edges = graph_.edges(frame.index);
      if (frame.next_edge == edges.size()) {
        path_.pop_back();
        continue;
      }
      const PositionGraph::Edge edge = edges[frame.next_edge++];
      Point move = transformed(edge.move, size_, frame.symmetries.front());
      for (const int symmetry : frame.symmetries) {
        move = std::min(move, transformed(edge.move, size_, symmetry));
      }
      builder_.go_back(frame.bookmark);
      builder_.play(positions_[edge.child].key.data(), move);
      enter(edge.child, graph_.with(frame.board, {positions_[frame.index].turn(), move}));
    }
  }

  // A position that is reached again gets its verdict, but neither its text nor its moves.
  void enter(std::size_t index, const Hashes& board) {
    const StoredPosition& position = positions_[index];
    position.read_verdict(entry_);
    builder_.add_comment(describe_label(entry_.letter, opponent(position.turn())));
    builder_.add_comment(describe_score(entry_, position.turn()));
    if (is_reached_[index]) return;
    is_reached_[index] = true;
    path_.push_back({index, board, graph_.symmetries_onto(index, board), builder_.bookmark()});
    add_text(position, path_.back().symmetries.front());
  }

  void add_text(const StoredPosition& position, int symmetry) {
    position.read_text(entry_, decoder_);
    for (const auto& [point, text] : entry_.labels) {
      builder_.annotate(position.key.data(),
                        {Kind::kLabel, transformed(point, size_, symmetry), text});
    }
    builder_.add_comment(entry_.comment);
  }

  DatabaseEntry entry_{Position()};
  const std::vector<StoredPosition>& positions_;
  Size size_;
  PositionGraph graph_;
  Decoder& decoder_;
  GameBuilder builder_;
  std::vector<bool> is_reached_;
  std::vector<Frame> path_;
};

}  // namespace

void build_database_tree(const std::vector<StoredPosition>& positions, Rule rule, Decoder& decoder,
                         Reading& reading) {
  TreeMaker(positions, rule, decoder, reading).build();
}

}  // namespace fivefold::record
