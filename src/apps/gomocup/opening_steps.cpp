#include "gomocup/opening_steps.h"

#include <fmt/core.h>

#include <algorithm>
#include "base/error.h"
#include "common/arguments.h"
#include "gomocup/boards.h"

namespace fivefold {
namespace {

using enum Action::Kind;

class Dialogue {
 public:
  Dialogue(Game game, std::string_view name, Engine& engine, Level level, const Limits& limits)
      : game_(std::move(game)), name_(name), engine_(engine), level_(level), limits_(limits) {}

  [[nodiscard]] Game& game() { return game_; }
  [[nodiscard]] StepAnswer answer() const { return {lines_, game_.position()}; }

  // If another decision follows, this one leaves it half of the time.
  Actions decide(bool is_last = true) {
    Actions actions =
        engine_.choose_actions(game_, level_, is_last ? limits_ : half_of(limits_)).best();
    for (const Action& action : actions) game_.act(action);
    return actions;
  }

  void say(std::string_view words) { lines_.push_back(fmt::format("MESSAGE {} {}", name_, words)); }
  void say(std::string_view word, Point point, std::string_view more = "") {
    say(fmt::format("{} {} {}{}", word, point.x, point.y, more));
  }

  void lay_stones(std::size_t first_number) {
    for (const Action& stone : decide())
      say(fmt::format("MOVE{}", first_number++), stone.points.front());
  }

 private:
  Game game_;
  std::string_view name_;
  Engine& engine_;
  Level level_;
  const Limits& limits_;
  std::vector<std::string> lines_;
};

void require_stones(const Request& request, std::size_t found, std::size_t wanted) {
  if (found != wanted)
    throw InputError(fmt::format("step {} needs {} stones, not {}", request.step, wanted, found));
}

void take_swap2_step(const Request& request, Dialogue& dialogue) {
  if (request.step == 1) return dialogue.lay_stones(1);
  const Seat own = dialogue.game().actor();
  if (dialogue.decide(request.step == 3).front().kind == kExtend) return dialogue.lay_stones(4);
  dialogue.say(fmt::format("SWAP{} {}", request.step - 1,
                           dialogue.game().color_of(own) == Color::kBlack ? "YES" : "NO"));
}

// Who holds which colour changes no choice, so the steps that came before all count as `keep`.
void replay_soosyrv(const Request& request, Game& game) {
  const std::size_t stones = request.step == 1 ? 0 : request.step <= 3 ? 3 : 4;
  const bool has_offers = request.step == 6 && request.list.size() > stones;
  require_stones(request, has_offers ? stones : request.list.size(),
                 request.step == 6 && !has_offers ? 5 : stones);
  Action offer{kOffer};
  for (const ListedPoint& item : request.list) {
    require_on_board(game.position().size(), item.point);
    game.position().moves().size() < stones ? game.play(item.point)
                                            : offer.points.push_back(item.point);
  }
  if (request.step >= 4) {
    const std::int64_t count =
        has_offers ? std::ssize(offer.points) : parse_integer(request.value).value_or(0);
    game.act({kDeclare,
              {},
              static_cast<int>(std::clamp<std::int64_t>(count, 0, game.most_declared() + 1))});
  }
  if (request.step == 3 || request.step >= 5) game.act({kKeep});
  if (has_offers) game.act(offer);
}

void take_soosyrv_step(const Request& request, Dialogue& dialogue) {
  replay_soosyrv(request, dialogue.game());
  if (request.step == 1) return dialogue.lay_stones(1);
  const Action action = dialogue.decide(request.step != 3).front();
  if (action.kind == kSwap || action.kind == kKeep) {
    return dialogue.say(
        fmt::format("SWAP{} {}", request.step / 2, action.kind == kSwap ? "YES" : "NO"));
  }
  if (action.kind == kPick) return dialogue.say("MOVE5C", action.points.front());
  if (action.kind == kPlace) {
    return dialogue.say("MOVE4", action.points.front(),
                        fmt::format(" {}", dialogue.decide().front().count));
  }
  dialogue.say("MOVE5 REFRESH");
  for (const Point offer : action.points) dialogue.say("MOVE5", offer);
  dialogue.say("MOVE5 DONE");
}

}  // namespace

StepAnswer answer_opening_step(const Request& request, const Position& board, Engine& engine,
                               Level level, const Limits& limits) {
  const Position empty(board.size(), board.rule());
  if (request.verb == Verb::kYxSoosorvStep) {
    Dialogue dialogue(Game(empty, kSoosyrv8Opening), "SOOSORV", engine, level, limits);
    take_soosyrv_step(request, dialogue);
    return dialogue.answer();
  }
  if (request.step > 1)
    require_stones(request, board.size().area() - board.count(Stone::kEmpty), 2 * request.step - 1);
  Dialogue dialogue(Game::in_swap2(request.step == 1 ? empty : board), "SWAP2", engine, level,
                    limits);
  take_swap2_step(request, dialogue);
  return dialogue.answer();
}

}  // namespace fivefold
