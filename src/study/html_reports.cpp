#include <fmt/core.h>

#include <algorithm>

#include "game/notation.h"
#include "record/utf8.h"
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

  [[nodiscard]] std::string html() const {
    std::string html = fmt::format(R"(<article id="game-{}">)", number_) + header() + graph();
    if (!moments_.empty()) html += "<h2>Key moments</h2>\n";
    for (const MoveReview* move : moments_) html += moment(*move);
    SvgDiagram whole = diagram_of(cut_after(entry_.game, review_.moves.size()));
    whole.title = "The whole game";
    return html + "<h2>Every move</h2>\n" + html_figure(whole) + table() + "</article>\n";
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

  [[nodiscard]] std::string header() const {
    const GameRecord& game = entry_.game;
    std::string facts = describe_game(game);
    for (const std::string& fact : {game.event, game.date}) {
      if (!fact.empty()) facts += " · " + fact;
    }
    std::string html = html_text("h1", title_of(entry_)) + html_text("p", facts);
    html += fmt::format(R"(<p class="turning">{}</p><table>)",
                        escape_markup(turning_point_text(review_)));
    for (const Color side : kColors) {
      html += "<tr>" + html_text("th", side_name(side)) +
              html_text("td", side_summary(review_, side)) + "</tr>";
    }
    html += "</table>\n";
    for (const std::string& note : caveats(review_)) html += html_text("p", note);
    return html;
  }

  [[nodiscard]] std::string graph() const {
    constexpr double kWidth = 900;
    constexpr double kHeight = 180;
    const auto x_of = [&](int number) {
      return kWidth * number / static_cast<double>(review_.moves.size());
    };
    const MoveReview& first = review_.moves.front();
    const double at_start =
        first.side == Color::kBlack ? first.win_rate_before : 1 - first.win_rate_before;
    std::string outline = fmt::format("M0 {}V{:.1f}", kHeight, kHeight * (1 - at_start));
    std::string marks;
    for (const MoveReview& move : review_.moves) {
      const double x = x_of(move.number);
      const double y = kHeight * move.win_rate_of(Color::kWhite);
      outline += fmt::format("L{:.1f} {:.1f}", x, y);
      if (move.number % 10 == 0) {
        marks += fmt::format(R"(<text x="{:.1f}" y="{}" fill="#777">{}</text>)", x, kHeight + 20,
                             move.number);
      }
      if (move.verdict < MoveVerdict::kInaccuracy) continue;
      marks += fmt::format(
          R"(<a href="#{}"><circle class="{}" cx="{:.1f}" cy="{:.1f}" r="6" stroke="#fff">{}</circle></a>)",
          id_of(move), to_string(move.verdict), x, y,
          html_text("title", move_text(move) + ", " + verdict_text(move.verdict)));
    }
    return fmt::format(
        R"(<h2>Black's chances, move by move</h2>)"
        R"(<svg viewBox="-12 -8 {0} {1}" role="img" font-size="14" text-anchor="middle">)"
        R"(<title>Black's win rate</title><rect width="{2}" height="{3}" fill="#f1f1f1" stroke="#999"/>)"
        R"(<path d="{4}V{3}z" fill="#3a3a3a"/><path d="M0 {5}H{2}" stroke="#999" stroke-dasharray="4"/>)"
        "{6}</svg>\n",
        kWidth + 24, kHeight + 34, kWidth, kHeight, outline, kHeight / 2, marks);
  }

  [[nodiscard]] std::string moment(const MoveReview& move) const {
    const Position& position = turns_[move.number - 1].position;
    std::vector<Point> played = move.line;
    played.insert(played.begin(), move.move);
    std::string figures =
        html_figure(line_diagram(position, played, move.forced.has_value(),
                                 fmt::format("Played: {}, and the best play after it ({})",
                                             to_string(move.move), percent_text(move.win_rate))));
    if (!move.better_line.empty()) {
      figures += html_figure(
          line_diagram(position, move.better_line, move.win_rate_before == 1,
                       fmt::format("Better: {} ({})", to_string(move.better_line.front()),
                                   percent_text(move.win_rate_before))));
    }
    return fmt::format(
        R"(<section id="{}"><h3>{}'s {}: <span class="{}">{}</span></h3>{}<div class="pair">{}</div></section>)",
        id_of(move), side_name(move.side), move_text(move), to_string(move.verdict),
        verdict_text(move.verdict), html_text("p", to_string(move.move) + ": " + move.reason()),
        figures);
  }

  [[nodiscard]] std::string table() const {
    std::string html = "<table><tr><th>Move<th>Side<th>Win rate<th>Verdict<th>Better<th>Why</tr>\n";
    for (const MoveReview& move : review_.moves) {
      const bool has_section = std::ranges::count(moments_, &move) > 0;
      html += fmt::format(
          R"(<tr{}><td>{}<td>{}<td>{}<td class="{}">{}<td>{}{}</tr>)",
          has_section ? "" : fmt::format(R"( id="{}")", id_of(move)),
          has_section ? fmt::format(R"(<a href="#{}">{}</a>)", id_of(move), move_text(move))
                      : move_text(move),
          side_name(move.side), percent_text(move.win_rate), to_string(move.verdict),
          move.is_opening ? "" : verdict_text(move.verdict), line_text(move.better_line, 3),
          html_text("td", move.reason()));
    }
    return html + "</table>\n";
  }

  const ReviewedGame& entry_;
  const GameReview& review_;
  std::vector<Turn> turns_;
  std::size_t number_;
  std::vector<const MoveReview*> moments_;
};

}  // namespace

std::string review_html(std::span<const ReviewedGame> games) {
  std::string contents;
  std::string articles;
  std::size_t count = 0;
  for (const ReviewedGame& entry : games) {
    if (!entry.review) continue;
    articles += GameArticle(entry, ++count).html();
    contents +=
        fmt::format(R"(<li><a href="#game-{}">{}</a>)", count, escape_markup(title_of(entry)));
  }
  if (games.size() == 1) return html_page("Review: " + title_of(games.front()), articles);
  return html_page(fmt::format("Review of {} games", count),
                   "<nav><ol>" + contents + "</ol></nav>\n" + articles);
}

std::string puzzles_html(std::span<const Puzzle> puzzles) {
  std::string cards;
  std::size_t number = 0;
  for (const Puzzle& puzzle : puzzles) {
    SvgDiagram task{puzzle.position};
    task.title = fmt::format("{} ({})", task_text(puzzle), to_string(puzzle.position.rule()));
    const SvgDiagram solution =
        line_diagram(puzzle.position, puzzle.line, true, solutions_text(puzzle));
    cards += fmt::format(
        "<section><h3>{}. Difficulty "
        "{}</h3>{}<details><summary>Solution</summary>{}{}</details></section>\n",
        ++number, puzzle.difficulty, html_figure(task), html_figure(solution),
        html_text("small", origin_text(puzzle)));
  }
  return html_page("Puzzles", R"(<h1>Puzzles</h1><div class="cards">)" + cards + "</div>\n");
}

}  // namespace fivefold
