#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "base/files.h"
#include "eval/network_layout.h"
#include "eval/pattern_model.h"
#include "eval/simd.h"
#include "eval/weights.h"
#include "support/crowded.h"
#include "support/errors.h"

namespace fivefold {
namespace {

using Layout = NetworkLayout;
using Sums = std::vector<std::int64_t>;

// With `extreme`, every weight is at a limit, where a sum would overflow if any could.
Weights random_network(NetworkShape shape, bool extreme, Pooling pooling = Pooling::kChannels) {
  const Layout layout{shape};
  Random random(shape.width);
  const auto draw = [&](int usual, int limit) {
    return static_cast<std::int16_t>(extreme ? (random.chance(0.9) ? limit : -limit)
                                             : random.between(-usual, usual));
  };
  Weights weights{ModelKind::kNetwork, shape, std::vector<std::int16_t>(layout.size()), pooling};
  for (int i = 0; i < layout.view; ++i)
    weights.values[i] = static_cast<std::int16_t>(-random.below(60));
  for (int i = 0; i < shape.heard; ++i)
    weights.values[layout.taps() + i] = draw(9000, Layout::kMaxTap);
  for (int window = 0; window < windows::kCount; ++window) {
    if (!windows::has_stone(windows::examples()[window])) continue;
    for (int i = 0; i < layout.row_size; ++i) {
      weights.values[layout.embedding(window) + i] = draw(100, Layout::kMaxEmbedding);
    }
  }
  for (int i = 0; i < kRoleCount * layout.head_size; ++i) {
    weights.values[layout.head(0) + i] = draw(150, layout.head_limit(i % layout.head_size));
  }
  return weights;
}

// The network as the manual describes it: from a plain grid, in wide integers, with no state.
class ReferenceNetwork {
 public:
  ReferenceNetwork(const Weights& weights, const Position& position)
      : weights_(weights),
        layout_{weights.shape},
        position_(position),
        head_(&weights.values[layout_.head(role_index(position.rule(), position.turn()))]) {
    for (const Point point : position.size().points()) see(point);
    Sums pooled(layout_.first.inputs);
    for (const Point point : position.size().points()) {
      if (position.at(point) == Stone::kWall) continue;
      const Sums cell = channels(point);
      for (int i = 0; i < layout_.first.inputs; ++i) {
        const std::int64_t x =
            cell[i / layout_.pooled_view * layout_.view + i % layout_.pooled_view];
        pooled[i] += weights.pooling == Pooling::kSquares ? (x * x + 256) / 512 * 2 : x;
      }
    }
    for (std::int64_t& sum : pooled) sum = std::min<std::int64_t>(sum / 4, Layout::kMaxPooled);
    hidden_ = dense(layout_.first, pooled, 0, Layout::kMaxHidden);
    policy_ =
        dense(layout_.policy, hidden_, -layout_.max_policy_weight - 1, layout_.max_policy_weight);
  }

  [[nodiscard]] Score value() const {
    const Sums last = dense(layout_.second, hidden_, 0, Layout::kMaxHidden);
    std::int64_t sum = head_[layout_.value.bias()] * 512;
    for (int i = 0; i < layout_.hidden; ++i) sum += last[i] * head_[layout_.value.start + i];
    return std::clamp(static_cast<Score>(sum * 200 >> 18), -kMaxEvaluation, kMaxEvaluation);
  }

  [[nodiscard]] int doubt() const {
    const Sums last = dense(layout_.second, hidden_, 0, Layout::kMaxHidden);
    std::int64_t sum = head_[layout_.doubt_bias] * 512;
    for (int i = 2; i < layout_.hidden; ++i) sum += last[i] * head_[layout_.doubt_weights + i];
    return static_cast<int>(
        std::clamp(std::floor(static_cast<double>(sum) / 65536 + 0.5), -4.0, 3.0));
  }

  [[nodiscard]] int logit(Point point, Cell last, Cell own_last) const {
    const Sums cell = channels(point);
    std::int64_t sum = 0;
    for (int i = 0; i < layout_.channels; ++i) sum += cell[i] * policy_[i];
    const auto bias = [&](int kind, Point gap) {
      const int dx = std::min(std::abs(gap.x), 7);
      const int dy = std::min(std::abs(gap.y), 7);
      return head_[layout_.place_biases + 64 * kind + 8 * std::max(dx, dy) + std::min(dx, dy)];
    };
    const auto from = [&](Cell move) {
      return move == Cell::none() ? Point{} : point - move.point();
    };
    const Size size = position_.size();
    const Point edges{std::min(point.x, size.width - 1 - point.x),
                      std::min(point.y, size.height - 1 - point.y)};
    sum += 256 * (bias(0, from(last)) + bias(1, from(own_last)) + bias(2, edges));
    return static_cast<int>(std::floor(static_cast<double>(sum) / 2048));
  }

