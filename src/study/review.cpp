#include "study/review.h"

#include <algorithm>
#include <mutex>

#include "base/error.h"
#include "base/parallel.h"
#include "game/referee.h"
#include "study/examiner.h"
#include "study/stakes.h"
#include "study/turns.h"

namespace fivefold {
namespace {

// What the solver proves for the side to move.
struct Wins {
  std::optional<Assessment> plainest;
  std::optional<Assessment> with_played;
  std::uint64_t share = 0;  // Of the longest try.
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
  review.is_doubtful = is_close_call(evidence);
  review.reasons = reasons_for(evidence, review.verdict);
  review.line.assign(evidence.played.line.begin() + 1, evidence.played.line.end());
  const MoveVerdict least = review.was_lost ? MoveVerdict::kInaccuracy : MoveVerdict::kGood;
  if (evidence.other && review.verdict >= least) review.better_line = evidence.other->line;
  return review;
}

constexpr double kPartOfTimeForChoices = 0.15;
// With one thread the searches repeat exactly, and a default review seldom gets further.
constexpr std::uint64_t kLeastShareForThreads = 1'000'000;
constexpr std::uint64_t kMostHastyShare = 16'000;

// A verdict that stands may still gain a proof, or a truer win rate.
bool is_final(const Evidence& evidence) {
  const Assessment& best = evidence.best();
  const bool is_decided = !evidence.is_opening && (best.is_lost() || evidence.played.is_won());
  return is_decided && evidence.played.forced != WinMethod::kSearch;
}

class Reviewer {
 public:
  Reviewer(const GameRecord& game, std::vector<Turn> turns, const ReviewOptions& options)
      : options_(options),
        choices_(choices_made(game)),
        turns_(std::move(turns)),
        // The last move may end the game, which no opening does.
        opening_moves_(std::min(game.opening_moves, turns_.size() - 1)),
        wins_(turns_.size()),
        evidence_(turns_.size()),
        shares_(turns_.size()),
        rivals_(turns_.size()),
        seconds_(options.seconds.value_or(default_review_seconds(turns_.size()))),
        engine_(options.model),
        solver_(options.model),
        allowance_(options.nodes ? std::nullopt : std::optional(seconds_), options.stop),
        examiner_(engine_, solver_, allowance_) {
    engine_.set_resources({.threads = options.threads});
  }

  GameReview run(const std::function<void(const MoveReview&)>& on_move) {
    GameReview review;
    for (const MadeChoice& choice : choices_)
      review.choices.push_back(review_choice(engine_, choice, choice_limits()));
    // The choices go by the clock, and must leave no trace on the moves.
    if (!choices_.empty()) engine_.clear_searches();

    Round round = first_round(options_.nodes);
    while (!round.is_last) {
      const double had = allowance_.seconds_left().value_or(0);
      go_over(round, [](std::size_t) {});
      const double left = allowance_.seconds_left().value_or(0);
      round = options_.nodes ? round_after(round, *options_.nodes)
                             : round_after(round, had - left, left);
    }
    review.moves.resize(turns_.size());
    go_over(round, [&](std::size_t i) {
      review.moves[i] = review_of(evidence_[i].value(), static_cast<int>(i + 1));
      if (on_move) on_move(review.moves[i]);
    });
    review.was_stopped = allowance_.is_stopped();
    return review;
  }

 private:
  [[nodiscard]] Limits choice_limits() const {
    constexpr std::uint64_t kSearchesPerChoice = 4;
    Limits limits;
    limits.stop = options_.stop;
    if (options_.nodes) {
      limits.nodes = *options_.nodes * kSearchesPerChoice;
    } else {
      limits.move_seconds = kPartOfTimeForChoices * seconds_ / static_cast<double>(choices_.size());
    }
    return limits;
  }

