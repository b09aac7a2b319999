#include "study/review.h"

#include <algorithm>
#include <mutex>

#include <array>
#include <numeric>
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

struct Pass {
  double part_of_time_left;
  double effort;        // With a limit of nodes, the part of it that a search gets.
  double plain_weight;  // Of a move that no earlier pass found fault with. An uncertain one has 1.
};
constexpr std::array kReviewPasses{Pass{0.12, 0.25, 1}, Pass{0.3, 0.5, 0.4}, Pass{1, 1, 0}};
constexpr double kPartOfTimeForChoices = 0.15;

// How much a longer look may change what is said of a move.
double uncertainty(const Evidence& evidence, const Pass& pass) {
  constexpr double kSuspectLoss = 0.04;
  const Assessment& best = evidence.best();
  if (evidence.is_opening || best.is_lost() || evidence.played.is_won()) return 0;
  const bool is_suspect =
      evidence.loss() >= kSuspectLoss || verdict_on(evidence) > MoveVerdict::kGood;
  return is_suspect ? 1 : pass.plain_weight;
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
        seconds_(options.seconds.value_or(default_review_seconds(turns_.size()))),
        engine_(options.model),
        solver_(options.model),
        allowance_(options.nodes, options.stop),
        examiner_(engine_, solver_, allowance_) {
    engine_.set_resources({.threads = options.threads});
  }

  GameReview run(const std::function<void(const MoveReview&)>& on_move) {
    GameReview review;
    for (const MadeChoice& choice : choices_)
      review.choices.push_back(review_choice(engine_, choice, choice_limits()));
    review.moves.resize(turns_.size());
    for (const Pass& pass : kReviewPasses) {
      go_over(pass, [&](std::size_t i, const Evidence& evidence) {
        if (&pass != &kReviewPasses.back()) return;
        MoveReview& move = review.moves[i] = review_of(evidence, static_cast<int>(i + 1));
        const MoveVerdict earlier = verdict_on(evidence_[i].value());
        const bool has_changed =
            earlier != move.verdict && std::max(earlier, move.verdict) > MoveVerdict::kGood;
        move.is_doubtful =
            is_near_border(evidence) || (has_changed && !evidence.best().forced && !move.forced);
        if (on_move) on_move(move);
      });
    }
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

  // A position's search also gives the worth of the move before it.
  [[nodiscard]] std::vector<double> weights_in(const Pass& pass) const {
    std::vector<double> weights(turns_.size());
    for (std::size_t i = 0; i < turns_.size(); ++i) {
      const double own = evidence_[i] ? uncertainty(*evidence_[i], pass) : 1;
      weights[i] = std::max(weights[i], own);
      if (leads_on(i) && !(evidence_[i] && evidence_[i]->played.forced)) weights[i + 1] = own;
    }
    return weights;
  }

  void go_over(const Pass& pass,
               const std::function<void(std::size_t, const Evidence&)>& on_evidence) {
    const std::vector<double> weights = weights_in(pass);
    const double left = seconds_ - std::chrono::duration<double>(Clock::now() - start_).count();
    allowance_.start_pass(pass.part_of_time_left * left,
                          pass.effort * std::reduce(weights.begin(), weights.end()));
    std::optional<Assessment> next;
    for (std::size_t i = turns_.size(); i-- > 0;) {
      if (!leads_on(i)) next.reset();
      const bool is_settled = evidence_[i] && (weights[i] == 0 || allowance_.is_stopped());
      // A later finding can make a settled move worth another look.
      std::optional<Evidence> evidence =
          is_settled ? carried_back(*evidence_[i], next, pass) : std::nullopt;
      if (!evidence) {
        allowance_.start_position(pass.effort * (is_settled ? 1 : weights[i]), !is_settled);
        if (evidence_[i] && wins_[i] && !wins_[i]->with_played) wins_[i].reset();
        evidence = i < opening_moves_ ? gather_in_opening(i, next) : gather(i, next);
      }
      next = evidence->best();
      on_evidence(i, *evidence);
      evidence_[i] = std::move(evidence);
    }
  }

  // The same evidence with what is now known of the next position. Nothing if that casts doubt.
  [[nodiscard]] std::optional<Evidence> carried_back(Evidence evidence,
                                                     const std::optional<Assessment>& next,
                                                     const Pass& pass) const {
    if (!next || evidence.played.forced || evidence.is_opening) return evidence;
    evidence.played = next->before(evidence.move);
    if (uncertainty(evidence, pass) == 1 && !allowance_.is_stopped()) return std::nullopt;
    return evidence;
  }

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
  std::vector<std::optional<Wins>> wins_;
  std::vector<std::optional<Evidence>> evidence_;  // From the latest pass to reach each move.
  Clock::time_point start_ = Clock::now();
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