 private:
  // A point in one colour's view.
  struct Sight {
    Sums sums;
    std::array<const std::int16_t*, 4> embeddings;
  };

  void see(Point point) {
    std::array<Sight, 2>& views = sights_.emplace_back();
    if (position_.at(point) == Stone::kWall) return;
    for (const Color view : kColors) {
      Sight& sight = views[view == position_.turn() ? 0 : 1];
      sight.sums.assign(weights_.values.begin(), weights_.values.begin() + layout_.view);
      for (int direction = 0; direction < 4; ++direction) {
        windows::Bits bits = 0;
        for (int i = -4; i <= 4; ++i) {
          bits = bits * 4 + static_cast<int>(position_.at(point + i * kDirections[direction]));
        }
        if (view == Color::kWhite) bits = windows::with_colors_swapped(bits);
        const std::int16_t* embedding = &weights_.values[layout_.embedding(windows::number(bits))];
        sight.embeddings[direction] = embedding;
        for (int i = 0; i < layout_.view; ++i) sight.sums[i] += embedding[i];
      }
    }
  }

  void hear(Point from, int view, int direction, std::int64_t* heard) const {
    if (position_.at(from) == Stone::kWall) return;
    const Sight& sight = sights_[position_.size().index(from)][view];
    const std::int64_t* sums = sight.sums.data();
    const std::int16_t* along = sight.embeddings[direction] + layout_.view;
    const std::int16_t* taps = &weights_.values[layout_.taps()];
    for (int i = 0; i < layout_.heard; ++i) {
      const std::int64_t message = sums[i] + (layout_.directed ? along[i] : 0);
      heard[i] += ((message < 0 ? 0 : message > 511 ? 511 : message) * taps[i] + 16384) >> 15;
    }
  }

  [[nodiscard]] Sums channels(Point point) const {
    Sums sums;
    for (int view = 0; view < 2; ++view) {
      Sums half = sights_[position_.size().index(point)][view].sums;
      for (int direction = 0; direction < 4; ++direction) {
        for (int steps = -layout_.reach; steps <= layout_.reach; ++steps) {
          if (steps == 0) continue;
          hear(point + steps * kDirections[direction], view, direction, &half[layout_.width]);
        }
      }
      for (const std::int64_t sum : half) sums.push_back(std::clamp<std::int64_t>(sum, 0, 511));
    }
    return sums;
  }

  [[nodiscard]] Sums dense(Layout::Layer layer, const Sums& inputs, int low, int high) const {
    Sums outputs;
    for (int output = 0; output < layer.outputs; ++output) {
      std::int64_t sum = 0;
      for (int i = 0; i < layer.inputs; ++i) {
        sum += inputs[i] * head_[layer.start + i * layer.outputs + output];
      }
      outputs.push_back(
          std::clamp<std::int64_t>((sum >> 9) + head_[layer.bias() + output], low, high));
    }
    return outputs;
  }

