#include "proof/proof.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

void require_on_board(Point point, Size size) {
  if (!size.contains(point)) {
    throw InputError(fmt::format("{} is off the {} board", to_string(point), to_string(size)));
  }
}

void require_sound_node(const Proof& proof, int index, bool starts_lemma) {
  const ProofNode& node = proof.nodes[index];
  const auto require_later = [&](int target) {
    if (target <= index || target >= std::ssize(proof.nodes)) {
      throw InputError(fmt::format("it refers to {}, which is not a later node", target));
    }
    if (!proof.nodes[target].move) {
      throw InputError(fmt::format("it refers to node {}: it has no move", target));
    }
  };

  const bool loser_starts = index == 0 ? proof.position.turn() != proof.winner : starts_lemma;
  if (node.cites && starts_lemma) throw InputError("it starts a lemma, and so may not cite one");
  if (loser_starts && node.move) throw InputError("it has a move, but the loser is to play");
  if (!loser_starts && !node.move) throw InputError("it has no move");
  if (node.move == kPass) throw InputError("the winner may not pass");
  if (node.move) require_on_board(*node.move, proof.position.size());

  std::vector<Point> listed;
  for (const auto& [point, target] : node.replies) {
    if (point != kPass) require_on_board(point, proof.position.size());
    require_later(target);
    listed.push_back(point);
  }
  std::sort(listed.begin(), listed.end());
  if (const auto twice = std::adjacent_find(listed.begin(), listed.end()); twice != listed.end()) {
    throw InputError(to_string(*twice) + " is listed twice");
  }
  if (node.otherwise) require_later(*node.otherwise);
}

std::string write_stones(const Position& position, Stone stone) {
  std::string text;
  for (const Point point : position.points_with(stone)) {
    text += fmt::format(R"({}"{}")", text.empty() ? "" : ", ", to_string(point));
  }
  return '[' + text + ']';
}

std::string write_position(const Position& position) {
  const bool has_dead = position.count(Stone::kWall) > 0;
  return fmt::format(R"({{"rule": "{}", "size": "{}", "black": {}, "white": {}, {}"turn": "{}"}})",
                     to_string(position.rule()), to_string(position.size()),
                     write_stones(position, Stone::kBlack), write_stones(position, Stone::kWhite),
                     has_dead ? R"("dead": )" + write_stones(position, Stone::kWall) + ", " : "",
                     to_string(position.turn()));
}

std::string write_node(const ProofNode& node) {
  std::string replies;
  for (const auto& [point, target] : node.replies) {
    replies += fmt::format(R"({}"{}":{})", replies.empty() ? "" : ",", to_string(point), target);
  }
  std::string fields;
  if (node.move) fields += fmt::format(R"("move":"{}",)", to_string(*node.move));
  if (!replies.empty()) fields += fmt::format(R"("replies":{{{}}},)", replies);
  if (node.otherwise) fields += fmt::format(R"("otherwise":{},)", *node.otherwise);
  if (node.cites) fields += R"("cites":true,)";
  if (!fields.empty()) fields.pop_back();
  return '{' + fields + '}';
}

std::string write_lemma(const Lemma& lemma) {
  return fmt::format(R"({{"black": {}, "white": {}, "node": {}}})",
                     write_stones(lemma.position, Stone::kBlack),
                     write_stones(lemma.position, Stone::kWhite), lemma.node);
}

template <typename Item, typename Write>
void append_list(std::string& text, std::string_view key, const std::vector<Item>& items,
                 Write write) {
  text += fmt::format(",\n\"{}\": [", key);
  const char* separator = "\n";
  for (const Item& item : items) {
    text += separator + write(item);
    separator = ",\n";
  }
  text += "\n]";
}

}  // namespace

void require_well_formed(const Proof& proof) {
  if (proof.nodes.empty()) throw InputError("the proof has no nodes");
  std::vector<bool> starts_lemma(proof.nodes.size());
  for (const auto& [position, node] : proof.lemmas) {
    if (node < 1 || node >= std::ssize(proof.nodes))
      throw InputError(fmt::format("a lemma refers to {}, which is no node after the root", node));
    if (position.turn() == proof.winner) throw InputError("in a lemma, the loser must be to move");
    starts_lemma[node] = true;
  }
  for (int index = 0; index < std::ssize(proof.nodes); ++index) {
    try {
      require_sound_node(proof, index, starts_lemma[index]);
    } catch (const InputError& error) {
      throw InputError(fmt::format("node {}: {}", index, error.what()));
    }
  }
}

std::string write_proof(const Proof& proof) {
  std::string text =
      fmt::format("{{\"format\": \"{}\", \"version\": {},\n\"position\": {},\n\"winner\": \"{}\"",
                  kProofFormat, proof.lemmas.empty() ? kProofVersion : kLemmaProofVersion,
                  write_position(proof.position), to_string(proof.winner));
  if (!proof.lemmas.empty()) append_list(text, "lemmas", proof.lemmas, write_lemma);
  append_list(text, "nodes", proof.nodes, write_node);
  text += "}\n";
  return text;
}

}  // namespace fivefold
