#include "study/judgement.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "game/referee.h"
#include "study/stakes.h"
#include "study/summary.h"
#include "support/positions.h"

namespace fivefold {
namespace {

using enum MoveVerdict;

std::string text_of(const Formations& formations) {
  std::string text;
  for (const auto& [kind, stones] : formations) {
    text += (text.empty() ? "" : ", ") + to_string(kind) + ' ' + to_string(stones);
  }
  return text;
}

std::string black_has(std::string_view black, std::string_view white,
                      Rule rule = Rule::kFreestyle) {
  return text_of(formations_of(set_up(black, white, rule), Color::kBlack));
}

TEST(Formations, HaveTheirUsualNames) {
  EXPECT_EQ(black_has("h8 j8", ""), "open-two h8 j8");
  EXPECT_EQ(black_has("g7 h8 i9", ""), "open-three g7 h8 i9");
  EXPECT_EQ(black_has("f8 h8 i8", ""), "open-three f8 h8 i8");
  EXPECT_EQ(black_has("g8 h8 i8", "f8"), "closed-three g8 h8 i8");
  EXPECT_EQ(black_has("g8 h8 i8", "e8 k8"), "closed-three g8 h8 i8");
  EXPECT_EQ(black_has("g8 h8 i8", "f8 k8"), "");
  EXPECT_EQ(black_has("a1 b1 c1 d1", ""), "four a1 b1 c1 d1");
  EXPECT_EQ(black_has("b1 c1 d1 e1", ""), "open-four b1 c1 d1 e1");
}

TEST(Formations, LeaveOutStonesThatOnlyAnOverlineNeeds) {
  const Formations found = formations_of(set_up("c8 e8 f8 g8 h8", ""), Color::kBlack);
  EXPECT_EQ(text_of({found.front()}), "open-four e8 f8 g8 h8");
}

TEST(Formations, FollowTheRule) {
  const auto strongest = [](std::string_view black, std::string_view white, Rule rule) {
    return to_string(formations_of(set_up(black, white, rule), Color::kBlack).front().kind);
  };
  EXPECT_EQ(strongest("e8 f8 g8 h8 j8", "", Rule::kFreestyle), "open-four");
  EXPECT_EQ(strongest("e8 f8 g8 h8 j8", "", Rule::kStandard), "four");
  EXPECT_EQ(strongest("e8 f8 g8 h8", "c8", Rule::kCaro), "four");
  // Its one way to an open four, g8, would be a double four.
  EXPECT_EQ(strongest("f8 h8 i8 g5 g6 g7", "g4", Rule::kRenju), "closed-three");
}

TEST(Formations, FoursAgreeWithTheReferee) {
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Position position({9, 9}, kRules[seed % kRules.size()]);
    for (const Point point : position.size().points()) {
      if (random.chance(0.35))
        position.set(point, random.chance(0.75) ? Stone::kBlack : Stone::kWhite);
    }
    if (!find_winning_run(position, Color::kBlack).empty()) continue;
    const Formations found = formations_of(position, Color::kBlack);
    ASSERT_EQ(!found.empty() && found.front().is_four(),
              !five_points(position, Color::kBlack).empty())
        << "seed " << seed;
  }
}

TEST(Formations, AMoveMakesAndBlocks) {
  const Position position = set_up("h5 h6", "e8 f8 g8");
  EXPECT_EQ(text_of(formations_made(position, parse_point("h8"))), "open-three h5 h6 h8");
  EXPECT_EQ(text_of(formations_blocked(position, parse_point("h8"))), "open-three e8 f8 g8");
  EXPECT_EQ(text_of(formations_blocked(position, parse_point("i8"))), "");
}

Assessment worth(double win_rate, std::string_view line, std::optional<WinMethod> forced = {}) {
  return {win_rate, forced, parse_points(line)};
}

Evidence evidence_of(const Position& position, const Assessment& move, const Assessment& other) {
  return {position, move.line.front(), move, other};
}

std::string words_for(const Evidence& evidence) {
  return reason_text(reasons_for(evidence, verdict_on(evidence)), evidence.position.turn());
}

TEST(Verdicts, FollowTheLossOfWinRate) {
  const auto verdict = [](double before, double after) {
    return verdict_on(evidence_of(played("h8"), worth(after, "a1"), worth(before, "i9")));
  };
  EXPECT_EQ(verdict(0.5, 0.6), kBest);
  EXPECT_EQ(verdict(0.5, 0.45), kGood);
  EXPECT_EQ(verdict(0.5, 0.4), kInaccuracy);
  EXPECT_EQ(verdict(0.5, 0.2), kMistake);
  EXPECT_EQ(verdict(0.16, 0.01), kBlunder);
  EXPECT_EQ(verdict(0.05, 0.02), kGood);
}

Evidence second_look(double after, MoveVerdict earlier) {
  Evidence evidence = evidence_of(played("h8"), worth(after, "a1"), worth(0.5, "i9"));
  evidence.earlier = earlier;
  return evidence;
}

TEST(Verdicts, AnErrorIsTakenBackOnlyWellUnderItsBorder) {
  EXPECT_EQ(verdict_on(second_look(0.44, kGood)), kGood);
  EXPECT_EQ(verdict_on(second_look(0.44, kInaccuracy)), kInaccuracy);
  EXPECT_EQ(verdict_on(second_look(0.46, kMistake)), kGood);
  EXPECT_EQ(verdict_on(second_look(0.37, kInaccuracy)), kInaccuracy);
  EXPECT_EQ(verdict_on(second_look(0.37, kMistake)), kMistake);
  EXPECT_EQ(verdict_on(second_look(0.40, kMistake)), kInaccuracy);
  EXPECT_EQ(verdict_on(second_look(0.31, kGood)), kMistake);
}

TEST(Verdicts, AHastyLookHoldsNothingAndFlagsALossJustUnderTheBorder) {
  const auto hasty = [](double after, MoveVerdict earlier) {
    Evidence evidence = second_look(after, earlier);
    evidence.is_hasty = true;
    return evidence;
  };
  EXPECT_EQ(verdict_on(hasty(0.44, kInaccuracy)), kGood);
  EXPECT_EQ(verdict_on(second_look(0.425, kGood)), kGood);
  EXPECT_EQ(verdict_on(hasty(0.425, kGood)), kInaccuracy);
  EXPECT_TRUE(is_close_call(hasty(0.425, kInaccuracy)));
}

TEST(Verdicts, ABlunderHoldsNearItsBordersAsACloseCall) {
  const Assessment lost = worth(0, "a1 a2 a3 a4", WinMethod::kThreats);
  for (Evidence evidence : {evidence_of(played("h8"), worth(0.04, "a1"), worth(0.5, "i9")),
                            evidence_of(played("h8"), lost, worth(0.025, "i9"))}) {
    EXPECT_NE(verdict_on(evidence), kBlunder);
    evidence.earlier = kBlunder;
    EXPECT_EQ(verdict_on(evidence), kBlunder);
    EXPECT_TRUE(is_close_call(evidence));
  }
  EXPECT_EQ(verdict_on(second_look(0.06, kBlunder)), kMistake);
}

TEST(Verdicts, ACloseCallIsNearABorderOrHasJustChanged) {
  const auto is_close = [](double after, MoveVerdict earlier) {
    return is_close_call(second_look(after, earlier));
  };
  EXPECT_TRUE(is_close(0.37, kMistake));
  EXPECT_TRUE(is_close(0.41, kInaccuracy));
  EXPECT_FALSE(is_close(0.37, kInaccuracy));
  EXPECT_TRUE(is_close(0.37, kGood));
  EXPECT_FALSE(is_close(0.5, kGood));
}

TEST(Assessments, ALeadPromisesMoreAfterAShortSearch) {
  EXPECT_EQ(foreseen_win_rate(200, 1'000'000), win_rate(200));
  EXPECT_EQ(foreseen_win_rate(200, 9'000'000), win_rate(200));
  EXPECT_NEAR(foreseen_win_rate(200, 500'000), win_rate(214), 0.001);
  EXPECT_NEAR(foreseen_win_rate(-200, 1), win_rate(-343), 0.001);
  EXPECT_EQ(foreseen_win_rate(0, 1), 0.5);
  EXPECT_EQ(foreseen_win_rate(win_in(9), 1), 1);
}

TEST(Assessments, BlendInLogOddsUnlessForced) {
  Assessment open = worth(0.9, "h8");
  open.blend_with(worth(0.5, "i9"));
  EXPECT_NEAR(open.win_rate, 0.75, 1e-9);
  Assessment won = worth(1, "h8", WinMethod::kFours);
  won.blend_with(open);
  EXPECT_EQ(won.win_rate, 1);
}

double mean_of(std::initializer_list<Assessment> looks, std::uint64_t nodes) {
  RunningMean mean;
  Assessment latest;
  for (const Assessment& look : looks) {
    latest = look;
    mean.steady(latest, nodes *= 2);
  }
  return latest.win_rate;
}

TEST(Assessments, AMeanDampsSmallChangesAndFollowsLargeOnes) {
  const Assessment even = worth(0.5, "h8");
  EXPECT_EQ(mean_of({worth(0.56, "h8")}, 10'000), 0.56);
  // The weights are 1, 1.15 and 1.32.
  EXPECT_NEAR(mean_of({even, even, worth(0.56, "h8")}, 10'000), 0.523, 0.001);
  EXPECT_GT(mean_of({even, even, worth(0.95, "h8")}, 10'000), 0.92);
  EXPECT_GT(mean_of({even, even, worth(0.56, "h8")}, 100), 0.54);
}

TEST(Assessments, AMeanLeavesOutForcedResults) {
  const Assessment won = worth(1, "h8", WinMethod::kSearch);
  EXPECT_EQ(mean_of({worth(0.95, "h8"), won}, 10'000), 1);
  EXPECT_EQ(mean_of({won, worth(0.95, "h8")}, 10'000), 0.95);
}

TEST(Stakes, AreHighestNearABorder) {
  const auto at_stake = [](double move, const Assessment& rival) {
    return verdicts_at_stake(std::array{evidence_of(played("h8"), worth(move, "a1"), rival)});
  };
  const double near_border = at_stake(0.5, worth(0.57, "i9"));
  EXPECT_GT(near_border, 0.5);
  EXPECT_LT(at_stake(0.5, worth(0.05, "i9")), near_border / 10);
  EXPECT_LT(at_stake(0.1, worth(0.6, "i9")), near_border / 2);
  EXPECT_EQ(at_stake(0.5, worth(0, "i9", WinMethod::kThreats)), 0);
}

// The second move is a mistake in any case, but its rival decides what the first one cost.
TEST(Stakes, CountTheMoveBefore) {
  const Evidence second = evidence_of(played("h8 a1"), worth(0.1, "o1"), worth(0.6, "i9"));
  const auto with_first_rival = [&](double win_rate) {
    return verdicts_at_stake(
        std::array{evidence_of(played("h8"), worth(0.4, "a1"), worth(win_rate, "g7")), second});
  };
  EXPECT_GT(with_first_rival(0.47), with_first_rival(0.02) + 0.3);
}

TEST(Verdicts, ForcedResultsComeFirst) {
  const auto verdict = [](const Assessment& move, const Assessment& other) {
    return verdict_on(evidence_of(played("h8"), move, other));
  };
  const Assessment won = worth(1, "i9 j9 k9", WinMethod::kFours);
  const Assessment lost = worth(0, "a1 a2 a3 a4", WinMethod::kThreats);
  EXPECT_EQ(verdict(worth(0.99, "a1"), won), kMissedWin);
  EXPECT_EQ(verdict(worth(1, "a1 a2 a3 a4 a5", WinMethod::kThreats), won), kGood);
  EXPECT_EQ(verdict(lost, won), kBlunder);
  EXPECT_EQ(verdict(lost, worth(0.1, "i9")), kBlunder);
  EXPECT_EQ(verdict(lost, worth(0.01, "i9")), kGood);
  EXPECT_EQ(verdict(worth(0, "a1 a2", WinMethod::kFive), lost), kInaccuracy);
}

TEST(Reasons, ASetbackIsExplainedFromTheBoard) {
  const Position position = set_up("h8 i9", "h9 h10", Rule::kFreestyle, Color::kWhite);
  EXPECT_EQ(words_for(evidence_of(position, worth(0.2, "a1 j10"), worth(0.5, "g7"))),
            "is too far from the other stones; lets Black play j10, making the open three h8–j10; "
            "g7 would block the open two h8–i9");
  EXPECT_EQ(words_for(evidence_of(position, worth(0.2, "i8 g7"), worth(0.5, "g7"))),
            "lets Black play g7, making the open three g7–i9; g7 would block the open two h8–i9");
}

TEST(Reasons, ANearlyLostGameGetsTheAttackThatWinsIt) {
  EXPECT_EQ(words_for(evidence_of(played("h8"), worth(0.01, "h10 i9 g7"), worth(0.3, "i9"))),
            "gives Black an attack that should win: i9 g7 …");
}

TEST(Reasons, AThreeIsWastedOnlyIfItIsBlocked) {
  const Position position = set_up("h8 i8", "a1 b1 c1");
  const auto words = [&](std::string_view line) {
    return words_for(evidence_of(position, worth(0.2, line), worth(0.5, "m13")));
  };
  EXPECT_EQ(words("j8 k8"), "uses up the open three h8–j8 for nothing, as White answers k8");
  EXPECT_EQ(words("j8 d1"), "the open three h8–j8 is too slow, as White has a four at d1");
}

TEST(Reasons, AQuietMoveSaysWhatItIsFor) {
  EXPECT_EQ(words_for(evidence_of(Position(), worth(0.6, "h8"), worth(0.6, "i9"))),
            "takes the centre");
  EXPECT_EQ(words_for(evidence_of(played("h8"), worth(0.4, "i9"), worth(0.4, "h9"))),
            "denies Black the open two h8–i9");
}

TEST(Reasons, ALostGameShowsHowItGoesOn) {
  const Assessment lost = worth(0, "a1 i9 g7 j10 f6", WinMethod::kThreats);
  EXPECT_EQ(words_for(evidence_of(played("h8"), lost, worth(0.01, "h9"))),
            "Black still wins with i9 g7 j10 …");
}

TEST(Reasons, APositionalErrorTeachesOrGivesItsLine) {
  EXPECT_EQ(words_for(evidence_of(Position(), worth(0.4, "a3 h9"), worth(0.6, "h8"))),
            "White does best to answer h9");
  EXPECT_EQ(words_for(evidence_of(played("h8 g9 i8 f9 j10 g6 j11"), worth(0.2, "f7 j8 k8 j9"),
                                  worth(0.5, "j8"))),
            "hands Black the initiative, with the open three h8–j8 and the open four j8–j11 after "
            "j8 k8 j9; j8 would block the open two h8–i8");
}

TEST(Reasons, AForbiddenBlockIsNamed) {
  const Position position = set_up("g8 i8 h7 h9 c3", "d4 e5 f6", Rule::kRenju, Color::kWhite);
  const Assessment win = worth(1, "g7 a1 h8", WinMethod::kFours);
  EXPECT_EQ(words_for(evidence_of(position, worth(0.5, "a1"), win)),
            "missed a win by fours: g7; Black may not block at h8 (double-three)");
}

// Each pair is the mover's win rate before and after.
GameReview review_with(const std::vector<std::pair<double, double>>& rates) {
  GameReview review;
  for (const auto& [before, after] : rates) {
    MoveReview& move = review.moves.emplace_back();
    move.number = static_cast<int>(review.moves.size());
    move.side = kColors[(move.number + 1) % 2];
    move.win_rate_before = before;
    move.win_rate = after;
    move.was_lost = before == 0;
    move.verdict = before - after > 0.1 ? kMistake : kBest;
  }
  return review;
}

TEST(Summary, TheTurningPointIsTheLossThatLasted) {
  const GameReview review = review_with({{0.9, 0.2}, {0.8, 0.3}, {0.7, 0.1}, {0.9, 0.9}, {0.1, 0}});
  EXPECT_EQ(turning_point(review)->number, 3);
  const GameReview slide = review_with({{1, 0.6}, {0.4, 0.4}, {0.6, 0.55}, {0.45, 0.45}, {0.2, 0}});
  EXPECT_EQ(turning_point(slide)->number, 5);
  EXPECT_TRUE(turning_point_text(slide).ends_with("Black had been losing ground since move 3."));
  EXPECT_EQ(turning_point(review_with({{0.5, 0.5}, {0.5, 0.5}})), nullptr);
}

TEST(Summary, NamesTheLastChanceAndALossOffTheBoard) {
  const GameReview slide = review_with({{0.5, 0.2}, {0.8, 0.8}, {0.2, 0}});
  EXPECT_NE(turning_point_text(slide).find("The last chance went with 3. "), std::string::npos);
  GameReview lost = review_with({{1, 1}, {0, 0}});
  EXPECT_EQ(turning_point_text(lost), "White was lost from the start.");
  lost.result = Result::kBlackWins;
  EXPECT_TRUE(caveats(lost).empty());
  lost.result = Result::kWhiteWins;
  EXPECT_EQ(caveats(lost).at(0),
            "Black lost, but not on the board: the last position still gave it 100%.");
}

TEST(Summary, AccuracyLeavesOutLostPositions) {
  const GameReview review = review_with({{0.25, 0}, {1, 1}, {0, 0}, {1, 1}});
  EXPECT_EQ(side_summary(review, Color::kBlack), "accuracy 50%, 1 mistake");
  EXPECT_EQ(side_summary(review, Color::kWhite), "accuracy 100%");
}

TEST(Summary, TheGraphShowsBlacksWinRateWithinItsWidth) {
  const std::string graph = win_rate_graph(review_with({{1, 1}, {0.5, 0.5}}));
  EXPECT_TRUE(graph.starts_with("100% ┤███\n")) << graph;
  EXPECT_NE(graph.find("  0% ┤██████\n"), std::string::npos) << graph;
  const std::string wide = win_rate_graph(review_with(std::vector(300, std::pair{0.5, 0.5})), 40);
  EXPECT_LE(wide.substr(wide.rfind("move")).size(), 41);
}

}  // namespace
}  // namespace fivefold
