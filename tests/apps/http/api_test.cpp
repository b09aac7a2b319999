#include <gmock/gmock.h>

#include <set>

#include "apps/http/served.h"
#include "base/files.h"
#include "game/json.h"
#include "game/renju_opening.h"
#include "support/positions.h"

namespace fivefold::http {
namespace {

using testing::HasSubstr;

class Routes : public testing::Test {
 protected:
  Answer post(const std::string& path, const std::string& body) {
    return ask(api_, {"POST", "/api/" + path, body});
  }
  Answer get(const std::string& path) { return ask(api_, {"GET", "/api/" + path}); }
  Json imported(const std::string& text) { return post("import", text).body["game"]; }
  Answer save(const std::string& id, const Json& game, const Json& revision = nullptr) {
    return ask(api_,
               {"PUT", "/api/games/" + id, Json{{"game", game}, {"revision", revision}}.dump()});
  }

  Scratch scratch_;
  std::filesystem::path folder_ = scratch_.settings.data_folder / "games";
  Site api_{scratch_.settings};
};

constexpr const char* kRichGame =
    "(;GM[4]SZ[15]RU[renju]OPENING[2]PB[<b>黑</b>]RE[W+]AB[aa]PL[W]XY[kept];W[hh]C[a \\] "
    "b]TR[bb]LB[cc:A]"
    "(;B[ii];W[])(;B[jj]))";

TEST_F(Routes, ADeletedGameComesBackAsItWas) {
  const Json revision = save("one", imported(kRichGame)).body["revision"];
  const std::string name = R"({"name": "one"})";
  EXPECT_EQ(post("games/revision", name).body["revision"], revision);
  ask(api_, {"DELETE", "/api/games/one"});
  EXPECT_EQ(post("games/revision", name).body["revision"], nullptr);
  EXPECT_EQ(get("games").body["total"], 0);
  EXPECT_EQ(post("games/restore", name).status, 200);
  EXPECT_EQ(get("games/one").body["revision"], revision);

  ask(api_, {"DELETE", "/api/games/one"});
  save("one", imported("h8"));
  EXPECT_EQ(post("games/restore", name).status, 409);
  EXPECT_EQ(post("games/restore", R"({"name": "two"})").status, 404);
}

TEST_F(Routes, TheListDoesNotWaitForOtherRecords) {
  save("one", imported(kRichGame));
  const std::lock_guard busy(api_.service.record_work);
  const Json listed = get("games").body["games"][0];
  EXPECT_EQ(listed["moves"], Json({"h8", "i7", "pass"}));
  EXPECT_EQ(listed["tree_moves"], 4);
}

TEST_F(Routes, JudgeGivesTheShapesOfAFoul) {
  const Json verdict =
      post("judge", R"({"position": {"rule": "renju", "black": "g8 i8 h7 h9"}})").body;
  EXPECT_EQ(verdict["forbidden"]["h8"], "double-three");
  EXPECT_EQ(verdict["shapes"]["h8"].dump(), R"([["g8","h8","i8"],["h7","h8","h9"]])");
}

TEST(RenjuOpenings, EveryThirdMoveHasOneOf26NamesInEveryOrientation) {
  std::set<std::string_view> names;
  for (const char* start : {"h8 h9", "h8 i9"}) {
    for (const Point offset : Size{5, 5}.points()) {
      Position position = played(start, Rule::kRenju);
      if (!position.is_empty(offset + Point{5, 5})) continue;
      position.play(offset + Point{5, 5});
      const std::string_view name = renju_opening(position).value().name;
      names.insert(name);
      for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
        EXPECT_EQ(renju_opening(transformed(position, symmetry)).value().name, name);
      }
    }
  }
  EXPECT_EQ(names.size(), 26);
  EXPECT_EQ(renju_opening(played("h8 h9 i9", Rule::kRenju))->code, "D4");
  EXPECT_EQ(renju_opening(played("h8 i9 i7 a1", Rule::kRenju))->name, "Hogetsu");
  EXPECT_FALSE(renju_opening(played("h8 h9 i9")));
  EXPECT_FALSE(renju_opening(played("h8 h9 k9", Rule::kRenju)));
}

TEST_F(Routes, AnalysisStreamsItsIterations) {
  const Answer answer =
      post("analyze", R"({"position": {"moves": "h8 i9"}, "nodes": 3000, "time": 99, "lines": 2})");
  EXPECT_GT(answer.progress.size(), 1);
  EXPECT_EQ(answer.body["lines"].size(), 2);
}

TEST_F(Routes, AnalysisProvesAForcedWin) {
  const Answer answer =
      post("analyze", R"({"position": {"moves": "h8 a1 i8 a5 j8 a9"}, "nodes": 500})");
  EXPECT_EQ(answer.body["lines"][0]["proved"], true);
}

TEST_F(Routes, ADepthAloneEndsASearchAndFreshRepeatsIt) {
  const auto nodes = [&](const std::string& more) {
    const Json body =
        post("analyze", R"({"position": {"moves": "h8 i9"}, "depth": 6)" + more + "}").body;
    EXPECT_EQ(body["depth"], 6);
    return body["nodes"];
  };
  const Json first = nodes("");
  EXPECT_NE(nodes(""), first);
  EXPECT_EQ(nodes(R"(, "fresh": true)"), first);
}

TEST_F(Routes, ReasonsAreWordedInEitherLanguage) {
  const auto text = [&](const std::string& language) {
    return post("reasons", R"({"side": "white", "reasons": [{"kind": "leaves", "formations":
        [{"kind": "open-three", "stones": "g8 h8 i8"}]}], "language": ")" +
                               language + "\"}")
        .body["text"];
  };
  EXPECT_EQ(text("en"), "leaves the open three g8–i8 unanswered");
  EXPECT_EQ(text("zh"), "没有防守活三（g8–i8）。");
}

