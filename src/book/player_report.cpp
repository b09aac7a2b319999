#include "book/player_report.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/json.h"
#include "book/explorer.h"
#include "book/values.h"

namespace fivefold::book {
namespace {

constexpr std::size_t kOpeningStones = 3;
constexpr std::size_t kMostLines = 26;

class Lines {
 public:
  void add(Key key, const std::vector<Point>& moves, std::optional<Result> result) {
    lines_.try_emplace(key, PlayedLine{moves, {}}).first->second.tally.add(result);
  }

  [[nodiscard]] std::vector<PlayedLine> commonest() const {
    std::vector<PlayedLine> lines;
    for (const auto& [key, line] : lines_) lines.push_back(line);
    std::ranges::stable_sort(lines, {}, [](const PlayedLine& line) {
      return std::pair(-line.tally.games, line.moves.size());
    });
    lines.resize(std::min(lines.size(), kMostLines));
    return lines;
  }

 private:
  std::map<Key, PlayedLine> lines_;
};

// Empty for a sound move.
std::string kind_of_error(std::string_view review) {
  constexpr std::size_t kLongest = 1 << 14;
  try {
    const Json json = Json::parse(review.substr(0, kLongest));
    if (json.at("version") != 1 || json.at("verdict") == "best" || json.at("verdict") == "good")
      return {};
    return json.at("reasons").at(0).at("kind");
  } catch (const Json::exception&) {
    return {};
  }
}

class Reporter {
 public:
  Reporter(Book& book, const std::string& player)
      : book_(book), games_(appearances_of(book, player)) {}

  PlayerReport report() {
    for (const auto& [id, appearance] : games_) {
      const GameRecord game = load_game(book_, id);
      report_.sides[index_of(appearance.color)].tally.add(game.result);
      if (position_after(game, 0) == book_.empty_board()) add_lines(game, appearance.color);
      add_mistakes(game.tree, appearance.color);
    }
    for (std::size_t side = 0; side < report_.sides.size(); ++side) {
      report_.sides[side].openings = openings_[side].commonest();
      report_.sides[side].departures = departures_[side].commonest();
    }
    report_.mistakes.assign(mistakes_.begin(), mistakes_.end());
    std::ranges::stable_sort(report_.mistakes, {}, [](const auto& kind) { return -kind.second; });
    return report_;
  }

 private:
  bool is_theory(Key key) {
    const auto [known, is_new] = is_theory_.try_emplace(key);
    if (is_new)
      known->second =
          book_.note(key) || book_.tally(key).games > tally_among(book_, key, games_).games;
    return known->second;
  }

  void add_lines(const GameRecord& game, Color color) {
    Cursor cursor = empty_;
    std::vector<Point> moves;
    bool is_in_book = true;
    for (const auto& [mover, point] : main_moves(game)) {
      if (mover != cursor.position().turn() || (!is_in_book && moves.size() >= kOpeningStones))
        return;
      cursor.play(moves.emplace_back(point));
      if (moves.size() == kOpeningStones)
        openings_[index_of(color)].add(cursor.key(), moves, game.result);
      if (!is_in_book || is_theory(cursor.key())) continue;
      is_in_book = false;
      if (mover == color) departures_[index_of(color)].add(cursor.key(), moves, game.result);
    }
  }

  void add_mistakes(const GameTree& tree, Color color) {
    bool is_reviewed = false;
    for (const GameTree::NodeId node : tree.main_line()) {
      const std::optional<std::string_view> review = find_property(tree, node, "FFR");
      const std::optional<RecordedMove> move = tree.move(node);
      if (!review || !move || move->color != color) continue;
      is_reviewed = true;
      if (const std::string kind = kind_of_error(*review); !kind.empty()) ++mistakes_[kind];
    }
    report_.reviewed_games += is_reviewed ? 1 : 0;
  }

  Book& book_;
  Appearances games_;
  Cursor empty_{book_.empty_board()};
  std::map<Key, bool> is_theory_;
  std::array<Lines, 2> openings_;
  std::array<Lines, 2> departures_;
  std::map<std::string, std::int64_t> mistakes_;
  PlayerReport report_;
};

}  // namespace

PlayerReport report_on(Book& book, const std::string& player) {
  const Transaction snapshot = book.reading();
  return Reporter(book, player).report();
}

}  // namespace fivefold::book
