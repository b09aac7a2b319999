#include "game/renju_opening.h"

#include <algorithm>
#include <array>
#include "game/notation.h"

namespace fivefold {
namespace {

// Points are counted from the first stone.
struct Family {
  struct Member {
    Point third;
    std::string_view name;
    std::string_view characters;  // Simplified, and then any other spelling.
  };

  char letter;
  Point second;
  std::array<Member, 13> members;
};

constexpr Family kDirect{'D',
                         {0, 1},
                         {{{{0, 2}, "Kansei", "寒星"},
                           {{1, 2}, "Keigetsu", "溪月 渓月"},
                           {{2, 2}, "Sosei", "疏星 疎星"},
                           {{1, 1}, "Kagetsu", "花月"},
                           {{2, 1}, "Zangetsu", "残月 殘月"},
                           {{1, 0}, "Ugetsu", "雨月"},
                           {{2, 0}, "Kinsei", "金星"},
                           {{0, -1}, "Shogetsu", "松月"},
                           {{1, -1}, "Kyugetsu", "丘月"},
                           {{2, -1}, "Shingetsu", "新月"},
                           {{0, -2}, "Zuisei", "瑞星"},
                           {{1, -2}, "Sangetsu", "山月"},
                           {{2, -2}, "Yusei", "游星 遊星"}}}};

constexpr Family kIndirect{'I',
                           {1, 1},
                           {{{{2, 2}, "Chosei", "长星 長星"},
                             {{2, 1}, "Kyogetsu", "峡月 峽月"},
                             {{2, 0}, "Kosei", "恒星 恆星"},
                             {{2, -1}, "Suigetsu", "水月"},
                             {{2, -2}, "Ryusei", "流星"},
                             {{1, 0}, "Ungetsu", "云月 雲月"},
                             {{1, -1}, "Hogetsu", "浦月"},
                             {{1, -2}, "Rangetsu", "岚月 嵐月"},
                             {{0, -1}, "Gingetsu", "银月 銀月"},
                             {{0, -2}, "Myojo", "明星"},
                             {{-1, -1}, "Shagetsu", "斜月"},
                             {{-1, -2}, "Meigetsu", "名月"},
                             {{-2, -2}, "Suisei", "彗星"}}}};

bool starts_from_the_centre(const Position& position) {
  Position start = position;
  while (!start.moves().empty()) start.undo();
  const Size size = position.size();
  return start == Position(size, Rule::kRenju) && size.width == size.height &&
         size.width % 2 == 1 && position.moves().front() == size.centre();
}

}  // namespace

std::vector<RenjuOpening> renju_openings(Size size) {
  std::vector<RenjuOpening> all;
  const Point centre = size.centre();
  for (const Family& family : {kDirect, kIndirect}) {
    int number = 0;
    for (const auto& [third, name, characters] : family.members) {
      all.push_back({family.letter + std::to_string(++number),
                     name,
                     characters,
                     {centre, centre + family.second, centre + third}});
    }
  }
  return all;
}

std::optional<RenjuOpening> find_renju_opening(std::string_view word, Size size) {
  constexpr std::string_view kCodePrefix = "opening:";
  std::string name = lower_case(word);
  const bool may_be_code = name.starts_with(kCodePrefix);
  if (may_be_code) name.erase(0, kCodePrefix.size());
  for (const RenjuOpening& opening : renju_openings(size)) {
    const std::string spellings = ' ' + std::string(opening.characters) + ' ';
    if (name == lower_case(opening.name) || spellings.find(' ' + name + ' ') != std::string::npos ||
        (may_be_code && name == lower_case(opening.code))) {
      return opening;
    }
  }
  return std::nullopt;
}

std::string with_opening_spelt_out(std::string_view moves, Size size) {
  constexpr std::string_view kGaps = " \t\r\n,";
  const std::size_t start = std::min(moves.find_first_not_of(kGaps), moves.size());
  const std::string_view word = moves.substr(start, moves.find_first_of(kGaps, start) - start);
  const std::optional<RenjuOpening> opening = find_renju_opening(word, size);
  if (!opening) return std::string(moves);
  return to_string(opening->moves).append(moves.substr(start + word.size()));
}

std::optional<RenjuOpening> renju_opening(const Position& position) {
  if (position.moves().size() < 3 || !starts_from_the_centre(position)) return std::nullopt;
  const Size size = position.size();
  for (const RenjuOpening& opening : renju_openings(size)) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const auto is_image = [&](Point move, Point played) {
        return transformed(move, size, symmetry) == played;
      };
      if (std::equal(opening.moves.begin(), opening.moves.end(), position.moves().begin(),
                     is_image)) {
        return opening;
      }
    }
  }
  return std::nullopt;
}

}  // namespace fivefold
