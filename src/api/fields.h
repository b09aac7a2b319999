#pragma once

#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.h"
#include "game/game.h"

namespace fivefold::api {

// In one line of play, passes included.
inline constexpr std::size_t kMostMoves = 4096;

// A JSON object from a client. A key that is absent or null gives nothing, and one of the wrong
// type or out of range throws an InputError that names it.
class Fields {
 public:
  // Parsed, a value takes about a hundred bytes, however short its text. So only a game may have
  // many, and one game is parsed at a time.
  static constexpr std::size_t kFewValues = 10'000;
  static constexpr std::size_t kGameValues = 4'000'000;

  // Throws InputError unless the text is a JSON object of at most that many values.
  [[nodiscard]] static nlohmann::json parse_object(std::string_view text, std::size_t most_values);
  [[nodiscard]] static Fields parse(std::string_view text, std::size_t most_values = kGameValues);
  [[nodiscard]] static Fields of(nlohmann::json document);

  // Null if it is absent.
  [[nodiscard]] Json value(const std::string& key) const;
  [[nodiscard]] std::optional<bool> boolean(const std::string& key) const;
  // From a list of numbers from 0 to 255.
  [[nodiscard]] std::optional<std::string> bytes(const std::string& key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  [[nodiscard]] std::optional<std::string> text(const std::string& key) const;
  [[nodiscard]] std::optional<double> real(const std::string& key, double low, double high) const;
  [[nodiscard]] std::optional<std::int64_t> integer(const std::string& key, std::int64_t low,
                                                    std::int64_t high) const;
  [[nodiscard]] std::optional<Fields> object(const std::string& key) const;
  [[nodiscard]] std::vector<Fields> objects(const std::string& key) const;
  [[nodiscard]] std::vector<std::string> texts(const std::string& key) const;
  // From a list of names, or from one string of them.
  [[nodiscard]] std::vector<Point> points(const std::string& key) const;

  // These throw if the key is absent.
  [[nodiscard]] std::string required_text(const std::string& key) const;
  [[nodiscard]] Fields required_object(const std::string& key) const;

 private:
  explicit Fields(std::shared_ptr<const nlohmann::json> object) : object_(std::move(object)) {}
  [[nodiscard]] const nlohmann::json* find(const std::string& key) const;

  std::shared_ptr<const nlohmann::json> object_;  // Keeps the whole document alive.
};

// The request's "position": {"rule", "size", "black", "white", "turn", "moves"}, all optional.
// With an "opening" rule, "actions" come before the moves.
[[nodiscard]] Position position_in(const Fields& request);
[[nodiscard]] Game game_in(const Fields& request);

}  // namespace fivefold::api
