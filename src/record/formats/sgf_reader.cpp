#include <algorithm>

#include "record/formats/formats.h"
#include "record/formats/sgf_game.h"
#include "record/formats/sgf_scanner.h"
#include "record/text.h"

namespace fivefold::record {
namespace {

using Token = SgfToken::Kind;

// Old files spell names out, as in "AddBlack", and retyped ones have no capitals at all.
std::string property_name(std::string_view written) {
  const bool has_capitals = std::any_of(written.begin(), written.end(), is_upper);
  std::string name;
  for (const char letter : written) {
    if (!is_lower(letter)) {
      name += letter;
    } else if (!has_capitals || written.size() == 2) {
      name += static_cast<char>(letter - 'a' + 'A');
    }
  }
  return name;
}

std::optional<Size> parse_sgf_size(std::string_view value) {
  const std::size_t colon = value.find_first_of(":xX");
  const std::optional<int> width = parse_int(trimmed(value.substr(0, colon)));
  const std::optional<int> height =
      colon == std::string_view::npos ? width : parse_int(trimmed(value.substr(colon + 1)));
  if (!width || !height) return std::nullopt;
  return Size{*width, *height};
}

// Follows the brackets, and gathers each node's properties for its game.
class SgfReader {
 public:
  SgfReader(std::string_view text, Reading& reading) : reading_(reading), scanner_(text) {
    survey(text);
  }

  void read() {
    for (SgfToken token = scanner_.next();; token = scanner_.next()) {
      if (token.kind == Token::kName) {
        name_ = property_name(token.text);
        in_node_ = true;
      } else if (token.kind == Token::kValue && !name_.empty()) {
        reading_.require_room(entries_.size());
        entries_.push_back({name_, token.text});
      } else if (token.kind == Token::kValue || token.kind == Token::kStray) {
        reading_.warn(token.text.data(), excerpt(token.text) + " is out of place, and is left out");
        name_.clear();
      } else {
        end_node();
        if (token.kind == Token::kEnd) break;
        follow(token);
      }
    }
    if (scanner_.depth() > 0) end_unclosed_game();
  }

 private:
  // A quick pass, to refuse too large a file before any of it is built.
  void survey(std::string_view text) {
    SgfScanner scanner(text);
    std::size_t nodes = 0;
    for (Token kind = scanner.next().kind; kind != Token::kEnd; kind = scanner.next().kind) {
      if (kind == Token::kNode) reading_.require_room(++nodes);
    }
    lacks_a_bracket_ = scanner.depth() > 0;
  }

  void follow(const SgfToken& token) {
    const bool is_outermost = scanner_.depth() == (token.kind == Token::kOpen ? 1 : 0);
    if (token.kind == Token::kNode) {
      in_node_ = true;
    } else if (token.kind == Token::kOpen) {
      opened_at_ = token.text.data();
      opened_depth_ = scanner_.depth();
      if (is_outermost) awaits_root_ = true;
      if (game_) game_->open_variation();
    } else if (is_outermost) {
      end_game();
    } else if (game_) {
      game_->close_variation();
    }
    if (token.kind == Token::kClose) opened_at_ = nullptr;
  }

  void end_node() {
    if (!in_node_) return;
    const bool has_header =
        std::any_of(entries_.begin(), entries_.end(), std::mem_fn(&SgfEntry::is_header));
    if (lacks_a_bracket_ && has_header && opened_at_ != nullptr && opened_depth_ > 1) {
      end_unclosed_game();
      scanner_.forget_trees(opened_depth_ - 1);
      awaits_root_ = true;
    }
    if (awaits_root_) start_game();
    if (game_) game_->add_node(entries_);
    entries_.clear();
    name_.clear();
    in_node_ = false;
    opened_at_ = nullptr;
  }

  void start_game() {
    awaits_root_ = false;
    game_start_ = opened_at_;
    std::optional<Size> size = reading_.default_size();
    for (const SgfEntry& entry : entries_) {
      if (entry.name != "SZ" || trimmed(entry.value).empty()) continue;
      size = parse_sgf_size(entry.value);
      if (!size) {
        return reading_.warn(entry.value.data(),
                             excerpt(entry.value) + " is not a size; the game is left out");
      }
    }
    if (reading_.accepts_size(game_start_, *size)) game_.emplace(reading_, *size);
  }

  void end_unclosed_game() {
    reading_.warn(game_start_, "the game that starts here lacks a ')', so it may be cut short");
    end_game();
  }

  void end_game() {
    if (game_) game_->finish();
    game_.reset();
  }

  Reading& reading_;
  SgfScanner scanner_;
  std::optional<SgfGame> game_;  // Nothing while a bad game is skipped.
  std::vector<SgfEntry> entries_;
  std::string name_;
  Where game_start_ = nullptr;
  Where opened_at_ = nullptr;  // The bracket just before the current node, if there is one.
  std::size_t opened_depth_ = 0;
  bool in_node_ = false;
  bool awaits_root_ = false;
  bool lacks_a_bracket_ = false;
};

}  // namespace

void read_sgf(std::string_view text, Reading& reading) { SgfReader(text, reading).read(); }

}  // namespace fivefold::record
