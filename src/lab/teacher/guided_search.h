#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/random.h"
#include "lab/teacher/row.h"

namespace fivefold::lab {

// A result counts this much less for each ply until it comes, so that wins are hurried.
inline constexpr float kPlyDiscount = 0.997F;

// A best-first search (PUCT, as in AlphaZero) that stops at each question to its network, so that
// the questions of many games are answered together. Forced blocks and wins by fours need none.
// Its values are the mover's, from -1 to 1.
class GuidedSearch {
 public:
  explicit GuidedSearch(const Position& position) : board_(position) {}

  // Goes down to a position that needs the network. Nothing if there is no more to find out.
  [[nodiscard]] const Row* ask(Random& random);
  // That row, labelled. It must follow each question.
  void answer(const Row& row);

  // Whether the root has one move, a block, and something is known of what follows.
  [[nodiscard]] bool knows_only_block() const {
    return root_ && !root_->row && root_->edges.size() == 1;
  }

  // The rest are for the root, once it has been asked about.
  [[nodiscard]] float value() const { return root_->value; }
  [[nodiscard]] bool is_proved() const { return root_->proved; }
  [[nodiscard]] bool is_over() const { return root_->edges.empty(); }
  // The network's answer, unless none was needed.
  [[nodiscard]] const std::optional<Row>& row() const { return root_->row; }

  struct Conclusion {
    Cell move;
    float regret = 0;  // How far it is below the root's value.
    std::optional<Row> lesson;
  };
  // A move, and the policy improved by the moves' values (after Danihelka et al., "Policy
  // Improvement by Planning with Gumbel"). The game must not be over.
  [[nodiscard]] Conclusion conclude(Random& random) const;
  // Keeps what is known of the position that follows.
  void play(Cell move);

 private:
  struct Node;
  struct Edge {
    Cell move;
    float prior;
    std::unique_ptr<Node> child;
  };
  struct Node {
    std::vector<Edge> edges;  // The likeliest first.
    std::optional<Row> row;
    float value = 0;
    int visits = 0;
    bool proved = false;
  };

  void open(Node& node);
  void add_edges(Node& node);
  [[nodiscard]] Edge& choose(Node& node, Random& random);
  static void revalue(Node& node);
  void climb(int visits);

  Board board_;
  std::unique_ptr<Node> root_;
  std::vector<Node*> path_;
  std::vector<Cell> trials_;  // Moves of the root that get a visit, whatever their chances.
};

// Gumbel noise: the highest of logits with this added is a draw from their softmax.
[[nodiscard]] float draw_noise(Random& random);

}  // namespace fivefold::lab
