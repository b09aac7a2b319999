#include "game/game.h"

#include <gtest/gtest.h>

#include <set>

#include "game/canonical.h"
#include "game/notation.h"
#include "support/crowded.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

void place(Game& game, std::string_view stones) {
  for (const Point stone : parse_points(stones)) game.act(stone);
}

TEST(Game, InSwap2TheSecondPlayerMayTakeEitherColour) {
  for (const Color color : kColors) {
    Game game(Position(), OpeningRule::kSwap2);
    EXPECT_EQ(error_of([&] { game.act(color); }), "no colour can be taken now");
    EXPECT_EQ(error_of([&] { game.act(kPass); }), "a pass is not a stone");
    place(game, "h8 i9");
    EXPECT_TRUE(game.actor() == Seat::kFirst && game.stones_due() == 1);
    place(game, "g7");
    EXPECT_TRUE(game.actor() == Seat::kSecond && game.may_take_color());
    game.act(color);
    EXPECT_EQ(game.color_of(Seat::kSecond), color);
    EXPECT_EQ(game.color_of(game.actor()), Color::kWhite);
    EXPECT_FALSE(game.is_in_opening());
  }
}

TEST(Game, TwoMoreStonesHandTheChoiceBack) {
  Game game = Game::in_opening(played("h8 i9 g7"), OpeningRule::kSwap2);
  EXPECT_EQ(game.stones_due(), 2);
  EXPECT_EQ(error_of([&] { place(game, "h8"); }), "h8 is already occupied");
  EXPECT_TRUE(game.may_take_color());
  place(game, "a1");
  EXPECT_TRUE(game.actor() == Seat::kSecond && !game.may_take_color());
  place(game, "a2");
  EXPECT_EQ(game.actor(), Seat::kFirst);
  EXPECT_EQ(error_of([&] { place(game, "a3"); }), "a colour must be taken now");
  game.act(Color::kWhite);
  EXPECT_EQ(game.actor(), Seat::kFirst);

  place(game, "a3");
  game.undo();
  EXPECT_EQ(error_of([&] { game.undo(); }), "there is no move to take back");
  EXPECT_EQ(game.actions(), (std::vector<Action>{Point{0, 0}, Point{0, 1}, Color::kWhite}));
}

TEST(Game, EndsInAFive) {
  Game game{Position()};
  place(game, "h8 a1 i8 a2 j8 a3 k8 a4");
  EXPECT_EQ(game.result(), std::nullopt);
  place(game, "l8");
  EXPECT_EQ(game.result(), Result::kBlackWins);
  EXPECT_THROW(place(game, "a5"), InputError);
}

TEST(CanonicalForm, IsSharedByAPositionsImagesAndByNoOther) {
  std::set<std::string> keys;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Position position = crowded_position({seed % 2 == 0 ? 15 : 9, 15}, Rule::kRenju, random, 12);
    const CanonicalForm form = canonical_form(position);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      EXPECT_EQ(canonical_form(transformed(position, symmetry)).key, form.key) << seed;
    }
    EXPECT_EQ(canonical_form(transformed(position, form.symmetry)).symmetry, 0) << seed;
    keys.insert(form.key);
    position.set_turn(opponent(position.turn()));
    keys.insert(canonical_form(position).key);
    position.set_rule(Rule::kStandard);
    keys.insert(canonical_form(position).key);
  }
  EXPECT_EQ(keys.size(), 120);
  EXPECT_EQ(canonical_form(played("h8 i9 g7")).key, canonical_form(played("g7 i9 h8")).key);
}

}  // namespace
}  // namespace fivefold
