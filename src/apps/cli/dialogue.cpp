#include "cli/dialogue.h"

#include <fmt/core.h>

#include <istream>

#include <algorithm>
#include "base/error.h"
#include "common/drawing.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "common/position_options.h"
#include "game/notation.h"
#include "game/renju_opening.h"

namespace fivefold {
namespace {

using enum Action::Kind;

std::string opening_question(const Game& game) {
  if (game.may(kExtend)) return "Take 'black' or 'white', or add two stones (white, black)";
  if (game.may(kKeep) && game.may(kOffer)) {
    return fmt::format("Take 'black' or 'white', or type {} fifth moves to offer",
                       game.offer_count());
  }
  if (game.may(kKeep)) return "Take 'black' or 'white'";
  if (game.stones_due() == 3 && game.step()->square.side == 0) {
    return "Place three stones (black, white, black), as in h8 i9 g10";
  }
  return "You must " + game.task_text();
}

// Colours, a bare number and bare points are taken for what they can only mean now.
Actions actions_in_answer(const Game& game, const std::string& answer) {
  const std::string word = lower_case(answer);
  if (game.may(kKeep) && (word == "black" || word == "white")) {
    return {{parse_color(word) == game.step()->holder ? kKeep : kSwap}};
  }
  if (game.may(kDeclare) && parse_integer(word)) return parse_actions("declare:" + word);

  Actions actions = parse_actions(with_opening_spelt_out(answer, game.position().size()));
  if (actions.empty() || std::ranges::count(actions, kPlace, &Action::kind) < std::ssize(actions))
    return actions;
  if (game.may(kPick) && actions.size() == 1) return {{kPick, actions.front().points}};
  if (game.may(kOffer) && (actions.size() > 1 || !game.may(kKeep)))
    return {{kOffer, parse_points(answer)}};
  const int due = game.may(kExtend) ? 2 : game.stones_due();
  if (game.rule() == kSwap2Opening && due > 1 && std::ssize(actions) != due)
    throw InputError(fmt::format("this step takes {} stones, not {}", due, actions.size()));
  if (game.may(kExtend)) actions.insert(actions.begin(), {kExtend});
  return actions;
}

Game after_answer(Game game, const std::string& answer) {
  const Seat person = game.actor();
  for (const Action& action : actions_in_answer(game, answer)) {
    if (game.actor() != person)
      throw InputError(fmt::format("your turn ends before {}", to_string(action)));
    game.act(action);
  }
  return game;
}

// False if they quit.
bool ask_person(Game& game, const OpeningPlayer& player, const Console& console) {
  console.print("\n" + draw_board(game.position(), console.color, opening_marks(game)) + "\n");
  console.print_line(fmt::format("You hold {} for now.", side_name(game.color_of(game.actor()))));
  while (const auto answer = ask(console, opening_question(game))) {
    try {
      if (lower_case(*answer) == "hint") {
        const Advice advice =
            api::advise({player.engine, api::kCommandLine}, game, std::nullopt, player.budget);
        console.print_line(fmt::format("Hint: {} ({} for you).", to_string(advice.best()),
                                       score_text(advice.turns.front().score)));
        continue;
      }
      game = after_answer(game, *answer);
      return true;
    } catch (const InputError& error) {
      console.print_line(printable(error.what()));
    }
  }
  return false;
}

std::string deed_text(const Game& before, const Actions& actions) {
  const Action& action = actions.front();
  switch (action.kind) {
    case kPlace:
      return "places " + to_string(actions);
    case kExtend:
      return "adds two stones";
    case kDeclare:
      return fmt::format("declares {} fifth moves", action.count);
    case kOffer:
      return "offers " + to_string(action.points);
    case kPick:
      return "picks " + to_string(action.points);
    default:
      return "takes " + side_name(before.after(action).color_of(before.actor()));
  }
}

void ask_engine(Game& game, const OpeningPlayer& player, const Console& console) {
  const Interrupt interrupt;
  const Advice advice = api::advise({player.engine, api::kCommandLine, interrupt.flag()}, game,
                                    player.level, player.budget);
  console.print_line(fmt::format("fivefold {}.", deed_text(game, advice.best())));
  for (const Action& action : advice.best()) game.act(action);
}

}  // namespace

std::optional<std::string> ask(const Console& console, std::string_view prompt) {
  constexpr std::string_view kSpaces = " \t\r";
  console.print(fmt::format("{}> ", prompt));
  std::string line;
  const bool has_line = static_cast<bool>(std::getline(console.in, line));
  line.erase(0, line.find_first_not_of(kSpaces));
  line.erase(line.find_last_not_of(kSpaces) + 1);
  // Only a terminal echoes what is typed.
  if (!has_line || !console.in_is_terminal) console.print_line(printable(line));
  const std::string word = lower_case(line);
  if (!has_line || word == "quit" || word == "exit" || word == "q") return std::nullopt;
  return line;
}

bool settle_opening(Game& game, Seat person, const OpeningPlayer& player, const Console& console) {
  while (game.is_in_opening()) {
    if (game.actor() != person) {
      ask_engine(game, player, console);
    } else if (!ask_person(game, player, console)) {
      return false;
    }
  }
  return true;
}

}  // namespace fivefold
