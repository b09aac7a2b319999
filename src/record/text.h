#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Small tools for the text formats. The text is UTF-8, and its lines end in LF.
namespace fivefold::record {

inline constexpr std::string_view kSpaces = " \t\n\r\f\v";

[[nodiscard]] constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
[[nodiscard]] constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
[[nodiscard]] constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
[[nodiscard]] constexpr bool is_letter(char c) { return is_lower(c) || is_upper(c); }
[[nodiscard]] constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

[[nodiscard]] std::string_view trimmed(std::string_view text, std::string_view junk = kSpaces);

// Removes the first line from the text, and returns it trimmed.
std::string_view take_line(std::string_view& text);

// Removes the first word, with the separators before it. Empty only if there is none.
std::string_view take_word(std::string_view& text, std::string_view separators = kSpaces);

// `prefix` is in lower case.
[[nodiscard]] bool starts_with_any_case(std::string_view text, std::string_view prefix);

// Turns what word processors and East Asian keyboards put for spaces, digits, letters and
// punctuation into ASCII, and so a Cyrillic letter before a digit that looks like a Latin one.
[[nodiscard]] std::string plain_ascii(std::string_view text);

// The same for spaces and double quotes alone, which leaves names as they are.
[[nodiscard]] std::string plain_marks(std::string_view text);

// The text without the "> " that a mail or a forum puts before each line, if most lines have one.
[[nodiscard]] std::string unquoted(std::string text);

// A line without PGN's {remarks}.
[[nodiscard]] std::string without_remarks(std::string_view line);

// Large values are cut to a million, which is as far off any board and safe to add to.
[[nodiscard]] std::optional<int> parse_int(std::string_view text);

// The integers of a line, parted by commas, semicolons or spaces. None if it has anything else.
[[nodiscard]] std::vector<int> integers_of(std::string_view line);

// Whether a line that integers_of refuses is mostly numbers between commas, and so no title.
[[nodiscard]] bool is_spoilt_numbers(std::string_view line);

// The start of the text in quotes, for a message.
[[nodiscard]] std::string excerpt(std::string_view text);

// Turns CR LF and CR into LF.
[[nodiscard]] std::string with_line_feeds(std::string text);

// RenLib and Yixin part a comment's lines with byte 08. This makes it a line break, and drops
// those that stand at either end.
[[nodiscard]] std::string plain_comment(std::string_view text);

}  // namespace fivefold::record
