#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "game/notation.h"
#include "study/html_page.h"
#include "study/reports.h"
#include "study/summary.h"
#include "study/turns.h"

namespace fivefold {
namespace {

constexpr std::size_t kMostMoments = 8;

// Beyond its first moves, a line that is not forced is only a guess.
SvgDiagram line_diagram(const Position& position, std::span<const Point> line, bool is_forced,
                        std::string title) {
  SvgDiagram diagram{position};
  diagram.title = std::move(title);
  diagram.play_numbered(line.first(std::min<std::size_t>(line.size(), is_forced ? 25 : 7)));
  if (line.front() != kPass) diagram.marks[line.front()] = Annotation::Kind::kCircle;
  return diagram;
}

std::string title_of(const ReviewedGame& entry) {
  const std::string heading = heading_of(entry.game);
  return heading.empty() ? entry.source : heading;
}

class GameArticle {
 public:
  GameArticle(const ReviewedGame& entry, std::size_t number)
      : entry_(entry), review_(*entry.review), turns_(turns_of(entry.game)), number_(number) {
    choose_moments();
  }

  void add_to(Element body) const {
    const Element article = body.add("article", {{"id", fmt::format("game-{}", number_)}});
    add_header(article);
    article.add("h2").text("Black's chances, move by move");
    add_graph(article);
    if (!moments_.empty()) article.add("h2").text("Key moments");
    for (const MoveReview* move : moments_) add_moment(article, *move);
    article.add("h2").text("Every move");
    SvgDiagram whole = diagram_of(cut_after(entry_.game, review_.moves.size()));
    whole.title = "The whole game";
    add_figure(article, whole);
    add_table(article);
  }

 private:
  // The costliest errors, in the order of play.
  void choose_moments() {
    const MoveReview* turn = turning_point(review_);
    for (const MoveReview& move : review_.moves) {
      if (move.verdict >= MoveVerdict::kMistake || &move == turn) moments_.push_back(&move);
    }
    std::ranges::stable_sort(moments_, std::greater(), [&](const MoveReview* move) {
      return move == turn ? 2 : move->loss();
    });
    moments_.resize(std::min(moments_.size(), kMostMoments));
    std::ranges::sort(moments_, {}, &MoveReview::number);
  }

  [[nodiscard]] std::string id_of(const MoveReview& move) const {
    return fmt::format("game-{}-move-{}", number_, move.number);
  }

  void add_header(Element article) const {
    const GameRecord& game = entry_.game;
    std::string facts = describe_game(game);
    for (const std::string& fact : {game.event, game.date}) {
      if (!fact.empty()) facts += " · " + fact;
    }
    article.add("h1").text(title_of(entry_));
    article.add("p").text(facts);
    article.add("p", {{"class", "turning"}}).text(turning_point_text(review_));
    const Element table = article.add("table");
    for (const Color side : kColors) {
      const Element row = table.add("tr");
      row.add("th").text(side_name(side));
      row.add("td").text(side_summary(review_, side));
    }
    for (const ChoiceReview& choice : review_.choices) article.add("p").text(choice_text(choice));
    for (const std::string& note : caveats(review_)) article.add("p").text(note);
  }

  void add_graph(Element article) const {
    constexpr int kWidth = 900;
    constexpr int kHeight = 180;
    const Element svg =
        article.add("svg", {{"viewBox", fmt::format("-12 -8 {} {}", kWidth + 24, kHeight + 34)},
                            {"role", "img"},
                            {"font-size", 14},
                            {"text-anchor", "middle"}});
    svg.add("title").text("Black's win rate");
    svg.add("rect",
            {{"width", kWidth}, {"height", kHeight}, {"fill", "#f1f1f1"}, {"stroke", "#999"}});
    const Element area = svg.add("path", {{"fill", "#3a3a3a"}});
    svg.add("path", {{"d", fmt::format("M0 {}H{}", kHeight / 2, kWidth)},
                     {"stroke", "#999"},
                     {"stroke-dasharray", 4}});

    const MoveReview& first = review_.moves.front();
    const double at_start =
        first.side == Color::kBlack ? first.win_rate_before : 1 - first.win_rate_before;
    std::string outline = fmt::format("M0 {}V{:.0f}", kHeight, kHeight * (1 - at_start));
    for (const MoveReview& move : review_.moves) {
      const auto x = std::int64_t{kWidth} * move.number / std::ssize(review_.moves);
      const auto y = std::lround(kHeight * move.win_rate_of(Color::kWhite));
      outline += fmt::format("L{} {}", x, y);
      if (move.number % 10 == 0) {
        svg.add("text", {{"x", x}, {"y", kHeight + 20}, {"fill", "#777"}})
            .text(std::to_string(move.number));
      }
      if (move.verdict < MoveVerdict::kInaccuracy) continue;
      svg.add("a", {{"href", '#' + id_of(move)}})
          .add("circle", {{"class", to_string(move.verdict)},
                          {"cx", x},
                          {"cy", y},
                          {"r", 6},
                          {"stroke", "#fff"}})
          .add("title")
          .text(move_text(move) + ", " + verdict_text(move.verdict));
    }
    area.set({{"d", fmt::format("{}V{}z", outline, kHeight)}});
  }

