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

std::string describe_label(char label, Color mover) {
  switch (lower_case({&label, 1}).front()) {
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

std::string describe_score(std::string_view value, Color turn) {
  constexpr int kWin = 30000;
  constexpr int kLongestWin = 1000;
  constexpr std::array<std::string_view, 4> kBounds{"", "at most ", "at least ", ""};
  if (value.size() < 3) return {};
  const auto score = static_cast<std::int16_t>(little_endian(value.substr(1, 2)));
  const int plies = kWin - std::abs(score);
  if (plies >= 0 && plies < kLongestWin) {
    return fmt::format("{} wins in {} plies.", side_name(score > 0 ? turn : opponent(turn)), plies);
  }
  const std::uint32_t search = value.size() < 5 ? 0 : little_endian(value.substr(3, 2));
  if (plies < 0 || (score == 0 && search == 0)) return {};
  return fmt::format("Score for {}: {}{} at depth {}.", side_name(turn), kBounds[search % 4], score,
                     search / 4);
}

int label_coordinate(char digit) { return is_digit(digit) ? digit - '0' : digit - 'A' + 10; }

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
    if (!position.value.empty()) {
      builder_.add_comment(describe_label(position.value[0], opponent(position.turn())));
      builder_.add_comment(describe_score(position.value, position.turn()));
    }
    if (is_reached_[index]) return;
    is_reached_[index] = true;
    path_.push_back({index, board, graph_.symmetries_onto(index, board), builder_.bookmark()});
    add_text(position, path_.back().symmetries.front());
  }

  void add_text(const StoredPosition& position, int symmetry) {
    constexpr std::string_view kLabelsSign = "@BTXT@";
    if (position.text().empty()) return;
    const std::string decoded = decoder_.decode(position.text());
    std::string_view text = decoded;
    if (text.starts_with(kLabelsSign)) {
      std::string_view labels = text.substr(0, text.find('\b'));
      text.remove_prefix(labels.size());
      for (labels.remove_prefix(kLabelsSign.size()); !labels.empty();) {
        const std::string_view line = take_line(labels);
        if (line.size() < 3) continue;
        const Point point{label_coordinate(line[0]), label_coordinate(line[1])};
        if (!size_.contains(point)) continue;
        builder_.annotate(position.key.data(),
                          {Kind::kLabel, transformed(point, size_, symmetry), line.substr(2)});
      }
    }
    builder_.add_comment(plain_comment(text));
  }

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
