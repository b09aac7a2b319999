#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <vector>

#include "board/board.h"
#include "eval/evaluator.h"
#include "eval/model.h"
#include "search/analysis.h"
#include "search/claims.h"
#include "search/corrections.h"
#include "search/move_picker.h"
#include "search/table.h"
#include "search/time_control.h"
#include "search/tunables.h"

namespace fivefold {

// What the threads of one search have in common.
struct SharedSearch {
  const Position& position;
  const Limits& limits;
  const Observer& observer;
  const TimeControl time;
  Shortlists& shortlists;
  Claims* const claims;  // None for a lone thread.
  std::atomic<bool> stopped = false;
  std::atomic<int> finished_depth = 0;  // The leader's.
  alignas(64) std::atomic<std::uint64_t> nodes = 0;
};

// One thread's search: iterative deepening in root.cpp, and the tree below it in tree.cpp.
class Worker {
 public:
  Worker(const Model& model, Table& table, const Tunables& tunables)
      : evaluator_(model.make_evaluator()), table_(table), tunables_(tunables) {}

  // Worker 0 reports progress and decides when all stop; the others only fill the table.
  [[nodiscard]] Analysis run(SharedSearch& shared, int number);
  void forget();

 private:
  static constexpr int kMaxPly = 128;
  static constexpr int kMaxDepth = 100;

  struct RootMove {
    Cell cell;
    int surprise = 0;
    Score score = -kInfiniteScore;  // From the last iteration in which it was among the best.
    std::vector<Cell> line;
    bool loses = false;
  };

  // What a node leaves for its parent and its siblings.
  struct Frame {
    Cell killer{};
    int line_length = 0;
    std::array<Cell, kMaxPly + 1> line{};
  };

  // A node while its moves are searched.
  struct Node {
    Depth depth;
    Score alpha;
    Score beta;
    bool on_pv;
    bool expects_cut;
    Cell skipped = Cell::none();  // Left out, to learn whether it is the only good move.
    bool threatened = false;
    Score estimate = 0;  // The evaluation, with all that corrects it.
    int doubt = 0;
    int moves_tried = 0;
    Score best = -kInfiniteScore;
    Cell best_move = Cell::none();
  };

  // root.cpp
  void find_root_moves();
  void deepen(bool leads);
  void search_lines(int depth, bool reports);
  void search_line(int line, int depth, bool reports);
  void add_runners_up();
  Score search_root(int first, Node node, bool reports);
  [[nodiscard]] bool is_settled(int decided_iterations) const;
  void play_on(std::vector<Cell>& line);
  [[nodiscard]] Analysis analysis();

  // tree.cpp
  Score search(Node node);
  Score answer_four(const Node& node);
  [[nodiscard]] Score corrected(const TableEntry& entry, unsigned key) const;
  Score glance(Cell move, Score alpha);
  [[nodiscard]] std::optional<Score> prune_by_evaluation(const Node& node) const;
  Score search_moves(Node& node, const TableEntry& entry);
  [[nodiscard]] std::optional<PickedMove> next_move(const Node& node, MovePicker& picker) const;
  [[nodiscard]] Claims* claims_at(const Node& node) const;
  [[nodiscard]] Depth cost_of(const Node& node, Cell move) const;
  Score search_move(const Node& node, PickedMove move, Depth extension);
  Depth singular_extension(const Node& node, const TableEntry& entry);
  [[nodiscard]] int surprise_limit(const Node& node, int moves_before) const;
  [[nodiscard]] Depth reduction(const Node& node, PickedMove move) const;
  void learn_from_cutoff(const Node& node, std::span<const Cell> failed);
  void extend_line(Cell move);
  void count_node();
  void play(Cell move);
  void check_limits();

  std::unique_ptr<Evaluator> evaluator_;
  Table& table_;
  const Tunables& tunables_;
  History history_;
  Corrections corrections_;
  std::array<Frame, kMaxPly + 2> frames_{};

  SharedSearch* shared_ = nullptr;
  std::optional<Board> board_;
  std::vector<RootMove> root_moves_;
  int lines_ = 1;
  int finished_depth_ = 0;
  std::uint64_t unreported_nodes_ = 0;
  std::uint64_t nodes_between_checks_ = 0;
  bool stopped_ = false;
};

}  // namespace fivefold
