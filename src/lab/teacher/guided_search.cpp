#include "lab/teacher/guided_search.h"

#include <algorithm>
#include <cmath>

#include "search/leaf_vcf.h"

namespace fivefold::lab {
namespace {

constexpr float kImpossible = -1e9F;

// About half of the log-odds, so that moves still differ where a game is nearly decided.
float stretched(float value) { return std::atanh(0.98F * value); }

float for_parent(float value) { return -kPlyDiscount * value; }

float after_plies(int plies) { return std::pow(kPlyDiscount, static_cast<float>(plies)); }

}  // namespace

float draw_noise(Random& random) {
  return static_cast<float>(-std::log(-std::log(random.fraction() + 1e-18)));
}

const Row* GuidedSearch::ask(Random& random) {
  while (!root_ || !root_->proved) {
    std::unique_ptr<Node>* next = &root_;
    while (true) {
      const bool is_new = !*next;
      if (is_new) open(*(*next = std::make_unique<Node>()));
      Node& node = **next;
      path_.push_back(&node);
      if (node.proved) break;
      if (is_new && node.row) return &*node.row;
      Edge& edge = choose(node, random);
      board_.play(edge.move);
      next = &edge.child;
    }
    climb(0);
  }
  return nullptr;
}

void GuidedSearch::answer(const Row& row) {
  Node& node = *path_.back();
  node.row = row;
  add_edges(node);
  climb(1);
}

void GuidedSearch::open(Node& node) {
  constexpr int kMostFours = 60;
  const auto prove = [&](float value) {
    node.value = value;
    node.proved = true;
  };
  std::uint64_t nodes = 0;
  if (board_.empty_count() == 0) return prove(0);
  if (const std::optional<QuickWin> win = LeafVcf(board_, kMostFours, nodes).find()) {
    return prove(after_plies(win->plies));
  }
  if (!faces_five(board_)) {
    node.row.emplace(board_);
    return;
  }
  for (const Cell block : five_blocks(board_)) {
    if (board_.is_legal(block)) node.edges.push_back({block, 1, nullptr});
  }
  if (node.edges.empty()) prove(-after_plies(2));
}

// A position counts as lost once these are, which is seldom wrong.
void GuidedSearch::add_edges(Node& node) {
  constexpr std::size_t kMostEdges = 24;
  constexpr float kTemperature = 1.2F;
  std::vector<Row::Choice> choices = node.row->choices();
  std::erase_if(choices, [&](Row::Choice choice) { return !board_.is_legal(choice.cell); });
  const std::size_t count = std::min(choices.size(), kMostEdges);
  std::ranges::partial_sort(choices, choices.begin() + static_cast<std::ptrdiff_t>(count),
                            std::greater(), &Row::Choice::logit);
  float total = 0;
  node.edges.reserve(count);
  for (const auto [cell, logit] : std::span(choices).first(count)) {
    node.edges.push_back({cell, std::exp(logit / kTemperature), nullptr});
    total += node.edges.back().prior;
  }
  for (Edge& edge : node.edges) edge.prior /= total;
  if (node.edges.empty()) {
    node.value = -after_plies(4);
    node.proved = true;
  }
}

GuidedSearch::Edge& GuidedSearch::choose(Node& node, Random& random) {
  constexpr std::size_t kTrials = 3;
  constexpr float kCuriosity = 0.9F;
  constexpr float kUnvisitedPenalty = 0.15F;
  if (&node == root_.get()) {
    if (trials_.empty()) {
      std::vector<Row::Choice> draws;
      for (const Edge& edge : node.edges) {
        draws.push_back({edge.move, 0.85F * std::log(edge.prior) + draw_noise(random)});
      }
      std::ranges::sort(draws, std::greater(), &Row::Choice::logit);
      draws.resize(std::min(draws.size(), kTrials));
      for (const Row::Choice& draw : draws) trials_.push_back(draw.cell);
    }
    for (Edge& edge : node.edges) {
      if (!edge.child && std::ranges::count(trials_, edge.move) > 0) return edge;
    }
  }

  float open = 0;
  float visited = 0;
  for (const Edge& edge : node.edges) {
    if (edge.child && edge.child->proved) continue;
    open += edge.prior;
    visited += edge.child ? edge.prior : 0;
  }
  const float unvisited = stretched(node.value) - kUnvisitedPenalty * std::sqrt(visited / open);
  const float urge = kCuriosity * std::sqrt(static_cast<float>(node.visits + 1)) / open;
  Edge* best = &node.edges.front();
  float best_score = kImpossible;
  for (Edge& edge : node.edges) {
    const Node* child = edge.child.get();
    if (child != nullptr && child->proved) continue;
    const float score = child == nullptr
                            ? unvisited + urge * edge.prior
                            : stretched(for_parent(child->value)) +
                                  urge * edge.prior / static_cast<float>(1 + child->visits);
    if (score > best_score) {
      best_score = score;
      best = &edge;
    }
  }
  return *best;
}

// Between the mean of the visits and the best move: a plain mean is slow to see a tactic.
void GuidedSearch::revalue(Node& node) {
  constexpr float kGreed = 4;
  float best_proved = -1;
  float refuted = 0;  // Of the prior.
  float weights = 0;
  float weighted = 0;
  float visits = 0;
  bool all_proved = true;
  for (const Edge& edge : node.edges) {
    const bool proved = edge.child && edge.child->proved;
    all_proved &= proved;
    if (!edge.child) continue;
    const float value = for_parent(edge.child->value);
    if (proved) {
      best_proved = std::max(best_proved, value);
      refuted += edge.prior;
      continue;
    }
    const float weight =
        static_cast<float>(edge.child->visits) * std::exp(kGreed * stretched(value));
    weights += weight;
    weighted += weight * value;
    visits += static_cast<float>(edge.child->visits);
  }
  node.proved = all_proved || best_proved > 0;
  const float searched = weights > 0 ? weighted / weights : 0;
  if (node.proved || !node.row) {
    node.value = node.proved ? best_proved : searched;
    return;
  }
  const float guess = 2 * node.row->value() - 1;
  node.value = (std::lerp(guess, best_proved, refuted / 2) + visits * searched) / (1 + visits);
}

void GuidedSearch::climb(int visits) {
  for (; !path_.empty(); path_.pop_back()) {
    Node& node = *path_.back();
    node.visits += visits;
    if (!node.proved) revalue(node);
    if (path_.size() > 1) board_.undo();
  }
}

GuidedSearch::Conclusion GuidedSearch::conclude(Random& random) const {
  constexpr float kPriorShare = 0.9F;  // Or every generation's policy would be sharper.
  constexpr float kNatsPerGain = 10;
  constexpr float kWhim = 0.3F;
  const Node& root = *root_;
  const bool won = root.proved && root.value > 0;
  const float unvisited_gain = won ? -0.5F : -0.08F;
  std::vector<Row::Choice> policy;
  if (root.row) {
    policy = root.row->choices();
    std::erase_if(policy, [&](Row::Choice choice) { return !board_.is_legal(choice.cell); });
  } else {
    for (const Edge& edge : root.edges) policy.push_back({edge.move, 0});
  }
  for (Row::Choice& choice : policy) {
    choice.logit = kPriorShare * choice.logit + kNatsPerGain * unvisited_gain;
  }

  Conclusion conclusion{Cell::none(), 0, root.row};
  float best = kImpossible;
  for (const Edge& edge : root.edges) {
    if (!edge.child && conclusion.move == Cell::none()) conclusion.move = edge.move;
    if (!edge.child) continue;
    const float value = for_parent(edge.child->value);
    float& logit = std::ranges::find(policy, edge.move, &Row::Choice::cell)->logit;
    logit += kNatsPerGain * (stretched(value) - stretched(root.value) - unvisited_gain);
    const bool fits = root.proved == edge.child->proved && (!won || value > 0);
    const float drawn = logit + kWhim * draw_noise(random);
    if (!fits || drawn <= best) continue;
    best = drawn;
    conclusion.move = edge.move;
    conclusion.regret = std::max(root.value - value, 0.0F);
  }
  if (conclusion.lesson) conclusion.lesson->set_policy(policy);
  return conclusion;
}

void GuidedSearch::play(Cell move) {
  const auto edge = std::ranges::find(root_->edges, move, &Edge::move);
  root_ = edge == root_->edges.end() ? nullptr : std::move(edge->child);
  board_.play(move);
  trials_.clear();
}

}  // namespace fivefold::lab
