#include "record/omissions.h"

#include <algorithm>
#include <array>

namespace fivefold::record {
namespace {

using Kind = Annotation::Kind;
using NodeId = GameTree::NodeId;

template <typename Predicate>
bool has_annotation(const GameTree& tree, Predicate wanted) {
  for (NodeId node = 0; node < tree.node_count(); ++node) {
    const std::vector<Annotation> annotations = tree.annotations(node);
    if (std::any_of(annotations.begin(), annotations.end(), wanted)) return true;
  }
  return false;
}

class Alternator {
 public:
  Alternator(const GameRecord& game, Omissions& omissions)
      : source_(game.tree), losses_(omissions), board_(game.size) {}

  GameTree run() {
    source_.walk([this](NodeId node) { enter(node); }, [this](NodeId) { leave(); });
    return std::move(tree_);
  }

 private:
  struct Step {
    NodeId here;
    std::size_t moves;
  };

  void enter(NodeId node) {
    path_.push_back({here_, board_.moves().size()});
    const std::vector<Annotation> annotations = source_.annotations(node);
    play_setup(annotations);
    if (const std::optional<RecordedMove> move = source_.move(node)) play(*move);
    for (const Annotation& annotation : annotations) {
      if (here_ != GameTree::kNone && !annotation.is_setup()) tree_.annotate(here_, annotation);
    }
  }

  void leave() {
    here_ = path_.back().here;
    while (board_.moves().size() > path_.back().moves) board_.undo();
    path_.pop_back();
  }

  void play_setup(const std::vector<Annotation>& annotations) {
    std::array<std::vector<Point>, 2> stones;
    std::optional<Color> turn;
    for (const Annotation& annotation : annotations) {
      if (annotation.kind == Kind::kBlackToMove) turn = Color::kBlack;
      if (annotation.kind == Kind::kWhiteToMove) turn = Color::kWhite;
      const std::optional<Stone> stone = annotation.stone();
      if (!stone || *stone == board_.at(annotation.point)) continue;
      if (*stone == Stone::kEmpty) return end_branch();
      stones[*stone == Stone::kBlack ? 0 : 1].push_back(annotation.point);
      losses_.add("set-up stones (written as moves)");
    }
    for (std::array<std::size_t, 2> played{};
         played[0] < stones[0].size() || played[1] < stones[1].size();) {
      int side = index_of(board_.turn());
      if (played[side] == stones[side].size()) side ^= 1;
      play({kColors[side], stones[side][played[side]++]});
    }
    if (turn) give_turn_to(*turn);
  }

  void give_turn_to(Color color) {
    if (here_ == GameTree::kNone || color == board_.turn()) return;
    losses_.add("turns out of order (a pass stands between)");
    add({board_.turn(), kPass});
  }

  void play(RecordedMove move) {
    if (here_ == GameTree::kNone) return;
    if (move.point != kPass && !board_.is_empty(move.point)) return end_branch();
    give_turn_to(move.color);
    add(move);
  }

  void add(RecordedMove move) {
    board_.play(move.point);
    here_ = tree_.add_child(here_, move);
  }

  void end_branch() {
    losses_.add("play after a stone is taken off");
    here_ = GameTree::kNone;
  }

  const GameTree& source_;
  Omissions& losses_;
  Position board_;
  GameTree tree_;
  NodeId here_ = GameTree::kRoot;
  std::vector<Step> path_;
};

}  // namespace

void Omissions::add(std::string_view what) {
  if (std::find(list_.begin(), list_.end(), what) == list_.end()) list_.emplace_back(what);
}

void Omissions::add_if(bool is_lost, std::string_view what) {
  if (is_lost) add(what);
}

void Omissions::add_players(const GameRecord& game) {
  add_if(!game.black.empty() || !game.white.empty(), "the players");
}

void Omissions::add_details(const GameRecord& game) {
  add_if(!game.title.empty(), "the title");
  add_if(!game.event.empty(), "the event");
  add_if(!game.date.empty(), "the date");
  add_if(!game.opening.is_free(), "the opening rule and its choices");
  add_if(game.opening_moves > 0 && game.opening.is_free(), "where the prepared opening ends");
  add_if(has_annotation(game.tree, [](const Annotation& a) { return a.kind == Kind::kProperty; }),
         "other SGF properties");
}

void Omissions::add_result(const GameRecord& game) {
  add_if(game.result && game.result != result_on_board(game), "the result");
}

void Omissions::add_variations(const GameRecord& game) {
  add_if(game.tree.move_count() > main_moves(game).size(), "variations");
}

void Omissions::add_comments(const GameRecord& game) {
  add_if(has_annotation(game.tree, [](const Annotation& a) { return a.kind == Kind::kComment; }),
         "comments");
}

void Omissions::add_marks(const GameRecord& game) {
  const auto is_drawn = [](const Annotation& a) { return a.is_mark() || a.kind == Kind::kLabel; };
  add_if(has_annotation(game.tree, is_drawn), "marks and labels");
}

GameTree alternating_tree(const GameRecord& game, Omissions& omissions) {
  return Alternator(game, omissions).run();
}

std::vector<Point> alternating_moves(const GameRecord& game, Omissions& omissions) {
  const GameTree tree = alternating_tree(cut_after(game, main_moves(game).size()), omissions);
  std::vector<Point> moves;
  for (const NodeId node : tree.main_line()) {
    if (const std::optional<RecordedMove> move = tree.move(node)) moves.push_back(move->point);
  }
  return moves;
}

}  // namespace fivefold::record