TEST_F(Routes, EveryKindOfPlayerBlocksAFour) {
  for (const std::string level : {"1", "10", "classic"}) {
    const Json request = {{"position", {{"black", "a1 b1 c1 d1"}, {"turn", "white"}}},
                          {"level", level}};
    EXPECT_EQ(post("move", request.dump()).body["move"], "e1") << level;
  }
}

TEST_F(Routes, Swap2OpensWithThreeStones) {
  EXPECT_EQ(post("swap2", R"({"position": {}, "nodes": 2000})").body["moves"].size(), 3);
}

TEST_F(Routes, BalanceGivesAsManyMovesAsAskedFor) {
  const Answer answer =
      post("balance", R"({"position": {"moves": "h8"}, "count": 2, "nodes": 2000})");
  EXPECT_EQ(answer.body["moves"].size(), 2);
}

TEST_F(Routes, AnOpenThreeHasTwoDefences) {
  const Answer answer = post("defences", R"({"position": {"black": "g8 h8 i8", "turn": "white"}})");
  EXPECT_EQ(answer.body["defences"].dump(), R"(["f8","j8"])");
}

TEST_F(Routes, ThePolicySumsToOne) {
  const Json policy = post("policy", R"({"position": {"moves": "h8 i9"}})").body["policy"];
  double total = 0;
  for (const Json& share : policy) total += share.get<double>();
  EXPECT_EQ(policy.size(), 223);
  EXPECT_NEAR(total, 1, 1e-9);
}

TEST_F(Routes, AProofAnswersEveryFirstDefenceAndWins) {
  const Json solution =
      post("solve", R"({"position": {"black": "g8 h8 i9 i10"}, "mode": "vct", "time": 99})").body;
  const Proof proof = read_proof(solution["proof"].get<std::string>());
  for (const char* defence : {"a1", "f8", "j8", "i11", "i7"}) {
    Position position = proof.position;
    Point reply = parse_point(defence);
    while (true) {
      const Json request = {{"proof", solution["proof"]}, {"moves", to_json(position.moves())}};
      position.play(
          parse_point(post("proof/answer", request.dump()).body["move"].get<std::string>()));
      if (judge(position).result) break;
      position.play(position.is_empty(reply) ? reply : position.points_with(Stone::kEmpty).back());
    }
    EXPECT_EQ(judge(position).result, Result::kBlackWins) << defence;
  }
}

TEST_F(Routes, AReviewReportsEachMove) {
  const Json request = {{"game", imported("h8 a1 i8 a2 j8 a4 k8 a5 l8")}, {"time", 0.2}};
  const Answer answer = post("review", request.dump());
  EXPECT_EQ(answer.progress.size(), 9);
  EXPECT_EQ(answer.body["moves"][8]["forced"], "five");
}

TEST_F(Routes, TheStarterPuzzlesEndInAFive) {
  const Json puzzles = get("puzzles").body["puzzles"];
  EXPECT_GE(puzzles.size(), 50);
  for (Json puzzle : puzzles) {
    puzzle["position"]["moves"] = puzzle["line"];
    EXPECT_EQ(post("judge", puzzle.dump()).body["result"], puzzle["position"]["turn"]);
  }
}

