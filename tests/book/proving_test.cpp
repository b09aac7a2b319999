#include <gtest/gtest.h>

#include "book/adding.h"
#include "book/explorer.h"
#include "book/proving/prover.h"
#include "book/proving/splitter.h"
#include "proof/verifier.h"
#include "support/positions.h"
#include "support/scratch.h"

namespace fivefold::book {
namespace {

class Proving : public testing::Test {
 protected:
  // So few nodes that the solver alone does not finish.
  Proving() {
    options_.nodes = 20;
    options_.wants_proof = true;
  }

  std::unique_ptr<Book> open(const std::string& name) {
    return Book::open_or_make(folder_ / name, root_);
  }

  // In ever longer slices, until a few positions are open.
  ProofStatus begin(Book& book) {
    ProofStatus status;
    ProveOptions brief = options_;
    for (brief.seconds = 0.001; status.open < 3 && !status.proof; *brief.seconds *= 1.3)
      status = prove(book, root_, brief);
    return status;
  }

  void expect_proved(const ProofStatus& status) {
    ASSERT_EQ(status.outcome, Outcome::kWin);
    const Proof proof = read_proof(write_proof(status.proof.value_or(Proof())));
    EXPECT_FALSE(proof.lemmas.empty());
    EXPECT_EQ(verify(proof).reason, "");
  }

  ScratchFolder folder_;
  Position root_ = played("h8 a1 i9 o1");
  ProveOptions options_;
};

TEST_F(Proving, GoesOnFromWhatTheBookKeptAndMarksTheWin) {
  begin(*open("b"));
  options_.threads = 2;
  expect_proved(prove(*open("b"), root_, options_));
  EXPECT_EQ(explore(*open("b"), root_).here.note.value_or(Note()).proved, 1);
}

TEST_F(Proving, EachPieceOfASplitGetsFurtherHoweverShort) {
  const Position position = played("d4 a1 e5", Rule::kFreestyle, {7, 7});
  Solver solver;
  SolveOptions options;
  options.nodes = 20;
  std::optional<PlannedSplit> found;
  int pieces = 0;
  for (; pieces < 100 && !(found && found->split.is_whole); ++pieces)
    found = split_replies(position, found, solver, options, 0);
  EXPECT_EQ(pieces, position.count(Stone::kEmpty) + 1);
}

TEST_F(Proving, ShardsMergeIntoAWholeProof) {
  const std::unique_ptr<Book> base = open("base");
  begin(*base);
  for (const std::uint64_t index : {1, 2}) {
    ProveOptions share = options_;
    share.base = base.get();
    share.shard = {index, 2};
    share.wants_proof = false;
    EXPECT_EQ(prove(*open(std::to_string(index)), root_, share).open, 0);
  }
  for (const char* shard : {"1", "2"}) merge_findings(*open(shard), *base);
  options_.seconds = 0;
  expect_proved(prove(*base, root_, options_));
}

}  // namespace
}  // namespace fivefold::book
