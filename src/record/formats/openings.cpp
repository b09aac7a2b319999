#include "record/formats/formats.h"
#include "record/text.h"

// Gomocup's openings: a line of offsets from the centre for each.
namespace fivefold::record {
namespace {

// Integers with nothing but spaces between them are more likely a damaged .sav file.
std::vector<int> offsets_of(std::string_view line) {
  if (line.find_first_of(",;\t") == std::string_view::npos) return {};
  return integers_of(line);
}

}  // namespace

std::size_t openings_coverage(std::string_view text) {
  std::size_t covered = 0;
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::size_t count = offsets_of(line).size();
    if (count > 0 && (count % 2 == 0 || count > 3)) covered += line.size();
  }
  return covered;
}

void read_openings(std::string_view text, Reading& reading) {
  const Size size = reading.default_size();
  while (!text.empty()) {
    const std::string_view line = take_line(text);
    const std::vector<int> offsets = integers_of(line);
    if (offsets.size() < 2) {
      if (is_spoilt_numbers(line)) {
        reading.warn(line.data(),
                     excerpt(line) + " is not pairs of integers; the line is left out");
      }
      continue;
    }
    if (offsets.size() % 2 != 0) {
      reading.warn(line.data(), "an opening has an odd count of numbers; the line is left out");
      continue;
    }
    GameBuilder builder(reading, size);
    for (std::size_t i = 0; i < offsets.size(); i += 2) {
      builder.place(line.data(), builder.from_top(size.width / 2 + offsets[i],
                                                  size.height / 2 + offsets[i + 1]));
    }
    builder.finish();
  }
}

}  // namespace fivefold::record