TEST_F(Routes, PuzzlesComeFromSavedGames) {
  save("mine", imported("(;GM[4]SZ[15]AB[gh][hh][ig][if]PL[B])"));
  EXPECT_EQ(post("puzzles", "{}").body["puzzles"][0]["source"], "mine");
}

TEST_F(Routes, ASavedGameComesBackWhole) {
  const Json game = imported(kRichGame);
  EXPECT_EQ(game["nodes"][1]["comment"], "a ] b");
  EXPECT_EQ(game["opening_moves"], 2);
  EXPECT_EQ(save("对局", game).status, 200);
  EXPECT_EQ(nlohmann::json(get("games/对局").body["game"]), nlohmann::json(game));
  EXPECT_EQ(get("games").body["games"][0]["black"], "<b>黑</b>");
  EXPECT_EQ(ask(api_, {"DELETE", "/api/games/对局"}).status, 200);
  EXPECT_EQ(get("games").body["total"], 0);
}

TEST_F(Routes, AStaleSaveIsRefusedAndARepeatedOneIsNot) {
  const Json first = save("a", imported("h8")).body["revision"];
  const Answer second = save("a", imported("h8 i9"), first);
  EXPECT_EQ(save("a", imported("h8 i9"), first).body, second.body);
  EXPECT_EQ(save("a", imported("h8 g7"), first).status, 409);
  EXPECT_EQ(save("a", imported("h8 g7")).status, 409);
  EXPECT_EQ(get("games/a").body["game"]["nodes"][2]["move"], "i9");
}

TEST_F(Routes, ADamagedFileIsListedAndACollectionIsNeverOverwritten) {
  std::filesystem::create_directories(folder_);
  write_file(folder_ / "bad.sgf", "nonsense");
  EXPECT_TRUE(get("games").body["games"][0].contains("error"));
  write_file(folder_ / "two.sgf", "(;GM[4];B[hh])(;GM[4];B[aa])");
  EXPECT_EQ(save("two", imported("h8 i9"), get("games/two").body["revision"]).status, 409);
}

TEST_F(Routes, NothingOutsideTheFolderIsReached) {
  std::filesystem::create_directories(folder_);
  const std::filesystem::path outside = scratch_.settings.data_folder / "outside.sgf";
  write_file(outside, "(;GM[4];B[hh])");
  std::filesystem::create_symlink(outside, folder_ / "link.sgf");
  EXPECT_EQ(get("games/../outside").status, 400);
  EXPECT_EQ(save("..\\outside", imported("a1")).status, 400);
  EXPECT_EQ(get("games/link").status, 404);
  EXPECT_EQ(save("link", imported("a1")).status, 409);
  EXPECT_EQ(read_file(outside), "(;GM[4];B[hh])");
}

TEST_F(Routes, ExportNamesWhatAFormatLoses) {
  const Json request = {{"game", imported(kRichGame)}, {"format", "txt"}};
  Response response = respond(api_, {"POST", "/api/export", request.dump()});
  EXPECT_THAT(response.headers["Fivefold-Losses"], HasSubstr("variations"));
}

TEST_F(Routes, BadRequestsNameTheCause) {
  const std::array<std::array<std::string, 3>, 11> cases{{
      {"judge", "{", "not JSON"},
      {"judge", "{}", "'position' must be given"},
      {"judge", R"({"position": {"moves": ["h8", "h8"]}})", "h8"},
      {"judge", R"({"position": {"size": "99"}})", "99"},
      {"judge", std::string(20'000, '['), "JSON values"},
      {"analyze", R"({"position": {}, "lines": "two"})", "'lines' must be a number"},
      {"analyze", R"({"position": {"size": "30"}})", "30x30"},
      {"move", R"({"position": {"black": "a1 a2 a3 a4 a5"}})", "the game is over"},
      {"review", R"({"game": {"nodes": [{}]}})", "no move"},
      {"export", R"({"game": {"nodes": [{}, {"parent": 5}]}})", "'parent'"},
      {"import", "\x01\x02\x03", "the record"},
  }};
  for (const auto& [path, body, cause] : cases) {
    const Answer answer = post(path, body);
    EXPECT_EQ(answer.status, 400) << body;
    EXPECT_THAT(answer.error(), HasSubstr(cause));
  }
  EXPECT_EQ(get("nothing").status, 404);
  EXPECT_EQ(get("judge").status, 405);
}

}  // namespace
}  // namespace fivefold::http
