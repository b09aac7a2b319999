#pragma once

#include "api/operations.h"
#include "record/record.h"

// The functions of the table in operations.cpp.
namespace fivefold::api {

// position_handlers.cpp
Json answer_info(Service& service, const Fields& request);
Json answer_judge(Service& service, const Fields& request);
Json answer_threats(Service& service, const Fields& request);
Json answer_policy(Service& service, const Fields& request);
Json answer_proof(Service& service, const Fields& request);
Json answer_reasons(Service& service, const Fields& request);

// search_handlers.cpp
Job plan_analyze(Service& service, const Fields& request);
Job plan_move(Service& service, const Fields& request);
Job plan_advise(Service& service, const Fields& request);
Job plan_swap2(Service& service, const Fields& request);
Job plan_balance(Service& service, const Fields& request);
Job plan_solve(Service& service, const Fields& request);
Job plan_defences(Service& service, const Fields& request);
Job plan_solutions(Service& service, const Fields& request);
Job plan_verify(Service& service, const Fields& request);
Job plan_review(Service& service, const Fields& request);
Job plan_puzzles(Service& service, const Fields& request);
Job plan_benchmark(Service& service, const Fields& request);

// record_handlers.cpp
Json answer_starter_puzzles(Service& service, const Fields& request);
Json answer_import(Service& service, const Fields& request);
Json answer_export(Service& service, const Fields& request);
Json list_games(Service& service, const Fields& request);
Json load_game(Service& service, const Fields& request);
Json save_game(Service& service, const Fields& request);
Json delete_game(Service& service, const Fields& request);
Json restore_game(Service& service, const Fields& request);
Json export_games(Service& service, const Fields& request);
Json tell_revision(Service& service, const Fields& request);

// book_handlers.cpp
Json add_to_book(Service& service, const Fields& request);
Json add_saved_games(Service& service, const Fields& request);
Json show_book(Service& service, const Fields& request);
Json list_book_games(Service& service, const Fields& request);
Json load_book_game(Service& service, const Fields& request);
Json comment_in_book(Service& service, const Fields& request);
Json report_on_player(Service& service, const Fields& request);
Json export_from_book(Service& service, const Fields& request);
Job plan_growth(Service& service, const Fields& request);
Job plan_proving(Service& service, const Fields& request);

// What they share.
[[nodiscard]] Budget budget_in(const Fields& request);
// {"text" or "bytes", "losses"}
[[nodiscard]] Json written_json(const WrittenRecord& written, bool is_binary);

// The largest count that every JSON reader keeps exact.
inline constexpr std::int64_t kLargestCount = std::int64_t{1} << 53;

}  // namespace fivefold::api