  const Weights& weights_;
  Layout layout_;
  Position position_;
  const std::int16_t* head_;
  std::vector<std::array<Sight, 2>> sights_;  // By point and view.
  Sums hidden_;
  Sums policy_;
};

// Calls `check` now and then along random moves, passes and undos.
template <typename Check>
void wander(std::uint64_t seed, int checks, Check check) {
  Random random(seed);
  const Size size{random.between(5, 22), random.between(5, 22)};
  Position start = crowded_position(size, kRules[seed % 5], random, random.below(20));
  if (seed % 2 == 0) start.set(size.centre(), Stone::kWall);
  Board board(start);
  for (int step = 1; step <= 4 * checks; ++step) {
    const Cell cell = Cell::at(size.point(random.below(size.area())));
    if (board.ply() > 0 && random.chance(0.4)) {
      board.undo();
    } else if (board.is_empty(cell) && board.empty_count() > 1) {
      board.play(cell);
    } else {
      board.pass();
    }
    if (step % 4 == 0) check(board);
  }
}

int logit_of(Evaluator& evaluator, const Board& board, Cell move) {
  int logit = 0;
  evaluator.policy(board, {&move, 1}, {&logit, 1});
  return logit;
}

TEST(Network, EveryTargetGivesTheReferencesIntegers) {
  std::set<Score> values;
  constexpr Pooling kSquares = Pooling::kSquares;
  for (const Weights& weights :
       {random_network({16}, false), random_network({32}, false), random_network({64}, true),
        random_network({16}, false, kSquares), random_network({32}, false, kSquares),
        random_network({64}, false, kSquares), random_network({64}, true, kSquares),
        random_network({16, 16, 1}, false, kSquares),
        random_network({16, 16, 2, true, true}, false, kSquares),
        random_network({32, 32, 3, true, false, 64}, false, kSquares),
        random_network({64, 32, 4, true, false, 64}, true, kSquares)}) {
    const auto model = make_model(weights);
    std::vector<std::pair<std::string, std::unique_ptr<Evaluator>>> evaluators;
    for (const std::string& target : simd_targets()) {
      evaluators.emplace_back(target, model->make_evaluator());
    }
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      wander(seed, 6, [&](const Board& board) {
        const ReferenceNetwork reference(weights, board.position());
        values.insert(reference.value());
        for (const auto& [target, evaluator] : evaluators) {
          use_simd_target(target);
          const Cell move = board.candidates().first();
          EXPECT_EQ(logit_of(*evaluator, board, move),
                    reference.logit(move.point(), board.move_at(board.ply() - 1),
                                    board.move_at(board.ply() - 2)))
              << target << ", seed " << seed;
          EXPECT_EQ(evaluator->value(board), reference.value()) << target << ", seed " << seed;
          EXPECT_EQ(evaluator->doubt(), reference.doubt()) << target << ", seed " << seed;
        }
      });
    }
  }
  use_simd_target(simd_targets().front());
  EXPECT_GT(values.size(), 40);
}

TEST(Evaluator, TheValueAfterAMoveIsThatOfPlayingItAndChangesNothing) {
  for (const auto& model :
       {make_model(random_network({16}, false)), default_model(),
        make_model(random_network({16, 16, 4, false, true}, false, Pooling::kSquares)),
        make_model(random_network({16, 16, 2, true}, false, Pooling::kSquares)),
        make_model(random_network({64}, true)), load_model("pattern")}) {
    const auto glancing = model->make_evaluator();
    const auto playing = model->make_evaluator();
    for (const std::string& target : simd_targets()) {
      use_simd_target(target);
      for (std::uint64_t seed = 0; seed < 5; ++seed) {
        wander(seed, 4, [&](Board& board) {
          const Cell move = board.candidates().first();
          EXPECT_EQ(glancing->value(board), playing->value(board));
          const Score glanced = glancing->value_after(board, move);
          EXPECT_EQ(logit_of(*glancing, board, move), logit_of(*playing, board, move));
          board.play(move);
          EXPECT_EQ(glanced, playing->value(board)) << target << ", seed " << seed;
          board.undo();
        });
      }
    }
  }
  use_simd_target(simd_targets().front());
}

TEST(Evaluator, WhatItKeepsOfTheLastBoardChangesNothing) {
  const auto model = make_model(random_network({16, 16, 2, true}, false, Pooling::kSquares));
  const auto used = model->make_evaluator();
  Random random(3);
  Position position({9, 8}, Rule::kFreestyle);
  for (int step = 0; step < 150; ++step) {
    const Position before = position;
    const Point point = position.size().point(random.below(position.size().area()));
    if (random.chance(0.15)) {
      position.set(point, static_cast<Stone>(random.below(4)));
    } else if (position.is_empty(point)) {
      position.play(point);
    }
    Board board(position);
    if (random.chance(0.5)) board.play(board.candidates().first());
    ASSERT_EQ(used->value(board), model->make_evaluator()->value(board)) << step;
    if (random.chance(0.4)) position = before;
  }
}

TEST(PatternModel, IncrementalValueIsTheSumOverTheCells) {
  using Pattern = PatternLayout;
  Weights weights = prior_pattern_weights();
  Random random(1);
  for (std::int16_t& value : weights.values)
    value = static_cast<std::int16_t>(random.between(-90, 90));
  const auto model = make_model(weights);
  const auto evaluator = model->make_evaluator();
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    wander(seed, 10, [&](const Board& board) {
      const Board fresh(board.position());
      const auto* role =
          &weights.values[role_index(board.rule(), board.turn()) * Pattern::kRoleSize];
      int sum = role[Pattern::kSituationValue + situation_of(fresh)];
      for (const Cell cell : fresh.empty_cells()) {
        const Combinations& table = Combinations::table();
        sum += role[Pattern::kMoverValue + table.of(fresh.shapes(cell), board.turn())] +
               role[Pattern::kWaiterValue + table.of(fresh.shapes(cell), opponent(board.turn()))];
      }
      EXPECT_EQ(evaluator->value(board), std::clamp(sum / 8, -kMaxEvaluation, kMaxEvaluation))
          << seed;
    });
  }
}

