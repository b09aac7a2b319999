#include "capi/position.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "api/positions.h"
#include "base/error.h"
#include "capi/result.h"
#include "classic/json.h"
#include "game/notation.h"
#include "game/referee.h"

namespace fivefold::capi {
namespace {

static_assert(FIVEFOLD_MAX_POINTS == kMaxSide * kMaxSide);
static_assert(FIVEFOLD_BLACK == static_cast<int>(Stone::kBlack) &&
              FIVEFOLD_WHITE == static_cast<int>(Stone::kWhite) &&
              FIVEFOLD_WALL == static_cast<int>(Stone::kWall));

// Only such a point has a name, which the messages about it need.
Point named_point(fivefold_point given) {
  const Point point{given.x, given.y};
  if (point == kPass || Size{kMaxSide, kMaxSide}.contains(point)) return point;
  throw InputError(fmt::format("{{{}, {}}} is not a point of any board", point.x, point.y));
}

void place_stones(Position& position, const char* points, Color color) {
  for (const Point point : parse_points(points == nullptr ? "" : points)) {
    if (point == kPass) throw InputError("a pass is not a stone");
    position.require_empty(point);
    position.set(point, stone_of(color));
  }
}

void write_points(const std::vector<Point>& found, fivefold_point* points, std::size_t capacity,
                  std::size_t* count) {
  if (points == nullptr && capacity > 0) refuse_null("points");
  required(count, "count") = found.size();
  for (std::size_t i = 0; i < std::min(capacity, found.size()); ++i) {
    points[i] = {found[i].x, found[i].y};
  }
}

}  // namespace
}  // namespace fivefold::capi

using namespace fivefold;
using namespace fivefold::capi;

fivefold_status fivefold_point_parse(const char* name, fivefold_point* point) {
  return guarded([&] {
    const Point named = parse_point(required_text(name, "name"));
    required(point, "point") = {named.x, named.y};
  });
}

fivefold_status fivefold_point_name(fivefold_point point, char name[FIVEFOLD_POINT_NAME_SIZE]) {
  return guarded([&] {
    if (name == nullptr) refuse_null("name");
    name[to_string(named_point(point)).copy(name, FIVEFOLD_POINT_NAME_SIZE - 1)] = '\0';
  });
}

fivefold_status fivefold_position_new(const char* rule, int width, int height,
                                      fivefold_position** position) {
  return hand_out(position, [&] {
    return Position({width, height}, parse_rule(required_text(rule, "rule")));
  });
}

fivefold_status fivefold_position_copy(const fivefold_position* position,
                                       fivefold_position** copy) {
  return hand_out(copy, [&] { return position_of(position); });
}

void fivefold_position_free(fivefold_position* position) { delete position; }

fivefold_status fivefold_position_set_up(fivefold_position* position, const char* black,
                                         const char* white, fivefold_stone turn) {
  return guarded([&] {
    const Position& old = position_of(position);
    if (turn != FIVEFOLD_BLACK && turn != FIVEFOLD_WHITE) {
      throw CallError(FIVEFOLD_BAD_CALL, "turn must be FIVEFOLD_BLACK or FIVEFOLD_WHITE");
    }
    Position fresh(old.size(), old.rule());
    place_stones(fresh, black, Color::kBlack);
    place_stones(fresh, white, Color::kWhite);
    fresh.set_turn(turn == FIVEFOLD_BLACK ? Color::kBlack : Color::kWhite);
    static_cast<void>(judge(fresh));  // Refuses a five on both sides.
    position->value = std::move(fresh);
  });
}

fivefold_status fivefold_position_play(fivefold_position* position, const char* moves) {
  return guarded([&] {
    Position after = position_of(position);
    for (const Point move : parse_points(required_text(moves, "moves"))) play_in_game(after, move);
    position->value = std::move(after);
  });
}

fivefold_status fivefold_position_play_point(fivefold_position* position, fivefold_point move) {
  return guarded([&] { play_in_game(required(position, "position").value, named_point(move)); });
}

fivefold_status fivefold_position_undo(fivefold_position* position) {
  return guarded([&] {
    if (position_of(position).moves().empty()) throw InputError("there is no move to take back");
    position->value.undo();
  });
}

fivefold_status fivefold_position_stone(const fivefold_position* position, fivefold_point point,
                                        fivefold_stone* stone) {
  return guarded([&] {
    required(stone, "stone") =
        static_cast<fivefold_stone>(position_of(position).at({point.x, point.y}));
  });
}

fivefold_status fivefold_position_describe(const fivefold_position* position,
                                           fivefold_result** result) {
  return hand_out(result, [&] {
    Json json = to_json(position_of(position));
    json["moves"] = to_json(position->value.moves());
    return json;
  });
}

fivefold_status fivefold_legal_moves(const fivefold_position* position, fivefold_point* points,
                                     size_t capacity, size_t* count) {
  return guarded([&] {
    const Position& board = position_of(position);
    std::vector<Point> legal;
    if (!judge(board).result) legal = board.size().points();
    std::erase_if(legal, [&](Point point) { return !is_legal(board, point); });
    write_points(legal, points, capacity, count);
  });
}

fivefold_status fivefold_forbidden_moves(const fivefold_position* position, fivefold_point* points,
                                         size_t capacity, size_t* count) {
  return guarded([&] {
    std::vector<Point> forbidden;
    for (const ForbiddenPoint& foul : forbidden_points(position_of(position))) {
      forbidden.push_back(foul.point);
    }
    write_points(forbidden, points, capacity, count);
  });
}

fivefold_status fivefold_judge(const fivefold_position* position, fivefold_result** result) {
  return hand_out(result, [&] { return api::ruling_json(position_of(position)); });
}

fivefold_status fivefold_threats(const fivefold_position* position, const fivefold_point* explained,
                                 fivefold_result** result) {
  return hand_out(result, [&] {
    classic::ThreatsQuery query;
    if (explained != nullptr) query.explained = named_point(*explained);
    return classic::threats_json(position_of(position), query);
  });
}
