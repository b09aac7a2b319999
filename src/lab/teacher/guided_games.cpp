#include "lab/teacher/guided_games.h"

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "game/referee.h"
#include "lab/openings.h"
#include "lab/teacher/guided_search.h"

namespace fivefold::lab {

// Plays one game after another. After each, it plays short ones from second-rate moves of that
// game, since the engine's search is full of those.
class GuidedGames::Seat {
 public:
  Seat(const GuidedOptions& options, std::uint64_t number)
      : options_(options), random_(scramble(options.seed) + number) {}

  void answer(Size size, std::span<const std::uint8_t> rows, std::size_t index) {
    if (search_) search_->answer(Row(size, rows, index));
  }

  const Row& ask(Searcher& opener, Rows& lessons) {
    while (true) {
      if (!search_) start(opener);
      if (asked_ < options_.questions && !search_->knows_only_block()) {
        if (const Row* question = search_->ask(random_)) {
          ++asked_;
          return *question;
        }
      }
      if (!move()) finish(lessons);
    }
  }

 private:
  struct Turn {
    std::optional<Row> lesson;
    float value;
    float regret;
    bool proved;
  };

  void start(Searcher& opener) {
    constexpr double kCentralShare = 0.2;
    is_side_game_ = !side_starts_.empty();
    if (is_side_game_) {
      position_ = std::move(side_starts_.back());
      side_starts_.pop_back();
    } else {
      opener.clear();
      const Variant variant = options_.mix[random_.below(static_cast<int>(options_.mix.size()))];
      position_ = position_of(variant, random_.chance(kCentralShare)
                                           ? draw_central_opening(opener, variant, random_)
                                           : draw_rough_opening(opener, variant, random_));
    }
    search_.emplace(position_);
  }

  // Returns whether the game goes on.
  bool move() {
    constexpr double kSideChance = 0.1;
    asked_ = 0;
    if (search_->is_over()) {
      turns_.push_back({std::nullopt, search_->value(), 0, true});
      return false;
    }
    const GuidedSearch::Conclusion conclusion = search_->conclude(random_);
    turns_.push_back(
        {conclusion.lesson, search_->value(), conclusion.regret, search_->is_proved()});
    if (search_->row() && !search_->is_proved()) {
      if (random_.chance(kSideChance)) add_side_start(*search_->row(), conclusion.move);
      if (is_dead_level()) {
        turns_.back().value = 0;
        return false;
      }
      if (is_cut_short()) return false;
    }
    search_->play(conclusion.move);
    position_.play(conclusion.move.point());
    return true;
  }

  void add_side_start(const Row& row, Cell played) {
    constexpr float kTemperature = 1.6F;
    std::vector<Row::Choice> choices = row.choices();
    for (Row::Choice& choice : choices) {
      choice.logit = choice.logit / kTemperature + draw_noise(random_);
    }
    const auto chance = [played](Row::Choice choice) {
      return std::pair(choice.cell != played, choice.logit);
    };
    const Cell side = std::ranges::max(choices, {}, chance).cell;
    if (side == played || !is_legal(position_, side.point())) return;
    side_starts_.push_back(position_);
    side_starts_.back().play(side.point());
  }

  [[nodiscard]] bool is_dead_level() const {
    constexpr std::size_t kEarliest = 50;
    constexpr std::size_t kQuietTurns = 10;
    const float margin = static_cast<float>(turns_.size()) / 1000;
    const auto is_level = [margin](const Turn& turn) { return std::abs(turn.value) < margin; };
    return turns_.size() >= kEarliest &&
           std::ranges::all_of(std::span(turns_).last(kQuietTurns), is_level);
  }

  bool is_cut_short() {
    constexpr std::size_t kSideTurns = 4;
    constexpr std::size_t kLongGame = 50;
    if (is_side_game_) return turns_.size() >= kSideTurns;
    const bool lopsided = std::abs(turns_.back().value) > 0.9F;
    return random_.chance(lopsided ? 0.1 : turns_.size() > kLongGame ? 0.02 : 0);
  }

  // A value blends the search's with the next one's, as in Labelling.
  void finish(Rows& lessons) {
    constexpr float kHorizon = 0.8F;
    float later = turns_.back().value - turns_.back().regret;
    for (auto turn = turns_.rbegin(); turn != turns_.rend(); ++turn) {
      const float blend = turn->lesson ? kHorizon : 1;
      const float value =
          turn->proved ? turn->value : std::lerp(turn->value, later + turn->regret, blend);
      later = -kPlyDiscount * value;
      if (!turn->lesson) continue;
      turn->lesson->set_value((1 + value) / 2);
      turn->lesson->append_to(lessons);
    }
    turns_.clear();
    search_.reset();
  }

  const GuidedOptions& options_;
  Random random_;
  Position position_;
  std::optional<GuidedSearch> search_;
  std::vector<Turn> turns_;
  std::vector<Position> side_starts_;
  int asked_ = 0;  // For this move.
  bool is_side_game_ = false;
};

GuidedGames::GuidedGames(GuidedOptions options)
    : options_(std::move(options)), threads_(options_.threads) {
  for (const Variant& variant : options_.mix) {
    if (variant.size != options_.mix.front().size) throw InputError("the boards differ in size");
  }
  for (int thread = 0; thread < options_.threads; ++thread) {
    openers_.push_back(std::make_unique<Searcher>());
    openers_.back()->set_table_bytes(std::size_t{1} << 18);
  }
  for (int number = 0; number < options_.games; ++number) seats_.emplace_back(options_, number);
}

GuidedGames::~GuidedGames() = default;

Rows GuidedGames::step(std::span<std::uint8_t> rows) {
  constexpr int kSeatsPerChunk = 8;
  std::vector<Rows> lessons(threads_.size());
  const auto advance = [&](std::size_t index, int thread) {
    seats_[index].answer(options_.mix.front().size, rows, index);
    seats_[index].ask(*openers_[thread], lessons[thread]).write_at(rows, index);
    return true;
  };
  threads_.for_each(seats_.size(), advance, kSeatsPerChunk);
  return joined(lessons);
}

}  // namespace fivefold::lab
