#include "study/review.h"

#include <algorithm>
#include <mutex>

#include "base/error.h"
#include "base/parallel.h"
#include "game/referee.h"
#include "study/examiner.h"
#include "study/turns.h"

namespace fivefold {
namespace {

// What the solver proves for the side to move.
struct Wins {
  std::optional<Assessment> plainest;
  std::optional<Assessment> with_played;
};

MoveReview review_of(const Evidence& evidence, int number) {
  MoveReview review;
  review.number = number;
  review.move = evidence.move;
  review.side = evidence.position.turn();
  review.win_rate_before = evidence.best().win_rate;
  review.win_rate = evidence.played.win_rate;
  review.forced = evidence.played.forced;
  review.was_lost = evidence.is_lost_cause();
  review.is_opening = evidence.is_opening;
  review.verdict = verdict_on(evidence);
  review.reasons = reasons_for(evidence, review.verdict);
  review.line.assign(evidence.played.line.begin() + 1, evidence.played.line.end());
  const MoveVerdict least = review.was_lost ? MoveVerdict::kInaccuracy : MoveVerdict::kGood;
  if (evidence.other && review.verdict >= least) review.better_line = evidence.other->line;
  return review;
}

class Reviewer {
 public:
  Reviewer(std::vector<Turn> turns, std::size_t opening_moves, const ReviewOptions& options)
      : turns_(std::move(turns)),
        // The last move may end the game, which no opening does.
        opening_moves_(std::min(opening_moves, turns_.size() - 1)),
        wins_(turns_.size()),
        engine_(options.model),
        solver_(options.model),
        allowance_(options.seconds.value_or(default_review_seconds(turns_.size())), options.nodes,
                   turns_.size(), options.stop),
        examiner_(engine_, solver_, allowance_) {
    engine_.set_resources({.threads = options.threads});
  }

  GameReview run(const std::function<void(const MoveReview&)>& on_move) {
    GameReview review;
    review.moves.resize(turns_.size());
    std::optional<Assessment> next;
    for (std::size_t i = turns_.size(); i-- > 0;) {
      allowance_.start_position(i + 1);
      if (!leads_on(i)) next.reset();
      const Evidence evidence = i < opening_moves_ ? gather_in_opening(i, next) : gather(i, next);
      next = evidence.best();
      review.moves[i] = review_of(evidence, static_cast<int>(i + 1));
      if (on_move) on_move(review.moves[i]);
    }
    review.was_stopped = allowance_.is_stopped();
    return review;
  }

 private:
  // False at the end, and where the record sets up stones or gives one side two moves running.
  [[nodiscard]] bool leads_on(std::size_t i) const {
    return i + 1 < turns_.size() && turns_[i].after() == turns_[i + 1].position;
  }

  const Wins& wins_at(std::size_t i) {
    if (wins_[i]) return *wins_[i];
    const auto& [position, move] = turns_[i];
    Wins& wins = wins_[i].emplace();
    wins.plainest = examiner_.find_win(position);
    if (wins.plainest && wins.plainest->line.front() == move) {
      wins.with_played = wins.plainest;
    } else if (wins.plainest && move != kPass && is_legal(position, move)) {
      wins.with_played = examiner_.find_win_with(position, move);
    }
    return wins;
  }

  // Whether the move that was played that many turns before was proved to win.
  bool follows_winning_move(std::size_t i, std::size_t back) {
    if (i < back) return false;
    for (std::size_t step = i - back; step < i; ++step) {
      if (!leads_on(step)) return false;
    }
    return wins_at(i - back).with_played.has_value();
  }

  // What follows in an opening is not best play, so it says nothing of a position's worth.
  Evidence gather_in_opening(std::size_t i, const std::optional<Assessment>& next) {
    const auto& [position, move] = turns_[i];
    const Assessment after =
        next && i + 1 == opening_moves_ ? *next : examiner_.assess(turns_[i].after());
    Evidence evidence{position, move, after.before(move), std::nullopt};
    evidence.is_opening = true;
    return evidence;
  }

  Evidence gather(std::size_t i, const std::optional<Assessment>& next) {
    const auto& [position, move] = turns_[i];
    const Wins& wins = wins_at(i);
    Evidence evidence{position, move, {}, std::nullopt, follows_winning_move(i, 2)};
    evidence.threat_faced = examiner_.threat_against(position);
    evidence.threat_made = examiner_.threat_against(turns_[i].after());
    Assessment& played = evidence.played;
    if (wins.with_played) {
      played = *wins.with_played;
    } else {
      played = (next ? *next : examiner_.assess(turns_[i].after())).before(move);
    }

    if (wins.plainest) {
      if (wins.plainest->line.front() != move) evidence.other = wins.plainest;
    } else if (follows_winning_move(i, 1)) {
      if (!played.is_lost()) played = {0, WinMethod::kThreats, played.line};
      evidence.other = examiner_.longest_resistance(position, move);
    } else if (!played.is_won()) {
      evidence.other = examiner_.best_other_move(position, move, played);
    }
    // The move that loses the game deserves a proof.
    if (played.is_lost() && played.forced == WinMethod::kSearch && !evidence.is_lost_cause()) {
      if (const auto win = examiner_.prove_win(turns_[i].after())) played = win->before(move);
    }
    // So does a win that was missed.
    if (std::optional<Assessment>& other = evidence.other;
        other && other->is_won() && other->forced == WinMethod::kSearch && !played.is_won()) {
      if (const auto win = examiner_.prove_win(position); win && win->line.front() != move)
        other = win;
    }
    return evidence;
  }

  std::vector<Turn> turns_;
  std::size_t opening_moves_;
  std::vector<std::optional<Wins>> wins_;
  Engine engine_;
  Solver solver_;
  Allowance allowance_;
  Examiner examiner_;
};

}  // namespace

double default_review_seconds(std::size_t moves) {
  constexpr double kSecondsPerMove = 1.0 / 3;
  return std::max(2.0, kSecondsPerMove * static_cast<double>(moves));
}

GameReview review_game(const GameRecord& game, const ReviewOptions& options,
                       const std::function<void(const MoveReview&)>& on_move) {
  const Clock::time_point start = Clock::now();
  require_playable(game.size);
  std::vector<Turn> turns = turns_of(game);
  if (turns.empty()) throw InputError("the game has no move to review");
  GameReview review = Reviewer(std::move(turns), game.opening_moves, options).run(on_move);
  review.moves_after_end = main_moves(game).size() - review.moves.size();
  review.result = game.result;
  review.seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return review;
}

void review_games(std::span<ReviewedGame> games, const ReviewOptions& options,
                  const std::function<void(std::size_t, const MoveReview&)>& on_move) {
  ReviewOptions each = options;
  each.threads = std::max(1, options.threads / std::max(1, static_cast<int>(games.size())));
  std::mutex reporting;
  for_each_in_parallel(games.size(), options.threads, [&](std::size_t index, int) {
    ReviewedGame& entry = games[index];
    if (games.size() > 1 && is_raised(options.stop)) {
      entry.error = "stopped before this game";
      return true;
    }
    try {
      entry.review = review_game(entry.game, each, [&](const MoveReview& move) {
        const std::lock_guard lock(reporting);
        if (on_move) on_move(index, move);
      });
    } catch (const InputError& error) {
      entry.error = error.what();
    }
    return true;
  });
}

}  // namespace fivefold
