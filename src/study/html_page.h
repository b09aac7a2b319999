#pragma once

#include <string>
#include <string_view>

#include "base/markup.h"
#include "record/formats/svg.h"

namespace fivefold {

// A whole page with the reports' style sheet.
class HtmlPage {
 public:
  explicit HtmlPage(std::string_view title);

  [[nodiscard]] Element body() const { return body_; }
  [[nodiscard]] std::string written() const { return "<!doctype html>\n" + markup_.written(); }

 private:
  Markup markup_;
  Element body_;
};

// The diagram, with its title as the caption.
void add_figure(Element parent, const SvgDiagram& diagram);

}  // namespace fivefold
