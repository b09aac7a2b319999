#pragma once

#include <string>
#include <string_view>

#include "record/svg.h"

namespace fivefold {

// A whole page with the reports' style sheet. The title is text, and the body is markup.
[[nodiscard]] std::string html_page(std::string_view title, std::string_view body);

// An element around text, which is escaped.
[[nodiscard]] std::string html_text(std::string_view tag, std::string_view text);

// The diagram, with its title as the caption.
[[nodiscard]] std::string html_figure(const SvgDiagram& diagram);

}  // namespace fivefold
