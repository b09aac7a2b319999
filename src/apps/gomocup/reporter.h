#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "search/analysis.h"

namespace fivefold {

// Sends one line to the manager.
using Output = std::function<void(std::string_view line)>;

// Tells the manager about one search, in MESSAGE lines.
class Reporter {
 public:
  // With `yixin_names`, moves are named as Yixin-Board shows them; otherwise as x,y.
  Reporter(Output output, Size size, bool yixin_names);

  // Sends the REALTIME messages. The Reporter must outlive the search.
  [[nodiscard]] Observer live_observer() const;
  // One message for each line.
  void summarize(const Analysis& analysis) const;

 private:
  void realtime(std::string_view text) const;
  [[nodiscard]] std::string line_text(std::span<const Point> moves) const;

  Output output_;
  Size size_;
  bool yixin_names_;
};

}  // namespace fivefold
