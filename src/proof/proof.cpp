#include "proof/proof.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "game/notation.h"

namespace fivefold {
namespace {

using Document = nlohmann::json;

constexpr const char* kFormatName = "fivefold-proof";
constexpr int kMaxNesting = 32;

void require_on_board(Point point, Size size) {
  if (!size.contains(point)) {
    throw InputError(fmt::format("{} is off the {} board", to_string(point), to_string(size)));
  }
}

void require_sound_node(const Proof& proof, int index) {
  const ProofNode& node = proof.nodes[index];
  const auto require_later = [&](int target) {
    if (target <= index || target >= std::ssize(proof.nodes)) {
      throw InputError(fmt::format("it refers to {}, which is not a later node", target));
    }
  };

  const bool loser_starts = index == 0 && proof.position.turn() != proof.winner;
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

// Says which node an error is about.
template <typename Action>
void at_node(std::size_t index, Action action) {
  try {
    action();
  } catch (const InputError& error) {
    throw InputError(fmt::format("node {}: {}", index, error.what()));
  }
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
  if (!fields.empty()) fields.pop_back();
  return '{' + fields + '}';
}

const Document& member(const Document& object, const char* key, Document::value_t type) {
  const auto found = object.find(key);
  if (found == object.end()) throw InputError(fmt::format(R"("{}" is missing)", key));
  if (found->type() != type) {
    const bool is_count = type == Document::value_t::number_unsigned;
    throw InputError(fmt::format(R"("{}" must be a JSON {})", key,
                                 is_count ? "integer" : Document(type).type_name()));
  }
  return *found;
}

const std::string& text_member(const Document& object, const char* key) {
  return member(object, key, Document::value_t::string).get_ref<const std::string&>();
}

int read_reference(const Document& value) {
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() >= kMaxProofNodes) {
    throw InputError("a reference must be the number of a node");
  }
  return value.get<int>();
}

void read_stones(const Document& object, const char* key, Stone stone, Position& position) {
  for (const Document& name : member(object, key, Document::value_t::array)) {
    if (!name.is_string()) throw InputError(fmt::format(R"("{}" must list points)", key));
    const Point point = parse_point(name.get_ref<const std::string&>());
    position.require_empty(point);
    position.set(point, stone);
  }
}

Position read_position(const Document& object) {
  Position position(parse_size(text_member(object, "size")),
                    parse_rule(text_member(object, "rule")));
  read_stones(object, "black", Stone::kBlack, position);
  read_stones(object, "white", Stone::kWhite, position);
  if (object.contains("dead")) read_stones(object, "dead", Stone::kWall, position);
  position.set_turn(parse_color(text_member(object, "turn")));
  return position;
}

ProofNode read_node(const Document& object) {
  if (!object.is_object()) throw InputError("it must be a JSON object");
  ProofNode node;
  if (object.contains("move")) node.move = parse_point(text_member(object, "move"));
  if (object.contains("replies")) {
    for (const auto& reply : member(object, "replies", Document::value_t::object).items()) {
      node.replies.push_back({parse_point(reply.key()), read_reference(reply.value())});
    }
  }
  if (object.contains("otherwise")) node.otherwise = read_reference(object["otherwise"]);
  return node;
}

// Each open bracket would cost the parser about a hundred bytes.
void require_shallow(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char letter = text[index];
    if (letter == '\\') ++index;
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    if (letter == ']' || letter == '}') --depth;
    if (letter == '[' || letter == '{') ++depth;
    if (depth > kMaxNesting) {
      throw InputError(fmt::format("not a proof: it nests more than {} levels deep", kMaxNesting));
    }
  }
}

Document parse_document(std::string_view text) {
  require_shallow(text);
  Document document;
  try {
    document = Document::parse(text);
  } catch (const Document::parse_error& error) {
    throw InputError(fmt::format("not a proof: the JSON breaks at byte {}", error.byte));
  } catch (const Document::out_of_range&) {
    throw InputError("not a proof: it holds a number that is out of range");
  }
  if (!document.contains("format") || document["format"] != kFormatName) {
    throw InputError(fmt::format(R"(not a proof: "format" must be "{}")", kFormatName));
  }
  const auto version =
      member(document, "version", Document::value_t::number_unsigned).get<std::uint64_t>();
  if (version != kProofVersion) {
    throw InputError(fmt::format("the proof is of version {}, and this program reads version {}",
                                 version, kProofVersion));
  }
  return document;
}

}  // namespace

void require_well_formed(const Proof& proof) {
  if (proof.nodes.empty()) throw InputError("the proof has no nodes");
  for (int index = 0; index < std::ssize(proof.nodes); ++index) {
    at_node(index, [&] { require_sound_node(proof, index); });
  }
}

std::string write_proof(const Proof& proof) {
  std::string text = fmt::format(
      "{{\"format\": \"{}\", \"version\": {},\n\"position\": {},\n\"winner\": \"{}\",\n\"nodes\": "
      "[",
      kFormatName, kProofVersion, write_position(proof.position), to_string(proof.winner));
  const char* separator = "\n";
  for (const ProofNode& node : proof.nodes) {
    text += separator + write_node(node);
    separator = ",\n";
  }
  return text + "\n]}\n";
}

Proof read_proof(std::string_view text) {
  const Document document = parse_document(text);
  Proof proof{read_position(member(document, "position", Document::value_t::object)),
              parse_color(text_member(document, "winner")),
              {}};
  const Document& nodes = member(document, "nodes", Document::value_t::array);
  if (nodes.size() > kMaxProofNodes) {
    throw InputError(fmt::format("the proof has more than {} nodes", kMaxProofNodes));
  }
  for (const Document& node : nodes) {
    at_node(proof.nodes.size(), [&] { proof.nodes.push_back(read_node(node)); });
  }
  require_well_formed(proof);
  return proof;
}

}  // namespace fivefold
