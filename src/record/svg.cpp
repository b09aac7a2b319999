#include "record/svg.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/notation.h"
#include "record/formats.h"
#include "record/utf8.h"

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
  explicit SvgWriter(const SvgDiagram& diagram)
      : diagram_(diagram), size_(diagram.position.size()) {}

  std::string write() {
    out_ = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{0}" height="{1}")"
        R"( role="img" font-family="sans-serif" text-anchor="middle"><title>{2}</title>)"
        R"(<rect width="{0}" height="{1}" rx="6" fill="{3}"/>)"
        "\n",
        x_of(size_.width - 1) + kMargin, y_of(0) + kMargin, escape_markup(diagram_.title), kWood);
    draw_grid();
    draw_stones(Stone::kBlack, R"(fill="#1b1b1b")");
    draw_stones(Stone::kWhite, R"(fill="#fafafa" stroke="#444")");
    for (const auto& [point, text] : diagram_.labels) draw_label(point, text);
    for (const auto& [point, kind] : diagram_.marks) draw_mark(point, kind);
    return out_ + "</svg>\n";
  }

 private:
  [[nodiscard]] static int x_of(int column) { return kMargin + column * kCell; }
  [[nodiscard]] int y_of(int row) const { return kMargin + (size_.height - 1 - row) * kCell; }

  [[nodiscard]] std::string circle(Point point, int radius, std::string_view style = {}) const {
    return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" {}/>)", x_of(point.x), y_of(point.y),
                       radius, style);
  }

  void draw_grid() {
    constexpr int kGap = 28;
    std::string path;
    std::string names;
    for (int x = 0; x < size_.width; ++x) {
      path += fmt::format("M{} {}V{}", x_of(x), kMargin, y_of(0));
      names += fmt::format(R"(<text x="{}" y="{}">{}</text>)", x_of(x), y_of(0) + kGap + 5,
                           column_name(x));
    }
    for (int y = 0; y < size_.height; ++y) {
      path += fmt::format("M{} {}H{}", kMargin, y_of(y), x_of(size_.width - 1));
      names += fmt::format(R"(<text x="{}" y="{}">{}</text>)", kMargin - kGap, y_of(y) + 5, y + 1);
    }
    out_ += fmt::format(R"(<path d="{}" stroke="{}" fill="none"/><g fill="{}" font-size="15">{})",
                        path, kLines, kLines, names);
    if (size_.width % 2 == 1 && size_.height % 2 == 1) out_ += circle(size_.centre(), 3);
    out_ += "</g>\n";
  }

  void draw_stones(Stone stone, std::string_view style) {
    out_ += fmt::format("<g {}>", style);
    for (const Point point : diagram_.position.points_with(stone))
      out_ += circle(point, kStoneRadius);
    out_ += "</g>\n";
  }

  void draw_label(Point point, std::string_view text) {
    const Stone stone = diagram_.position.at(point);
    if (stone == Stone::kEmpty) out_ += circle(point, 11, fmt::format(R"(fill="{}")", kWood));
    const auto letters =
        std::count_if(text.begin(), text.end(), [](char c) { return (c & 0xC0) != 0x80; });
    const int font_size = letters <= 2 ? 16 : letters == 3 ? 13 : 10;
    out_ += fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", x_of(point.x),
                        y_of(point.y) + font_size * 3 / 8, font_size,
                        stone == Stone::kBlack ? "#fff" : "#111", escape_markup(text));
  }

  // A circle rings the whole stone, so that it leaves a label readable.
  void draw_mark(Point point, Kind kind) {
    const std::string style = fmt::format(R"(fill="none" stroke="{}" stroke-width="3")", kMarkInk);
    if (kind == Kind::kCircle) {
      out_ += circle(point, kStoneRadius, style);
      return;
    }
    const std::string_view shape = kind == Kind::kTriangle ? "m0 -11l10 17h-20z"
                                   : kind == Kind::kSquare ? "m-9 -9h18v18h-18z"
                                                           : "m-8 -8l16 16m0 -16l-16 16";
    out_ += fmt::format(R"(<path d="M{} {}{}" {}/>)", x_of(point.x), y_of(point.y), shape, style);
  }

  const SvgDiagram& diagram_;
  Size size_;
  std::string out_;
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

std::string write_svg(const SvgDiagram& diagram) { return SvgWriter(diagram).write(); }

std::string record::write_diagram(const GameRecord& game, Losses& losses) {
  losses.add_variations(game);
  losses.add_comments(game);
  return write_svg(diagram_of(game));
}

}  // namespace fivefold
