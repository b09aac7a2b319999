#include "study/html_page.h"

namespace fivefold {
namespace {

// HTML reads no entities here, so it must have no <, > or &.
constexpr std::string_view kStyle = R"(
:root { color-scheme: light dark; --rule: #8884; --faint: #777; }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem;
       overflow-wrap: anywhere; }
h1, h2, h3 { line-height: 1.2; }
h1 + p { color: var(--faint); margin-top: -.5rem; }
a { color: inherit; }
svg { display: block; width: 100%; height: auto; }
figure { margin: 0; max-width: 30rem; }
figcaption { color: var(--faint); font-size: .9rem; margin: .3rem 0; }
table { border-collapse: collapse; width: 100%; }
th, td { text-align: left; vertical-align: top; padding: .25rem .6rem .25rem 0;
         border-top: 1px solid var(--rule); }
th, td:not(:last-child) { white-space: nowrap; }
article + article { border-top: 3px solid var(--rule); margin-top: 3rem; }
section { break-inside: avoid; }
summary { cursor: pointer; }
.cards { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fill, minmax(19rem, 1fr)); }
.pair { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(17rem, 1fr)); }
.turning { border-left: 4px solid #d81e1e; padding-left: .8rem; }
.inaccuracy { color: #2f7fd0; fill: #2f7fd0; }
.mistake { color: #c27400; fill: #e08a00; }
.missed-win { color: #a64fd0; fill: #a64fd0; }
.blunder { color: #e03030; fill: #e03030; }
@media (max-width: 40rem) { td:not(:last-child) { white-space: normal; overflow-wrap: normal; } }
)";

}  // namespace

HtmlPage::HtmlPage(std::string_view title) : body_(markup_.root()) {
  const Element html = markup_.root().add("html", {{"lang", "en"}});
  const Element head = html.add("head");
  head.add("meta", {{"charset", "utf-8"}});
  head.add("meta", {{"name", "viewport"}, {"content", "width=device-width, initial-scale=1"}});
  head.add("meta", {{"http-equiv", "Content-Security-Policy"},
                    {"content", "default-src 'none'; style-src 'unsafe-inline'"}});
  head.add("title").text(title);
  head.add("style").text(kStyle);
  body_ = html.add("body");
}

void add_figure(Element parent, const SvgDiagram& diagram) {
  const Element figure = parent.add("figure");
  add_svg(figure, diagram);
  figure.add("figcaption").text(diagram.title);
}

}  // namespace fivefold
