#include <fmt/core.h>

#include <istream>
#include <nlohmann/json.hpp>

#include "base/error.h"
#include "base/packing.h"
#include "game/notation.h"
#include "proof/proof.h"

namespace fivefold {
namespace {

using Document = nlohmann::json;

constexpr int kMaxNesting = 32;
constexpr std::size_t kMaxUnpackedBytes = std::size_t{1} << 30;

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
  node.cites = object.contains("cites") && object["cites"] == true;
  return node;
}

// Takes each node out of the document as soon as it is parsed, since there it would cost ten times
// the memory.
class ProofReader {
 public:
  template <typename Input>
  Proof read(Input& input) {
    const Document document = parse(input);
    if (!document.contains("format") || document["format"] != kProofFormat) {
      throw InputError(fmt::format(R"(not a proof: "format" must be "{}")", kProofFormat));
    }
    const auto version =
        member(document, "version", Document::value_t::number_unsigned).get<std::uint64_t>();
    if (version != kProofVersion && version != kLemmaProofVersion) {
      throw InputError(fmt::format("the proof is of version {}, and this program reads up to {}",
                                   version, kLemmaProofVersion));
    }
    Proof proof{read_position(member(document, "position", Document::value_t::object)),
                parse_color(text_member(document, "winner")), std::move(nodes_)};
    member(document, "nodes", Document::value_t::array);
    if (!fault_.empty()) throw InputError(fault_);
    if (version == kLemmaProofVersion) {
      read_lemmas(member(document, "lemmas", Document::value_t::array), proof);
    } else {
      for (ProofNode& node : proof.nodes) node.cites = false;
    }
    require_well_formed(proof);
    return proof;
  }

 private:
  using Event = Document::parse_event_t;

  // Enough for the lemmas, and little enough that a small packed file cannot fill the memory.
  static constexpr std::size_t kMostKeptValues = 20'000'000;

  template <typename Input>
  Document parse(Input& input) {
    try {
      return Document::parse(input, [this](int depth, Event event, Document& value) {
        return keeps(depth, event, value);
      });
    } catch (const Document::parse_error& error) {
      throw InputError(fmt::format("not a proof: the JSON breaks at byte {}", error.byte));
    } catch (const Document::out_of_range&) {
      throw InputError("not a proof: it holds a number that is out of range");
    }
  }

  bool keeps(int depth, Event event, const Document& value) {
    const bool opens = event == Event::object_start || event == Event::array_start;
    if (opens && depth >= kMaxNesting) {
      throw InputError(fmt::format("not a proof: it nests more than {} levels deep", kMaxNesting));
    }
    if (++kept_values_ > kMostKeptValues) throw InputError("not a proof: it holds too much else");
    if (depth == 1 && event == Event::key) {
      is_in_nodes_ = value == "nodes";
      if (is_in_nodes_) nodes_.clear();
      if (is_in_nodes_) fault_.clear();
      values_before_node_ = kept_values_;
    }
    if (!is_in_nodes_ || depth != 2 || opens || event == Event::key) return true;
    take_node(value);
    kept_values_ = values_before_node_;
    return false;
  }

  // A fault waits, since a file of another kind or version is better told so.
  void take_node(const Document& value) {
    if (nodes_.size() == kMaxProofNodes) {
      throw InputError(fmt::format("the proof has more than {} nodes", kMaxProofNodes));
    }
    try {
      if (fault_.empty()) nodes_.push_back(read_node(value));
    } catch (const InputError& error) {
      fault_ = fmt::format("node {}: {}", nodes_.size(), error.what());
    }
  }

  static void read_lemmas(const Document& list, Proof& proof) {
    if (list.size() > kMaxLemmas)
      throw InputError(fmt::format("the proof has more than {} lemmas", kMaxLemmas));
    Position bare(proof.position.size(), proof.position.rule());
    for (const Point dead : proof.position.points_with(Stone::kWall)) bare.set(dead, Stone::kWall);
    bare.set_turn(opponent(proof.winner));
    for (const Document& object : list) {
      Lemma& lemma = proof.lemmas.emplace_back(Lemma{bare});
      try {
        read_stones(object, "black", Stone::kBlack, lemma.position);
        read_stones(object, "white", Stone::kWhite, lemma.position);
        lemma.node = read_reference(member(object, "node", Document::value_t::number_unsigned));
      } catch (const InputError& error) {
        throw InputError(fmt::format("lemma {}: {}", proof.lemmas.size() - 1, error.what()));
      }
    }
  }

  std::vector<ProofNode> nodes_;
  std::string fault_;
  bool is_in_nodes_ = false;
  std::size_t kept_values_ = 0;
  std::size_t values_before_node_ = 0;
};

}  // namespace

Proof read_proof(std::string_view text) {
  if (!is_packed(text)) return ProofReader().read(text);
  const std::unique_ptr<std::streambuf> source = unpacker(text, kMaxUnpackedBytes);
  std::istream stream(source.get());
  return ProofReader().read(stream);
}

}  // namespace fivefold