  // The part of a round's share that a move gets.
  [[nodiscard]] double weight_of(std::size_t i) const {
    constexpr double kLeastWeight = 0.05;
    constexpr std::size_t kMostMovesBack = 6;
    if (!evidence_[i]) return 1;
    if (is_final(*evidence_[i])) return 0;
    // No later move's search gives this one's worth.
    if (!leads_on(i) && !evidence_[i]->played.forced) return 1;

    std::size_t first = i;
    while (first > 0 && i - first < kMostMovesBack && leads_on(first - 1)) --first;
    std::vector<Evidence> moves;
    for (std::size_t move = first; move <= i; ++move) moves.push_back(evidence_[move].value());
    return std::min(1.0, kLeastWeight + verdicts_at_stake(moves));
  }

  // `on_done` gets each move's index.
  void go_over(Round round, const std::function<void(std::size_t)>& on_done) {
    std::optional<Assessment> next;
    for (std::size_t i = turns_.size(); i-- > 0;) {
      if (!leads_on(i)) next.reset();
      std::optional<Evidence>& evidence = evidence_[i];
      const MoveVerdict last_verdict = evidence ? verdict_on(*evidence) : MoveVerdict::kBest;
      if (evidence && next) evidence->carry_back(*next);
      const double share = weight_of(i) * static_cast<double>(round.share);
      examine(i, next, static_cast<std::uint64_t>(share));
      evidence.value().earlier = last_verdict;
      evidence.value().is_hasty = round.share <= kMostHastyShare;
      next = evidence.value().best();
      on_done(i);
    }
  }

  // Looks at a move, unless it has had nearly as long a look already.
  void examine(std::size_t i, const std::optional<Assessment>& next, std::uint64_t share) {
    std::optional<Evidence>& earlier = evidence_[i];
    if (earlier && (2 * share <= 3 * shares_[i] || allowance_.is_spent())) return;
    allowance_.set_share(share);
    engine_.set_resources({.threads = share < kLeastShareForThreads ? 1 : options_.threads});
    Evidence found = i < opening_moves_ ? gather_in_opening(i, next) : gather(i, next);
    if (earlier && allowance_.is_spent()) return;  // It was cut short.
    if (found.other) rivals_[i].steady(*found.other, allowance_.grant(1).nodes);
    earlier = std::move(found);
    shares_[i] = share;
  }

  // False at the end, and where the record sets up stones or gives one side two moves running.
  [[nodiscard]] bool leads_on(std::size_t i) const {
    return i + 1 < turns_.size() && turns_[i].after() == turns_[i + 1].position;
  }

  const Wins& wins_at(std::size_t i) {
    Wins& wins = wins_[i];
    if (wins.with_played || wins.share >= allowance_.share()) return wins;
    wins.share = allowance_.share();
    const auto& [position, move] = turns_[i];
    if (!wins.plainest) wins.plainest = examiner_.find_win(position);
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

  // A move that this side missed on its next turn may have been there already.
  [[nodiscard]] std::optional<Point> idea_for(std::size_t i) const {
    if (!leads_on(i) || !leads_on(i + 1)) return std::nullopt;
    const std::optional<Evidence>& later = evidence_[i + 2];
    if (!later || !later->other || verdict_on(*later) <= MoveVerdict::kGood) return std::nullopt;
    return later->other->line.front();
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
    const std::optional<Evidence>& earlier = evidence_[i];
    evidence.threat_faced = earlier ? earlier->threat_faced : examiner_.threat_against(position);
    evidence.threat_made =
        earlier ? earlier->threat_made : examiner_.threat_against(turns_[i].after());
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
      evidence.other = examiner_.best_other_move(position, move, played, idea_for(i));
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

  const ReviewOptions& options_;
  std::vector<MadeChoice> choices_;
  std::vector<Turn> turns_;
  std::size_t opening_moves_;
  std::vector<Wins> wins_;
  std::vector<std::optional<Evidence>> evidence_;  // From the latest round to reach each move.
  std::vector<std::uint64_t> shares_;              // Those that it was gathered with.
  std::vector<RunningMean> rivals_;
  double seconds_;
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
  GameReview review = Reviewer(game, std::move(turns), options).run(on_move);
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
