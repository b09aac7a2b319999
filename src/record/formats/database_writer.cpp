#include <algorithm>

#include "base/bytes.h"
#include "game/notation.h"
#include "record/formats/database.h"
#include "record/formats/database_entries.h"

namespace fivefold {
namespace {

// Whose turn it is follows from the number of stones, so passes make up the difference.
std::string stones_of(const Position& position, int symmetry) {
  const int black = position.count(Stone::kBlack);
  const int lead = position.turn() == Color::kWhite ? 1 : 0;
  const int most = std::max(black, position.count(Stone::kWhite) + lead);
  std::string bytes;
  for (const Color color : kColors) {
    std::vector<Point> points = position.points_with(stone_of(color));
    for (Point& point : points) point = transformed(point, position.size(), symmetry);
    std::ranges::sort(points);
    points.resize(color == Color::kBlack ? most : most - lead, kPass);
    for (const auto [x, y] : points) bytes.append({static_cast<char>(x), static_cast<char>(y)});
  }
  return bytes;
}

char label_digit(int coordinate) {
  return static_cast<char>(coordinate < 10 ? '0' + coordinate : 'A' + coordinate - 10);
}

}  // namespace

DatabaseWriter::DatabaseWriter(Rule rule)
    : rule_(static_cast<char>(std::ranges::find(record::kStoredRules, rule) -
                              record::kStoredRules.begin())) {
  if (rule_ == std::ssize(record::kStoredRules))
    throw InputError("the db format cannot hold " + to_string(rule));
  add_record(std::string(3, '\0'), std::string(5, '\0') + "charset=\"UTF-8\"");
}

bool DatabaseWriter::add(const DatabaseEntry& entry) {
  const Size size = entry.position.size();
  std::pair least(stones_of(entry.position, 0), 0);
  for (int symmetry = 1; symmetry < symmetry_count(size); ++symmetry) {
    least = std::min(least, {stones_of(entry.position, symmetry), symmetry});
  }

  std::string value(1, static_cast<char>(entry.letter == 0 ? 0xFF : entry.letter));
  put<std::int16_t>(value, static_cast<std::int16_t>(entry.score.value_or(0)));
  put<std::int16_t>(value, static_cast<std::int16_t>(4 * entry.depth + entry.bound));
  for (const auto& [point, text] : entry.labels) {
    const Point image = transformed(point, size, least.second);
    value.append(&text == &entry.labels.front().second ? record::kLabelsSign : "\n");
    value.append({label_digit(image.x), label_digit(image.y)}).append(text);
  }
  if (!entry.labels.empty()) value += '\b';
  for (const char letter : entry.comment) value += letter == '\n' ? '\b' : letter;

  std::size_t length = std::min<std::size_t>(value.size(), UINT16_MAX);
  while (length < value.size() && !first_letter(std::string_view(value).substr(length)).is_valid)
    --length;
  add_record(std::string{rule_, static_cast<char>(size.width), static_cast<char>(size.height)} +
                 least.first,
             std::string_view(value).substr(0, length));
  return length == value.size();
}

void DatabaseWriter::add_record(std::string_view key, std::string_view value) {
  for (const std::string_view field : {key, value}) {
    put<std::uint16_t>(records_, field.size());
    records_ += field;
  }
  ++count_;
}

std::string DatabaseWriter::finish() const {
  std::string bytes;
  put<std::uint32_t>(bytes, count_);
  return bytes + records_;
}

}  // namespace fivefold
