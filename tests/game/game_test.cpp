#include "game/game.h"

#include <gtest/gtest.h>

#include <set>

#include <algorithm>
#include <map>
#include "game/canonical.h"
#include "game/notation.h"
#include "game/renju_opening.h"
#include "support/crowded.h"
#include "support/errors.h"
#include "support/positions.h"

namespace fivefold {
namespace {

void place(Game& game, std::string_view actions) {
  for (const Action& action : parse_actions(actions)) game.act(action);
}

Game under(std::string_view rule, std::string_view actions) {
  Game game(Position(), parse_opening_rule(rule));
  place(game, actions);
  return game;
}

// Who holds Black, who acts, and what they must do.
std::string standing(std::string_view rule, std::string_view actions) {
  const Game game = under(rule, actions);
  return std::to_string(number_of(game.holder_of(Color::kBlack))) + ' ' +
         std::to_string(number_of(game.actor())) + ' ' + game.task_text();
}

TEST(OpeningRules, SayWhoMustDoWhat) {
  EXPECT_EQ(standing("long-pro", "h8 a1"), "1 1 place stone 3 outside the central 7×7");
  EXPECT_EQ(standing("swap1", "d4 swap"), "2 1 place a stone");
  EXPECT_EQ(standing("swap2", "d4 e5 m3"), "1 2 swap, keep or extend");
  EXPECT_EQ(standing("swap2", "d4 e5 m3 extend a1"), "1 2 place stone 5 anywhere");
  EXPECT_EQ(standing("swap2", "d4 e5 m3 extend a1 a2 swap"), "2 1 place a stone");
  EXPECT_EQ(standing("rif", "h8 i9 j6 swap a1"), "2 2 offer 2 fifth moves");
  EXPECT_EQ(standing("yamaguchi", "h8 i9 j6 declare:1 a1 offer:b2"), "1 2 pick one of b2");
  EXPECT_EQ(standing("Soosõrv 8", "h8 i9 j6 swap a1"), "2 1 declare from 1 to 8 fifth moves");
  EXPECT_EQ(standing("soosyrv-8", "h8 i9 j6 a1 declare:3 swap"), "2 2 offer 3 fifth moves");
  EXPECT_EQ(standing("taraguchi-10", "h8 swap i9 swap j6 g7"),
            "1 1 swap, keep or offer 10 fifth moves");
  EXPECT_EQ(standing("taraguchi-10", "h8 i9 j6 g7 swap"), "2 2 place stone 5 in the central 9×9");
  EXPECT_EQ(standing("taraguchi-2", "h8 i9 j6 g7 offer:a1, b1 pick:b1"), "1 2 place a stone");
}

TEST(OpeningRules, RefuseWithWhatIsAllowed) {
  const auto refusal = [](std::string_view rule, std::string_view actions) {
    return error_of([&] { return under(rule, actions); });
  };
  EXPECT_EQ(refusal("rif", "h8 j8"),
            "j8 is not allowed now: player 1 must place stone 2 in the central 3×3");
  EXPECT_EQ(refusal("rif", "h8 i9 j10 g7 offer:i7,g9"),
            "g9 is symmetric to i7, so only one of them may be offered");
  EXPECT_EQ(refusal("taraguchi-1", "h8 i9 j6 g7 keep offer:a1"),
            "offer:a1 is not allowed now: player 1 must place stone 5 in the central 9×9");
  EXPECT_EQ(refusal("rif", "h8 i9 j6 g7 offer:a1,b1 pick:a1 pass"),
            "nobody passes before the sixth stone");
  EXPECT_EQ(refusal("swap2", "pass"), "a pass is not a stone");
  // Symmetric about the stones' own axis alone, which a person may offer.
  EXPECT_EQ(refusal("rif", "h8 i8 h9 i9 offer:g7,g10"), "no error");
  EXPECT_EQ(to_string(local_twins_of(played("h8 i8 h9 i9"), parse_point("g7"))), "g10");
}

TEST(OpeningRules, AnImpliedKeepIsRecorded) {
  Game game = under("swap2", "h8 i9 g7 a1 a2");
  EXPECT_EQ(to_string(game.opening_actions()), "h8 i9 g7 keep");
  game.undo();
  game.undo();
  EXPECT_EQ(error_of([&] { game.undo(); }), "there is no move to take back");
  EXPECT_EQ(Game::in_swap2(played("h8 i9 g7 a1 a2")).task_text(), "swap or keep");
}

TEST(RenjuOpenings, AreFoundByNameOrCode) {
  for (const char* name : {"Kagetsu g9", "花月 g9", "opening:D4 g9"}) {
    EXPECT_EQ(with_opening_spelt_out(name, {}), "h8 h9 i9 g9");
  }
  EXPECT_EQ(with_opening_spelt_out("d4 g9", {}), "d4 g9");
}

TEST(Twins, AreTheMovesThatGiveTheSamePosition) {
  for (const char* moves : {"", "h8", "h8 h9 h6", "h8 i9 j10", "h8 i9 g7 a1", "g8 h9 i8 h7"}) {
    const Position position = played(moves);
    std::map<std::string, std::vector<Point>> by_key;
    for (const Point point : position.points_with(Stone::kEmpty)) {
      Position after = position;
      after.play(point);
      by_key[canonical_form(after).key].push_back(point);
    }
    for (auto& [key, points] : by_key) {
      std::ranges::sort(points);
      EXPECT_EQ(twins_of(position, points.front()), std::vector(points.begin() + 1, points.end()))
          << moves;
    }
  }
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
