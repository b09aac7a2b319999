#include "record/formats/svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/markup.h"
#include "game/notation.h"
#include "record/formats/formats.h"

namespace fivefold {
namespace {

using Kind = Annotation::Kind;

constexpr int kCell = 32;
constexpr int kMargin = 44;
constexpr int kStoneRadius = 15;
constexpr std::string_view kWood = "#e6c387";
constexpr std::string_view kLines = "#5c4423";
constexpr std::string_view kMarkInk = "#d81e1e";

class SvgWriter {
 public:
  SvgWriter(const SvgDiagram& diagram, Element parent)
      : diagram_(diagram), size_(diagram.position.size()), svg_(parent.add("svg")) {}

  void write() const {
    const int width = x_of(size_.width - 1) + kMargin;
    const int height = y_of(0) + kMargin;
    svg_.set({{"xmlns", "http://www.w3.org/2000/svg"},
              {"viewBox", fmt::format("0 0 {} {}", width, height)},
              {"width", width},
              {"height", height},
              {"role", "img"},
              {"font-family", "sans-serif"},
              {"text-anchor", "middle"}});
    svg_.add("title").text(diagram_.title);
    svg_.add("rect", {{"width", width}, {"height", height}, {"rx", 6}, {"fill", kWood}});
    draw_grid();
    draw_stones(Stone::kBlack, svg_.add("g", {{"fill", "#1b1b1b"}}));
    draw_stones(Stone::kWhite, svg_.add("g", {{"fill", "#fafafa"}, {"stroke", "#444"}}));
    for (const auto& [point, text] : diagram_.labels) draw_label(point, text);
    for (const auto& [point, kind] : diagram_.marks) {
      add_mark(point, kind).set({{"fill", "none"}, {"stroke", kMarkInk}, {"stroke-width", 3}});
    }
  }

 private:
  [[nodiscard]] static int x_of(int column) { return kMargin + column * kCell; }
  [[nodiscard]] int y_of(int row) const { return kMargin + (size_.height - 1 - row) * kCell; }

  Element add_circle(Element parent, Point point, int radius) const {
    return parent.add("circle", {{"cx", x_of(point.x)}, {"cy", y_of(point.y)}, {"r", radius}});
  }

  void draw_grid() const {
    constexpr int kGap = 28;
    const Element lines = svg_.add("path", {{"stroke", kLines}, {"fill", "none"}});
    const Element names = svg_.add("g", {{"fill", kLines}, {"font-size", 15}});
    std::string path;
    for (int x = 0; x < size_.width; ++x) {
      path += fmt::format("M{} {}V{}", x_of(x), kMargin, y_of(0));
      names.add("text", {{"x", x_of(x)}, {"y", y_of(0) + kGap + 5}}).text(column_name(x));
    }
    for (int y = 0; y < size_.height; ++y) {
      path += fmt::format("M{} {}H{}", kMargin, y_of(y), x_of(size_.width - 1));
      names.add("text", {{"x", kMargin - kGap}, {"y", y_of(y) + 5}}).text(std::to_string(y + 1));
    }
    lines.set({{"d", path}});
    if (size_.width % 2 == 1 && size_.height % 2 == 1) add_circle(names, size_.centre(), 3);
  }

  void draw_stones(Stone stone, Element group) const {
    for (const Point point : diagram_.position.points_with(stone)) {
      add_circle(group, point, kStoneRadius);
    }
  }

  void draw_label(Point point, std::string_view text) const {
    const Stone stone = diagram_.position.at(point);
    if (stone == Stone::kEmpty) add_circle(svg_, point, 11).set({{"fill", kWood}});
    const auto letters =
        std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
    const int font_size = letters <= 2 ? 16 : letters == 3 ? 13 : 10;
    svg_.add("text", {{"x", x_of(point.x)},
                      {"y", y_of(point.y) + font_size * 3 / 8},
                      {"font-size", font_size},
                      {"fill", stone == Stone::kBlack ? "#fff" : "#111"}})
        .text(text);
  }

