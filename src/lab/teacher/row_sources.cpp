#include "lab/teacher/row_sources.h"

#include "base/random.h"
#include "search/leaf_vcf.h"
#include "search/searcher.h"
#include "search/tunables.h"

namespace fivefold::lab {
namespace {

class SamplingEvaluator final : public Evaluator {
 public:
  SamplingEvaluator(const Model& model, std::uint64_t seed, Rows& rows)
      : inner_(model.make_evaluator()), random_(seed), rows_(rows) {}

  Score value(const Board& board) override {
    if (random_.chance(kValueShare)) keep(board);
    return inner_->value(board);
  }
  Score value_after(Board& board, Cell move) override {
    if (random_.chance(kValueShare)) {
      board.play(move);
      keep(board);
      board.undo();
    }
    return inner_->value_after(board, move);
  }
  [[nodiscard]] int doubt() const override { return inner_->doubt(); }
  void policy(const Board& board, std::span<const Cell> moves, std::span<int> logits) override {
    if (random_.chance(kPolicyShare)) keep(board);
    inner_->policy(board, moves, logits);
  }

 private:
  // A position that gets a policy is nearer the root, and so matters more.
  static constexpr double kValueShare = 0.06;
  static constexpr double kPolicyShare = 0.12;

  void keep(Board board) {
    std::uint64_t nodes = 0;
    if (faces_five(board) || LeafVcf(board, Tunables().vcf_fours, nodes).find()) return;
    Row(board).append_to(rows_);
  }

  std::unique_ptr<Evaluator> inner_;
  Random random_;
  Rows& rows_;
};

class SamplingModel final : public Model {
 public:
  SamplingModel(const Model& model, std::uint64_t seed, Rows& rows)
      : model_(model), seed_(seed), rows_(rows) {}

  [[nodiscard]] std::string name() const override { return model_.name(); }
  [[nodiscard]] std::unique_ptr<Evaluator> make_evaluator() const override {
    return std::make_unique<SamplingEvaluator>(model_, seed_, rows_);
  }

 private:
  const Model& model_;
  std::uint64_t seed_;
  Rows& rows_;
};

}  // namespace

Rows rows_of_games(const std::filesystem::path& path, Size size) {
  Rows rows;
  GameFileReader reader(path);
  while (const std::optional<TrainingGame> game = reader.next()) {
    if (game->variant.size != size) continue;
    for (const Sample& sample : samples_of(*game, {})) Row(sample).append_to(rows);
  }
  return rows;
}

Rows rows_of_trees(const Model& model, Size size, std::span<const std::uint8_t> roots,
                   std::uint64_t seed) {
  Rows rows;
  Searcher searcher(std::make_shared<SamplingModel>(model, scramble(seed), rows));
  searcher.set_table_bytes(std::size_t{1} << 18);
  Limits limits;
  limits.nodes = 500;
  for (std::size_t i = 0; i < roots.size() / Row::bytes_for(size); ++i) {
    searcher.search(Row(size, roots, i).position(), limits);
  }
  return rows;
}

}  // namespace fivefold::lab
