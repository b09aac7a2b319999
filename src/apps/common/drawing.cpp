#include "common/drawing.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "game/notation.h"
#include "game/referee.h"

namespace fivefold {
namespace {

Mark look_of(Stone stone) {
  if (stone == Stone::kBlack) return {"X", Ink::kCyan};
  if (stone == Stone::kWhite) return {"O", Ink::kYellow};
  return {stone == Stone::kWall ? "#" : ".", Ink::kFaint};
}

Mark look_of(const Position& position, Point point, const Marks& marks) {
  Mark look = look_of(position.at(point));
  if (const auto found = marks.find(point); found != marks.end()) {
    if (!found->second.label.empty()) look.label = found->second.label;
    if (found->second.ink != Ink::kPlain) look.ink = found->second.ink;
  }
  return look;
}

std::size_t cell_width(Size size, const Marks& marks) {
  std::size_t width = column_name(size.width - 1).size();
  for (const auto& [point, mark] : marks) width = std::max(width, mark.label.size());
  return width;
}

std::string column_names(Size size, std::size_t width) {
  std::string text = "   ";
  for (int x = 0; x < size.width; ++x) text += fmt::format(" {:>{}}", column_name(x), width);
  return text + '\n';
}

std::string draw_row(const Position& position, int y, std::size_t width, bool color,
                     const Marks& marks) {
  const Point last = position.moves().empty() ? kPass : position.moves().back();
  std::string text = fmt::format("{:>2} ", y + 1);
  char gap = ' ';
  for (int x = 0; x < position.size().width; ++x) {
    const Point point{x, y};
    const Mark look = look_of(position, point, marks);
    std::string lead = gap + std::string(width - look.label.size(), ' ');
    if (point == last) lead.back() = '(';
    text += lead + paint(look.label, look.ink, color);
    gap = point == last ? ')' : ' ';
  }
  return fmt::format("{}{} {}\n", text, gap, y + 1);
}

}  // namespace

std::string paint(std::string_view text, Ink ink, bool color) {
  constexpr std::array kCodes{"0", "2", "1;31", "1;32", "1;33", "1;34", "1;35", "1;36"};
  if (!color || ink == Ink::kPlain) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<int>(ink)], text);
}

std::string draw_board(const Position& position, bool color, const Marks& marks) {
  const std::size_t width = cell_width(position.size(), marks);
  const std::string names = column_names(position.size(), width);
  std::string text = names;
  for (int y = position.size().height - 1; y >= 0; --y) {
    text += draw_row(position, y, width, color, marks);
  }
  return text + names;
}

Marks referee_marks(const Position& position) {
  const Verdict verdict = judge(position);
  Marks marks;
  for (const Point point : verdict.line) marks[point] = {"", Ink::kGreen};
  if (verdict.foul) marks[verdict.foul->point] = {"", Ink::kRed};
  if (verdict.result) return marks;
  for (const ForbiddenPoint& foul : forbidden_points(position))
    marks[foul.point] = {"!", Ink::kRed};
  return marks;
}

std::string describe_state(const Position& position) {
  const Verdict verdict = judge(position);
  if (!verdict.result) return side_name(position.turn()) + " to move.";
  if (*verdict.result == Result::kDraw) return "A draw: the board is full.";
  if (verdict.foul) {
    return fmt::format("White wins: Black's {} is forbidden ({}).", to_string(verdict.foul->point),
                       to_string(verdict.foul->foul));
  }
  const Color winner = *verdict.result == Result::kBlackWins ? Color::kBlack : Color::kWhite;
  return fmt::format("{} wins with {}.", side_name(winner), to_string(verdict.line));
}

}  // namespace fivefold
