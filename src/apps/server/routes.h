#pragma once

#include <string_view>

#include "server/api.h"

// One function for each route of docs/http-api.md.
namespace fivefold::server {

inline constexpr std::string_view kGamePath = "/api/games/";

// position_routes.cpp
Response post_judge(Api& api, const Request& request);
Response post_threats(Api& api, const Request& request);
Response post_policy(Api& api, const Request& request);
Response post_proof_answer(Api& api, const Request& request);

// search_routes.cpp
Response post_analyze(Api& api, const Request& request);
Response post_move(Api& api, const Request& request);
Response post_swap2(Api& api, const Request& request);
Response post_solve(Api& api, const Request& request);
Response post_defences(Api& api, const Request& request);
Response post_balance(Api& api, const Request& request);
Response post_review(Api& api, const Request& request);
Response post_puzzles(Api& api, const Request& request);

// record_routes.cpp
Response get_games(Api& api, const Request& request);
Response get_game(Api& api, const Request& request);
Response put_game(Api& api, const Request& request);
Response delete_game(Api& api, const Request& request);
Response post_import(Api& api, const Request& request);
Response post_export(Api& api, const Request& request);
Response get_puzzles(Api& api, const Request& request);

}  // namespace fivefold::server
