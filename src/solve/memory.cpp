#include "solve/memory.h"

#include <utility>

namespace fivefold::solve {

// What these shares leave over is for collect(), which holds two stores and a map between them.
void Memory::reset(std::size_t max_bytes) {
  table.reset(max_bytes / 2);
  strategies = std::make_unique<StrategyStore>();
  strategy_bytes_ = max_bytes / 8;
  vcf_failures.reset(max_bytes / 16);
  checked_strategies.reset(max_bytes / 32);
}

void Memory::share() {
  vcf_failures.share();
  checked_strategies.share();
}

void Memory::collect() {
  do {
    const std::unique_ptr<StrategyStore> old =
        std::exchange(strategies, std::make_unique<StrategyStore>());
    StrategyStore::Copies copies;
    table.thin_out([&](const Strategy* strategy) { return strategies->copy(strategy, copies); });
  } while (strategies->bytes() > strategy_bytes_ * 3 / 4);
}

}  // namespace fivefold::solve
