#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "lab/match/player.h"

namespace fivefold::lab {

struct ProtocolEngine {
  std::vector<std::string> command;         // The program and its arguments.
  double start_seconds = 20;                // To answer START.
  double late_seconds = 1.5;                // Past its time for a move, it is taken to hang.
  const std::atomic<bool>* stop = nullptr;  // Ends any wait, with a Forfeit.
};

// Runs a Gomocup-protocol engine on one thread and with the tournament's memory. The process serves
// game after game, and is replaced after a forfeit. Throws InputError if it cannot be started.
[[nodiscard]] std::unique_ptr<Player> make_protocol_player(ProtocolEngine engine);

}  // namespace fivefold::lab
