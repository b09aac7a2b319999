#include "lab/teacher/row.h"

#include <algorithm>
#include <cmath>

#include "board/tactics.h"

namespace fivefold::lab {
namespace {

// After the points.
constexpr int kRoleByte = 0;
constexpr int kMoveBytes = 1;
constexpr int kValueBytes = 5;

}  // namespace

Rows joined(std::span<const Rows> parts) {
  Rows rows;
  for (const Rows& part : parts) rows.insert(rows.end(), part.begin(), part.end());
  return rows;
}

Row::Row(const Board& board) : size_(board.size()) {
  const CellSet choices = forced_replies(board).value_or(board.empty_cells());
  const Stone own = stone_of(board.turn());
  std::uint8_t* byte = bytes_.data();
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) {
      const Cell cell = Cell::at({x, y});
      const Stone stone = board.at(cell);
      const std::uint8_t empty = choices.contains(cell) ? kNever : kNoChoice;
      *byte++ = stone == Stone::kEmpty ? empty : stone == own ? kMover : kOpponent;
    }
  }
  *byte++ = static_cast<std::uint8_t>(role_index(board.rule(), board.turn()));
  for (const int ago : {1, 2}) {
    const Cell move = board.move_at(board.ply() - ago);
    *byte++ = move == Cell::none() ? kNoMove : static_cast<std::uint8_t>(move.point().x);
    *byte++ = move == Cell::none() ? kNoMove : static_cast<std::uint8_t>(move.point().y);
  }
  set_value(0.5);
}

Row::Row(Size size, std::span<const std::uint8_t> rows, std::size_t index) : size_(size) {
  std::ranges::copy(rows.subspan(index * bytes_for(size), bytes_for(size)), bytes_.begin());
}

Row::Row(const Sample& sample) : Row(Board(sample.position())) {
  std::vector<Choice> target;
  sample.for_each_target([&](Cell move, float share) {
    target.push_back({move, std::log(share)});
  });
  set_policy(target);
  set_value(sample.value);
}

void Row::write_at(std::span<std::uint8_t> rows, std::size_t index) const {
  std::ranges::copy(bytes(), rows.subspan(index * bytes_for(size_)).begin());
}

Position Row::position() const {
  const std::span<const std::uint8_t> cells = bytes().first(size_.area());
  const std::span<const std::uint8_t> extras = bytes().subspan(size_.area());
  const bool level = std::ranges::count(cells, kMover) == std::ranges::count(cells, kOpponent);
  const Color mover = level ? Color::kBlack : Color::kWhite;
  Position position(size_, kRuleOfRole.at(extras[kRoleByte]));
  for (int index = 0; index < size_.area(); ++index) {
    if (cells[index] > kOpponent) continue;
    position.set(size_.point(index), stone_of(cells[index] == kMover ? mover : opponent(mover)));
  }
  std::vector<Point> moves;
  for (const int at : {kMoveBytes + 2, kMoveBytes}) {
    if (extras[at] == kNoMove) continue;
    moves.push_back({extras[at], extras[at + 1]});
    position.set(moves.back(), Stone::kEmpty);
  }
  position.set_turn(moves.size() == 1 ? opponent(mover) : mover);
  for (const Point move : moves) position.play(move);
  return position;
}

float Row::value() const {
  const int at = size_.area() + kValueBytes;
  return static_cast<float>(bytes_[at] | bytes_[at + 1] << 8) / UINT16_MAX;
}

void Row::set_value(double value) {
  const long steps = std::lround(std::clamp(value, 0.0, 1.0) * UINT16_MAX);
  bytes_[size_.area() + kValueBytes] = static_cast<std::uint8_t>(steps);
  bytes_[size_.area() + kValueBytes + 1] = static_cast<std::uint8_t>(steps >> 8);
}

std::vector<Row::Choice> Row::choices() const {
  std::vector<Choice> choices;
  choices.reserve(size_.area());
  const std::uint8_t* byte = bytes_.data();
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x, ++byte) {
      if (*byte < kSure) continue;
      choices.push_back({Cell::at({x, y}), static_cast<float>(kSure - *byte) / kStepsPerNat});
    }
  }
  return choices;
}

void Row::set_policy(std::span<const Choice> choices) {
  for (std::uint8_t& byte : points()) byte = byte >= kSure ? kNever : byte;
  if (choices.empty()) return;
  const float top = std::ranges::max(choices, {}, &Choice::logit).logit;
  float total = 0;
  for (const Choice& choice : choices) total += std::exp(choice.logit - top);
  const float log_total = top + std::log(total);
  for (const auto [cell, logit] : choices) {
    const long steps = std::lround(std::min((log_total - logit) * kStepsPerNat, float{kNever}));
    points()[size_.index(cell.point())] = std::min<long>(kSure + steps, kNever);
  }
}

void Row::judge(Evaluator& evaluator) {
  const Board board(position());
  set_value(win_rate(evaluator.value(board), kScorePerLogOdds));
  std::vector<Choice> policy = choices();
  std::vector<Cell> cells(policy.size());
  std::ranges::transform(policy, cells.begin(), &Choice::cell);
  std::vector<int> logits(cells.size());
  evaluator.policy(board, cells, logits);
  for (std::size_t i = 0; i < policy.size(); ++i) {
    policy[i].logit = static_cast<float>(logits[i]) / kLogitsPerNat;
  }
  set_policy(policy);
}

}  // namespace fivefold::lab
