#pragma once

#include <string_view>

#include "eval/model.h"
#include "lab/match/player.h"
#include "search/tunables.h"

namespace fivefold::lab {

// This program's own search as a player.
struct SearchSettings {
  std::shared_ptr<const Model> model = default_model();
  Tunables tunables;
  int threads = 1;
  bool chooses_at_random = false;  // In an opening: "choices=random".
};

// "default", or a list such as "net=new.net,threads=2,vcf_fours=10". Throws InputError.
[[nodiscard]] SearchSettings parse_search_settings(std::string_view text);

[[nodiscard]] std::unique_ptr<Player> make_search_player(const SearchSettings& settings);

}  // namespace fivefold::lab
