#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/engine.h"

namespace fivefold {

// What INFO has told us, and the game's clock.
class Settings {
 public:
  // The largest table is 2 to this power, in KiB.
  static constexpr int kMaxHashExponent = 22;

  // Ignores an unknown key. For a bad value, changes nothing and throws InputError.
  void set(std::string_view key, std::string_view value);

  void note_yixin_board() { is_yixin_board_ = true; }

  // These keep the clock for a manager that does not send `time_left` before every move.
  void start_game() { spent_seconds_ = 0; }
  void charge_move(double move_seconds);

  [[nodiscard]] Rule rule() const;
  [[nodiscard]] bool ponders() const { return ponders_; }
  // A sum of 1 for REALTIME lines and 2 for INFO lines.
  [[nodiscard]] int detail() const { return detail_; }
  [[nodiscard]] bool uses_book() const { return uses_book_; }
  [[nodiscard]] bool may_edit_book() const { return !is_book_read_only_; }
  [[nodiscard]] bool is_yixin_board() const { return is_yixin_board_; }
  [[nodiscard]] Limits limits() const;
  [[nodiscard]] Resources resources() const;

 private:
  void set_time(std::string_view key, std::string_view value);

  std::int64_t rule_code_ = 0;
  bool is_piskvork_ = false;
  bool is_yixin_board_ = false;
  std::int64_t turn_ms_ = 5000;
  std::int64_t match_ms_ = 0;
  std::int64_t increment_ms_ = 0;
  std::optional<std::int64_t> left_ms_;
  double spent_seconds_ = 0;  // Since the last word on the clock.

  std::int64_t max_depth_ = 0;
  std::int64_t max_nodes_ = 0;
  std::int64_t max_memory_ = 0;
  std::optional<std::int64_t> hash_kib_;
  std::int64_t threads_ = 1;
  bool ponders_ = false;
  int detail_ = 0;
  bool uses_book_ = true;
  bool is_book_read_only_ = false;
};

}  // namespace fivefold
