#include "search/searcher.h"

#include <algorithm>

#include "base/bytes.h"
#include "base/files.h"
#include "base/parallel.h"
#include "search/worker.h"

namespace fivefold {
namespace {

constexpr FileKind kTableFile{"fivefold table\n", "a fivefold hash table", 2, 0};

// A shorter win, or else a deeper search that also scores better, overrules the leading thread.
bool overrules(const Analysis& helper, const Analysis& leader) {
  if (leader.lines.size() != 1 || helper.score() <= leader.score()) return false;
  return is_win(helper.score()) || (helper.depth > leader.depth && !is_loss(leader.score()));
}

}  // namespace

struct Searcher::State {
  std::shared_ptr<const Model> model;
  Tunables tunables;
  Table table;
  Claims claims;
  std::optional<Shortlists> shortlists;
  std::vector<std::unique_ptr<Worker>> workers;
  std::size_t threads = 1;
  std::size_t table_bytes = kDefaultTableBytes;
};

Searcher::Searcher(std::shared_ptr<const Model> model) : state_(std::make_unique<State>()) {
  state_->model = std::move(model);
}

Searcher::~Searcher() = default;

void Searcher::set_threads(int threads) { state_->threads = std::max(threads, 1); }

void Searcher::set_table_bytes(std::size_t bytes) { state_->table_bytes = bytes; }

void Searcher::set_tunables(const Tunables& tunables) { state_->tunables = tunables; }

void Searcher::clear() {
  state_->table.clear();
  if (state_->shortlists) state_->shortlists->clear();
  for (const std::unique_ptr<Worker>& worker : state_->workers) worker->forget();
}

double Searcher::table_usage() const { return state_->table.usage(); }

std::string Searcher::save_table() const {
  constexpr std::size_t kEntryBytes = 16;
  return seal(kTableFile,
              state_->model->name() + '\n' + state_->table.dump(kMaxFileBytes / kEntryBytes - 64));
}

void Searcher::load_table(std::string_view bytes) {
  const std::string_view body = unseal(kTableFile, bytes).body;
  const std::string heading = state_->model->name() + '\n';
  if (!body.starts_with(heading)) throw InputError("it is the table of another network");
  state_->table.resize(state_->table_bytes);
  state_->table.restore(body.substr(heading.size()));
}

Analysis Searcher::search(const Position& position, const Limits& limits,
                          const Observer& observer) {
  State& state = *state_;
  if (state.workers.size() != state.threads) state.shortlists.emplace(state.threads);
  state.workers.resize(state.threads);
  for (std::unique_ptr<Worker>& worker : state.workers) {
    if (!worker) worker = std::make_unique<Worker>(*state.model, state.table, state.tunables);
  }
  state.table.resize(state.table_bytes);
  state.table.start_search();

  SharedSearch shared{position,          limits,
                      observer,          TimeControl(limits, position.count(Stone::kEmpty)),
                      *state.shortlists, state.threads > 1 ? &state.claims : nullptr};
  std::vector<Analysis> found(state.threads);
  ThreadGroup(static_cast<int>(state.threads)).run([&](int thread) {
    try {
      found[thread] = state.workers[thread]->run(shared, thread);
    } catch (...) {
      shared.stopped = true;
      throw;
    }
    if (thread == 0) shared.stopped = true;
  });

  Analysis result = std::move(found.front());
  for (Analysis& other : std::span(found).subspan(1)) {
    if (overrules(other, result)) result = std::move(other);
  }
  result.nodes = shared.nodes;
  result.seconds = shared.time.elapsed();
  return result;
}

}  // namespace fivefold
