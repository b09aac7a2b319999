#include <cmath>
#include <cstring>
#include <functional>
#include <future>
#include <vector>

#include "handles.h"

namespace fivefold::capi_test {
namespace {

constexpr const char* kOpening = "h8 i9 j8";
constexpr const char* kBlackHasTwoTwos = "h8 a1 i8 a5 j9 a9 j10 a13";

using Listener = std::function<void(const fivefold_result*)>;

fivefold_limits reporting_to(Listener& listener, fivefold_limits limits) {
  limits.user_data = &listener;
  limits.on_progress = [](const fivefold_result* progress, void* data) {
    (*static_cast<Listener*>(data))(progress);
  };
  return limits;
}

TEST(CEngine, AnalyzesAndReportsEachDepth) {
  std::vector<double> depths;
  Listener listener = [&](const fivefold_result* progress) {
    check(fivefold_result_number(progress, "/depth", &depths.emplace_back()));
  };
  fivefold_limits limits = reporting_to(listener, within_nodes(0));
  limits.depth = 3;
  limits.lines = 2;
  const Answer analysis =
      ask(fivefold_analyze, small_engine().get(), game("a1 o15").get(), &limits);
  EXPECT_EQ(count(analysis, "/lines"), 2);
  EXPECT_EQ(number(analysis, "/depth"), 3);
  EXPECT_EQ(depths, std::vector<double>({1, 2, 3}));
}

TEST(CEngine, EveryLevelCompletesItsFive) {
  const auto engine = small_engine();
  const auto position = game("h8 g8 i8 a1 j8 a2 k8 a3");
  for (const int level : {FIVEFOLD_LEVEL_CLASSIC, 1, 5, 10}) {
    fivefold_point move{};
    check(fivefold_choose_move(engine.get(), position.get(), level, nullptr, &move));
    EXPECT_EQ(name_of(move), "l8") << level;
  }
  fivefold_point move{};
  EXPECT_EQ(fivefold_choose_move(engine.get(), position.get(), 0, nullptr, &move),
            FIVEFOLD_BAD_INPUT);
  check(fivefold_position_play(position.get(), "l8"));
  EXPECT_EQ(failure(fivefold_choose_move(engine.get(), position.get(), 10, nullptr, &move)),
            "1: the game is over");
}

TEST(CEngine, AnotherThreadStopsAnEndlessSearch) {
  const auto engine = small_engine(2);
  const auto position = game("a1 o15");
  const auto stop = make<fivefold_stop>(fivefold_stop_new);
  std::promise<void> started;
  bool has_started = false;
  Listener listener = [&](const fivefold_result*) {
    if (!std::exchange(has_started, true)) started.set_value();
  };
  fivefold_limits limits = reporting_to(listener, within_nodes(0));
  limits.stop = stop.get();
  auto search = std::async(std::launch::async, [&] {
    return ask(fivefold_analyze, engine.get(), position.get(), &limits);
  });
  started.get_future().wait();
  EXPECT_EQ(failure(fivefold_engine_clear(engine.get())), "4: the engine is in another call");
  fivefold_stop_raise(stop.get());
  EXPECT_EQ(count(search.get(), "/lines"), 1);

  // The flag stays up, so a stop that comes before its search is not lost.
  EXPECT_EQ(text(ask(fivefold_solve, engine.get(), position.get(), "full", &limits), "/result"),
            "unknown");
  fivefold_stop_lower(stop.get());
  limits.depth = 4;
  EXPECT_EQ(number(ask(fivefold_analyze, engine.get(), position.get(), &limits), "/depth"), 4);
}

// Under the tsan preset, this also shows that they touch no common state.
TEST(CEngine, TwoEnginesInTwoThreadsAnswerAsTheyDoAlone) {
  const auto work = [](const char* rule) {
    const auto engine = small_engine();
    const fivefold_limits limits = within_nodes(20'000);
    const Answer analysis =
        ask(fivefold_analyze, engine.get(), game(kOpening, rule).get(), &limits);
    const Answer solution =
        ask(fivefold_solve, engine.get(), game(kBlackHasTwoTwos, rule).get(), "vct", &limits);
    return text(analysis, "/best") + " " + std::to_string(number(analysis, "/nodes")) + " " +
           std::to_string(number(analysis, "/lines/0/score")) + " " + text(solution, "/result");
  };
  for (const auto& [one, other] : {std::pair("renju", "renju"), std::pair("freestyle", "caro")}) {
    auto first = std::async(std::launch::async, work, one);
    auto second = std::async(std::launch::async, work, other);
    first.wait();
    second.wait();
    EXPECT_EQ(first.get(), work(one));
    EXPECT_EQ(second.get(), work(other));
  }
}

TEST(CEngine, AnExceptionFromACallbackStaysInside) {
  const auto engine = small_engine(2);
  Listener listener = [](const fivefold_result*) { throw std::logic_error("from the caller"); };
  const fivefold_limits limits = reporting_to(listener, within_nodes(10'000));
  fivefold_result* result = nullptr;
  EXPECT_EQ(failure(fivefold_analyze(engine.get(), game(kOpening).get(), &limits, &result)),
            "6: from the caller");
  EXPECT_EQ(fivefold_engine_clear(engine.get()), FIVEFOLD_OK);
}

TEST(CLimits, OlderAndNewerCallersAreUnderstood) {
  const auto engine = small_engine();
  const auto position = game("a1 o15");
  fivefold_result* result = nullptr;
  struct {
    fivefold_limits limits = within_nodes(1000);
    std::uint64_t added_later = 0;
  } newer;
  newer.limits.size = sizeof newer;
  newer.limits.lines = 2;
  EXPECT_EQ(count(ask(fivefold_analyze, engine.get(), position.get(), &newer.limits), "/lines"), 2);
  newer.added_later = 1;
  EXPECT_EQ(fivefold_analyze(engine.get(), position.get(), &newer.limits, &result),
            FIVEFOLD_BAD_CALL);

  fivefold_limits older = newer.limits;
  older.size = offsetof(fivefold_limits, depth);
  EXPECT_EQ(count(ask(fivefold_analyze, engine.get(), position.get(), &older), "/lines"), 1);
  older.size = 0;
  EXPECT_EQ(failure(fivefold_analyze(engine.get(), position.get(), &older, &result)),
            "2: fivefold_limits.size is 0: set it to sizeof(fivefold_limits)");
}

TEST(CLimits, ImpossibleValuesAreRefused) {
  const auto engine = small_engine();
  fivefold_result* result = nullptr;
  for (const double seconds : {-1.0, std::nan(""), 1e300}) {
    fivefold_limits limits = within_nodes(1);
    limits.seconds = seconds;
    EXPECT_EQ(fivefold_analyze(engine.get(), game("").get(), &limits, &result), FIVEFOLD_BAD_CALL);
  }
  const auto large = make<fivefold_position>(fivefold_position_new, "standard", 30, 30);
  EXPECT_EQ(fivefold_analyze(engine.get(), large.get(), nullptr, &result), FIVEFOLD_BAD_INPUT);

  fivefold_engine_options options{};
  options.size = sizeof options;
  options.network = "no-such.net";
  fivefold_engine* other = nullptr;
  EXPECT_EQ(fivefold_engine_new(&options, &other), FIVEFOLD_BAD_INPUT);
}

TEST(CProof, WhatIsSolvedIsVerified) {
  const Answer solution =
      ask(fivefold_solve, small_engine().get(), game(kBlackHasTwoTwos).get(), "vct", nullptr);
  ASSERT_EQ(text(solution, "/result"), "win");
  std::string proof = fivefold_result_proof(solution.get());
  EXPECT_EQ(number(ask(fivefold_verify, proof.data(), proof.size(), nullptr), "/valid"), 1);
  const fivefold_limits one_step = within_nodes(1);
  EXPECT_EQ(number(ask(fivefold_verify, proof.data(), proof.size(), &one_step), "/valid"), 0);

  fivefold_result* result = nullptr;
  EXPECT_EQ(fivefold_verify(proof.data(), proof.size() / 2, nullptr, &result), FIVEFOLD_BAD_INPUT);
  proof.replace(proof.find("\"h8\""), 4, "\"o1\"");
  proof.replace(proof.find("\"j9\""), 4, "\"o9\"");
  EXPECT_EQ(number(ask(fivefold_verify, proof.data(), proof.size(), nullptr), "/valid"), 0);
}

TEST(CRecords, OpenShowAndReview) {
  const auto records =
      make<fivefold_records>(fivefold_records_open, FIVEFOLD_FIXTURES "/records/game.sgf", nullptr);
  EXPECT_EQ(text(ask(fivefold_records_show, records.get()), "/games/0/black"), "first");
  const auto after = [&](std::size_t moves) {
    return make<fivefold_position>(fivefold_records_position, records.get(), 0, moves);
  };
  EXPECT_EQ(text(ask(fivefold_judge, after(FIVEFOLD_ALL_MOVES).get()), "/result"), "black");
  EXPECT_EQ(count(ask(fivefold_position_describe, after(2).get()), "/moves"), 2);
  EXPECT_THROW(after(10), std::runtime_error);

  int reports = 0;
  Listener listener = [&](const fivefold_result*) { ++reports; };
  const fivefold_limits limits = reporting_to(listener, within_nodes(1000));
  const auto engine = small_engine();
  const Answer review = ask(fivefold_review, engine.get(), records.get(), 0, &limits);
  EXPECT_EQ(count(review, "/moves"), 9);
  EXPECT_EQ(reports, 9);
  EXPECT_EQ(number(review, "/moves/8/win_rate"), 1);
  EXPECT_THROW(ask(fivefold_review, engine.get(), records.get(), 1, &limits), std::runtime_error);
}

TEST(CRecords, OptionsOverrideTheBytes) {
  const char* sgf = "(;SZ[15]PB[\xE4\xC1];B[hh])";
  const fivefold_records_options options{sizeof options, "caro", "koi8-r", 20, 20};
  const auto records =
      make<fivefold_records>(fivefold_records_read, sgf, std::strlen(sgf), nullptr, &options);
  const Answer shown = ask(fivefold_records_show, records.get());
  EXPECT_EQ(text(shown, "/games/0/black") + text(shown, "/games/0/rule"), "Даcaro");
  EXPECT_EQ(number(shown, "/games/0/width"), 20);
  fivefold_records* none = nullptr;
  EXPECT_EQ(fivefold_records_read(nullptr, 0, nullptr, nullptr, &none), FIVEFOLD_BAD_INPUT);
}

}  // namespace
}  // namespace fivefold::capi_test
