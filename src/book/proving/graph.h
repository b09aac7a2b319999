#pragma once

#include <map>
#include <vector>

#include "base/shard.h"
#include "book/proving/splitter.h"

namespace fivefold::book {

// A position of a proof in the making. The winner needs one of its moves, and the loser's must all
// be beaten.
struct ProofPlace {
  struct Move {
    Point point;
    ProofPlace* after;
    Score score = 0;  // The engine's, for a move of the winner.
  };

  Position position;
  Key key = 0;
  std::vector<Move> moves = {};  // The winner's attacks so far, or the loser's open replies.
  Score score = 0;               // For the winner, by the latest search on the way here.
  bool is_split = false;         // The loser's: every other reply has a plan.
  bool is_closed = false;  // There is no more to try: the winner has no other move, or has lost.
  bool is_proved = false;
  bool is_busy = false;
  const ProofPlace* parent = nullptr;  // By which it was first reached.

  // As of the last survey.
  double cost = 0;  // About how many positions its proof still needs.
  std::optional<std::size_t> chosen =
      std::nullopt;  // The winner's move; none if another must be looked for.
  std::uint64_t survey = 0;
};

// A point of a place, as it lies in another orientation of the same position.
[[nodiscard]] Point turned(Point point, const ProofPlace& from, const Position& to);

// The positions that a book has below a root, and which of them to work on.
class ProofGraph {
 public:
  ProofGraph(Book& book, const Position& root, Color winner);

  [[nodiscard]] const ProofPlace& root() const { return *root_; }
  [[nodiscard]] const Position& start() const { return start_; }
  [[nodiscard]] Color winner() const { return winner_; }
  [[nodiscard]] std::int64_t proved_count() const { return proved_count_; }

  // From now on, only that share of the positions that are open now, and what comes of them. That
  // work is in `book`.
  void narrow_to(Shard shard, Book& book);

  // What the most promising proof still lacks, the hardest first.
  [[nodiscard]] std::vector<ProofPlace*> survey();
  // From the root, turned as that was given.
  [[nodiscard]] std::vector<Point> line_to(const ProofPlace& place) const;

  // The split position that is most like this one, which may be its own unfinished split.
  [[nodiscard]] std::optional<PlannedSplit> relative_of(const ProofPlace& place) const;
  [[nodiscard]] std::optional<PlannedSplit> stored_split(Key key) const;

  // These three write to the book, in the caller's transaction.
  void mark_proved();
  void add(ProofPlace& place, const std::optional<Attack>& attack);
  void add(ProofPlace& place, const PlannedSplit& found);

 private:
  ProofPlace& place_of(const Position& position, const ProofPlace* parent);
  void link(ProofPlace& place, Point move, Score score = 0);
  void take_split(ProofPlace& place, const Split& split);
  void read_into(ProofPlace& place, Book& book);
  void appraise(ProofPlace& place);
  void choose(ProofPlace& place);
  void collect(ProofPlace& place, std::vector<ProofPlace*>& jobs);

  std::vector<Book*> books_;  // The first is written to.
  Position start_;
  Color winner_;
  std::map<Key, ProofPlace> places_;
  std::vector<const ProofPlace*> splits_;
  ProofPlace* root_ = nullptr;
  std::vector<ProofPlace*> goals_;
  std::vector<const ProofPlace*> newly_proved_;
  std::uint64_t surveys_ = 0;
  std::int64_t proved_count_ = 0;
};

}  // namespace fivefold::book