TEST(Models, SymmetricPositionsAreJudgedAlike) {
  for (const auto& model : {default_model(), load_model("pattern")}) {
    const auto evaluator = model->make_evaluator();
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      Random random(seed);
      Position position = crowded_position({15, 11}, kRules[seed % 5], random, 20);
      position.play(Board(position).candidates().first().point());
      const Board board(position);
      const Cell move = board.candidates().first();
      for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
        const Board image(transformed(position, symmetry));
        const Cell twin = Cell::at(transformed(move.point(), position.size(), symmetry));
        EXPECT_EQ(evaluator->value(image), evaluator->value(board)) << seed;
        EXPECT_EQ(logit_of(*evaluator, image, twin), logit_of(*evaluator, board, move)) << seed;
      }
    }
  }
}

TEST(Windows, EachNumberHasItsExample) {
  for (int number = 0; number < windows::kCount; ++number) {
    ASSERT_EQ(windows::number(windows::examples()[number]), number);
  }
}

TEST(ModelFile, Version1StillOpens) {
  const Weights weights = load_weights(FIVEFOLD_FIXTURES "/lab/version-1.net");
  EXPECT_EQ(weights.kind, ModelKind::kPattern);
  EXPECT_EQ(make_model(weights)->name(), "pattern-ccb2d433");
  EXPECT_EQ(decode_weights(encode_weights(weights)), weights);
}

TEST(ModelFile, Version2StillOpensAndSaysItsShape) {
  // Its header alone, since even the smallest network is large.
  const Weights weights = load_weights(FIVEFOLD_FIXTURES "/lab/version-2.net");
  EXPECT_EQ(weights.shape, (NetworkShape{32, 16, 3, true, false, 64}));
  EXPECT_EQ(weights.pooling, Pooling::kSquares);
  EXPECT_EQ(weights.values, (std::vector<std::int16_t>{1, -2}));
  EXPECT_TRUE(weights.name().starts_with("network-32+16d3h64-"));
  EXPECT_EQ(decode_weights(encode_weights(weights)), weights);
}

TEST(ModelFile, ItsKindSaysWhatANetworkPools) {
  constexpr std::size_t kKindsByte = 24;
  for (const auto& [pooling, kind] : {std::pair(Pooling::kChannels, 1), {Pooling::kSquares, 2}}) {
    const Weights weights = random_network({16}, false, pooling);
    const std::string bytes = encode_weights(weights);
    EXPECT_EQ(bytes[kKindsByte], kind);
    EXPECT_TRUE(decode_weights(bytes) == weights);
  }
}

TEST(ModelFile, ADamagedOneIsRefusedByName) {
  const std::string path = testing::TempDir() + "damaged.net";
  const auto refusal = [&](const std::string& bytes) {
    write_file(path, bytes);
    const std::string message = error_of([&] { static_cast<void>(load_model(path)); });
    EXPECT_TRUE(message.starts_with(path)) << message;
    return message.substr(message.find(": ") + 2);
  };
  const std::string whole = encode_weights(prior_pattern_weights());
  const auto with_byte = [&](std::size_t index, char byte) {
    return std::string(whole).replace(index, 1, 1, byte);
  };
  EXPECT_EQ(refusal(""), "it is not a fivefold network");
  EXPECT_EQ(refusal(whole.substr(0, 999)), "it is cut short");
  EXPECT_EQ(refusal(with_byte(999, 'x')), "it is damaged: its checksum does not match");
  EXPECT_EQ(refusal(with_byte(12, 3)), "it has version 3, and this program reads version 2");
  EXPECT_EQ(refusal(encode_weights({ModelKind::kNetwork, {16}, {1, 2}})),
            "it has the wrong number of weights for its shape");
  EXPECT_EQ(refusal(encode_weights({ModelKind::kNetwork, {16, 16, 9}, {}})),
            "a network's reach must be from 1 to 4, not 9");
  EXPECT_EQ(refusal(encode_weights(random_network({16, 16, 1}, false))),
            "a network with heard channels must pool squares");
  Weights large = random_network({16}, false);
  large.values.back() = INT16_MAX;
  EXPECT_EQ(refusal(encode_weights(large)), "a weight is out of range");
}

}  // namespace
}  // namespace fivefold
