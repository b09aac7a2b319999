#include "game/renju_opening.h"

#include <array>

namespace fivefold {
namespace {

// Points are counted from the first stone.
struct Family {
  struct Member {
    Point third;
    std::string_view name;
  };

  char letter;
  Point second;
  std::array<Member, 13> members;
};

constexpr Family kDirect{'D',
                         {0, 1},
                         {{{{0, 2}, "Kansei"},
                           {{1, 2}, "Keigetsu"},
                           {{2, 2}, "Sosei"},
                           {{1, 1}, "Kagetsu"},
                           {{2, 1}, "Zangetsu"},
                           {{1, 0}, "Ugetsu"},
                           {{2, 0}, "Kinsei"},
                           {{0, -1}, "Shogetsu"},
                           {{1, -1}, "Kyugetsu"},
                           {{2, -1}, "Shingetsu"},
                           {{0, -2}, "Zuisei"},
                           {{1, -2}, "Sangetsu"},
                           {{2, -2}, "Yusei"}}}};

constexpr Family kIndirect{'I',
                           {1, 1},
                           {{{{2, 2}, "Chosei"},
                             {{2, 1}, "Kyogetsu"},
                             {{2, 0}, "Kosei"},
                             {{2, -1}, "Suigetsu"},
                             {{2, -2}, "Ryusei"},
                             {{1, 0}, "Ungetsu"},
                             {{1, -1}, "Hogetsu"},
                             {{1, -2}, "Rangetsu"},
                             {{0, -1}, "Gingetsu"},
                             {{0, -2}, "Myojo"},
                             {{-1, -1}, "Shagetsu"},
                             {{-1, -2}, "Meigetsu"},
                             {{-2, -2}, "Suisei"}}}};

bool starts_from_the_centre(const Position& position) {
  Position start = position;
  while (!start.moves().empty()) start.undo();
  const Size size = position.size();
  return start == Position(size, Rule::kRenju) && size.width == size.height &&
         size.width % 2 == 1 && position.moves().front() == size.centre();
}

}  // namespace

std::optional<RenjuOpening> renju_opening(const Position& position) {
  if (position.moves().size() < 3 || !starts_from_the_centre(position)) return std::nullopt;
  const Size size = position.size();
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Point second = transformed(position.moves()[1], size, symmetry) - size.centre();
    const Point third = transformed(position.moves()[2], size, symmetry) - size.centre();
    for (const Family& family : {kDirect, kIndirect}) {
      for (std::size_t i = 0; i < family.members.size(); ++i) {
        if (second != family.second || third != family.members[i].third) continue;
        return RenjuOpening{family.letter + std::to_string(i + 1), family.members[i].name};
      }
    }
  }
  return std::nullopt;
}

}  // namespace fivefold