  void add_moment(Element article, const MoveReview& move) const {
    const Element section = article.add("section", {{"id", id_of(move)}});
    section.add("h3")
        .text(fmt::format("{}'s {}: ", side_name(move.side), move_text(move)))
        .add("span", {{"class", to_string(move.verdict)}})
        .text(verdict_text(move.verdict));
    section.add("p").text(to_string(move.move) + ": " + move.reason() + doubt_text(move));

    const Element pair = section.add("div", {{"class", "pair"}});
    const Position& position = turns_[move.number - 1].position;
    std::vector<Point> played = move.line;
    played.insert(played.begin(), move.move);
    add_figure(pair, line_diagram(position, played, move.forced.has_value(),
                                  fmt::format("Played: {}, and the best play after it ({})",
                                              to_string(move.move), percent_text(move.win_rate))));
    if (move.better_line.empty()) return;
    add_figure(pair,
               line_diagram(position, move.better_line, move.win_rate_before == 1,
                            fmt::format("Better: {} ({})", to_string(move.better_line.front()),
                                        percent_text(move.win_rate_before))));
  }

  void add_table(Element article) const {
    const Element table = article.add("table");
    const Element headings = table.add("tr");
    for (const char* heading : {"Move", "Side", "Win rate", "Verdict", "Better", "Why"}) {
      headings.add("th").text(heading);
    }
    for (const MoveReview& move : review_.moves) {
      const Element row = table.add("tr");
      const bool has_section = std::ranges::count(moments_, &move) > 0;
      if (!has_section) row.set({{"id", id_of(move)}});
      const Element name = row.add("td");
      (has_section ? name.add("a", {{"href", '#' + id_of(move)}}) : name).text(move_text(move));
      row.add("td").text(side_name(move.side));
      row.add("td").text(percent_text(move.win_rate));
      row.add("td", {{"class", to_string(move.verdict)}})
          .text(move.is_opening ? "" : verdict_text(move.verdict));
      row.add("td").text(line_text(move.better_line, 3));
      row.add("td").text(move.reason() + doubt_text(move));
    }
  }

  const ReviewedGame& entry_;
  const GameReview& review_;
  std::vector<Turn> turns_;
  std::size_t number_;
  std::vector<const MoveReview*> moments_;
};

}  // namespace

std::string review_html(std::span<const ReviewedGame> games) {
  std::vector<const ReviewedGame*> reviewed;
  for (const ReviewedGame& entry : games) {
    if (entry.review) reviewed.push_back(&entry);
  }
  const HtmlPage page(games.size() == 1 ? "Review: " + title_of(games.front())
                                        : fmt::format("Review of {} games", reviewed.size()));
  if (games.size() > 1) {
    const Element contents = page.body().add("nav").add("ol");
    for (std::size_t i = 0; i < reviewed.size(); ++i) {
      contents.add("li")
          .add("a", {{"href", fmt::format("#game-{}", i + 1)}})
          .text(title_of(*reviewed[i]));
    }
  }
  std::size_t number = 0;
  for (const ReviewedGame* entry : reviewed) GameArticle(*entry, ++number).add_to(page.body());
  return page.written();
}

std::string puzzles_html(std::span<const Puzzle> puzzles) {
  const HtmlPage page("Puzzles");
  page.body().add("h1").text("Puzzles");
  const Element cards = page.body().add("div", {{"class", "cards"}});
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    const Element card = cards.add("section");
    card.add("h3").text(fmt::format("{}. {}Difficulty {}", ++number,
                                    puzzle.title.empty() ? "" : puzzle.title + " · ",
                                    puzzle.difficulty));
    SvgDiagram task{puzzle.position};
    task.title = fmt::format("{} ({})", task_text(puzzle), to_string(puzzle.position.rule()));
    add_figure(card, task);
    const Element details = card.add("details");
    details.add("summary").text("Solution");
    add_figure(details, line_diagram(puzzle.position, puzzle.line, true, solutions_text(puzzle)));
    details.add("small").text(origin_text(puzzle));
  }
  return page.written();
}

}  // namespace fivefold