  // A circle rings the whole stone, so that it leaves a label readable.
  Element add_mark(Point point, Kind kind) const {
    if (kind == Kind::kCircle) return add_circle(svg_, point, kStoneRadius);
    const std::string_view shape = kind == Kind::kTriangle ? "m0 -11l10 17h-20z"
                                   : kind == Kind::kSquare ? "m-9 -9h18v18h-18z"
                                                           : "m-8 -8l16 16m0 -16l-16 16";
    return svg_.add("path", {{"d", fmt::format("M{} {}{}", x_of(point.x), y_of(point.y), shape)}});
  }

  const SvgDiagram& diagram_;
  Size size_;
  Element svg_;
};

}  // namespace

void SvgDiagram::play_numbered(std::span<const Point> moves, int first_number) {
  for (const Point move : moves) {
    position.play(move);
    if (move != kPass) labels[move] = std::to_string(first_number);
    ++first_number;
  }
}

SvgDiagram diagram_of(const GameRecord& game) {
  SvgDiagram diagram{position_after(game)};
  diagram.title = heading_of(game);
  int number = 0;
  std::vector<Annotation> last;
  for (const GameTree::NodeId node : game.tree.main_line()) {
    const std::optional<RecordedMove> move = game.tree.move(node);
    std::vector<Annotation> annotations = game.tree.annotations(node);
    for (const Annotation& annotation : annotations) {
      if (annotation.stone()) diagram.labels.erase(annotation.point);
    }
    if (move) ++number;
    if (move && move->point != kPass) diagram.labels[move->point] = std::to_string(number);
    if (move || !annotations.empty()) last = std::move(annotations);
  }
  for (const Annotation& annotation : last) {
    if (annotation.kind == Kind::kLabel) diagram.labels[annotation.point] = annotation.text;
    if (annotation.is_mark()) diagram.marks[annotation.point] = annotation.kind;
  }
  return diagram;
}

void add_svg(const Element& parent, const SvgDiagram& diagram) {
  SvgWriter(diagram, parent).write();
}

std::string write_svg(const SvgDiagram& diagram) {
  Markup markup;
  add_svg(markup.root(), diagram);
  return markup.written();
}

std::string record::write_diagrams(std::span<const GameRecord> games, Omissions& omissions) {
  constexpr int kCaption = 40;
  for (const GameRecord& game : games) {
    omissions.add_variations(game);
    omissions.add_comments(game);
  }
  if (games.size() == 1) return write_svg(diagram_of(games.front()));

  Size cell{0, 0};
  for (const GameRecord& game : games) {
    cell = {std::max(cell.width, game.size.width * kCell + 2 * kMargin),
            std::max(cell.height, game.size.height * kCell + 2 * kMargin + kCaption)};
  }
  const int count = static_cast<int>(games.size());
  const int columns = count == 2 || count == 4 ? 2 : 3;
  const Size sheet{columns * cell.width, (count + columns - 1) / columns * cell.height};
  Markup markup;
  const Element page =
      markup.root().add("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                                {"viewBox", fmt::format("0 0 {} {}", sheet.width, sheet.height)},
                                {"font-family", "sans-serif"}});
  page.add("rect", {{"width", sheet.width}, {"height", sheet.height}, {"fill", "#fff"}});
  for (int index = 0; index < count; ++index) {
    const GameRecord& game = games[index];
    const std::string place =
        fmt::format("translate({} {})", index % columns * cell.width + kCell / 2,
                    index / columns * cell.height + kCaption + kCell / 2);
    const Element group = page.add("g", {{"transform", place}});
    const std::string name = game.title.empty() ? heading_of(game) : game.title;
    group.add("text", {{"y", -10}, {"font-size", 22}}).text(fmt::format("{}. {}", index + 1, name));
    add_svg(group, diagram_of(game));
  }
  return markup.written();
}

}  // namespace fivefold
