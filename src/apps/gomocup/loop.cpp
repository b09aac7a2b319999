#include "gomocup/loop.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <ostream>
#include <thread>
#include <utility>

#include <algorithm>
#include "gomocup/session.h"

namespace fivefold {
namespace {

bool stops_searches(const Request& request) {
  return request.error.empty() &&
         (request.verb == Verb::kYxStop || request.verb == Verb::kStart ||
          request.verb == Verb::kRectStart || request.verb == Verb::kRestart);
}

// The requests that wait their turn. A stop reaches every search that was asked for before it,
// begun or not, and none after it.
class Inbox {
 public:
  [[nodiscard]] const Signals& signals() const { return signals_; }

  void push(Request request) {
    const std::lock_guard lock(mutex_);
    if (stops_searches(request) && (request.verb == Verb::kYxStop || !awaits_step())) stop_all();
    if (is_idle_) signals_.stop = true;  // Ends pondering.
    waiting_.push_back(std::move(request));
    changed_.notify_one();
  }

  void close() {
    const std::lock_guard lock(mutex_);
    signals_.ending = true;
    stop_all();
    changed_.notify_one();
  }

  // If nothing waits, arranges for the next request to raise the stop signal, and returns true.
  bool go_idle() {
    const std::lock_guard lock(mutex_);
    is_on_step_ = false;
    is_idle_ = waiting_.empty() && !signals_.ending;
    if (is_idle_) signals_.stop = false;
    return is_idle_;
  }

  // Nothing once the inbox is closed and empty.
  std::optional<Request> pop() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return !waiting_.empty() || signals_.ending; });
    if (waiting_.empty()) return std::nullopt;
    is_idle_ = false;
    signals_.stop = stopped_count_ > 0;
    if (stopped_count_ > 0) --stopped_count_;
    Request request = std::move(waiting_.front());
    waiting_.pop_front();
    is_on_step_ = request.is_opening_step();
    return request;
  }

 private:
  // Yixin-Board starts a new board while it waits for the answer to an opening's step.
  [[nodiscard]] bool awaits_step() const {
    return is_on_step_ || std::ranges::any_of(waiting_, &Request::is_opening_step);
  }

  void stop_all() {
    signals_.stop = true;
    stopped_count_ = waiting_.size();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Request> waiting_;
  std::size_t stopped_count_ = 0;  // Of those at the front.
  bool is_idle_ = false;
  bool is_on_step_ = false;
  Signals signals_;
};

void work(Session& session, Inbox& inbox) {
  while (const std::optional<Request> request = inbox.pop()) {
    // What was typed into the book during a search is not lost with it.
    if (!session.has_abandoned_search() || request->is_about_book()) session.handle(*request);
    if (inbox.go_idle()) session.ponder();
  }
}

}  // namespace

void speak_protocol(Engine& engine, Level level, std::istream& input, std::ostream& output,
                    const std::optional<std::string>& book) {
  Inbox inbox;
  Session session(engine, level, inbox.signals(), [&](std::string_view line) {
    if (!session.has_abandoned_search()) output << line << '\n' << std::flush;
  });
  if (book) session.open_book(*book);
  std::thread worker([&] { work(session, inbox); });

  RequestReader reader;
  while (const std::optional<std::string> line = read_line(input)) {
    std::optional<Request> request = reader.take(*line);
    if (request && request->verb == Verb::kEnd) break;
    if (request) inbox.push(std::move(*request));
  }
  inbox.close();
  worker.join();
}

}  // namespace fivefold
