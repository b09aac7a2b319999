#include "base/markup.h"

#include <sstream>

#include "base/utf8.h"

namespace fivefold {
namespace {

std::string allowed_in_xml(std::string_view text) {
  std::string allowed;
  while (!text.empty()) {
    const auto [code, length, is_valid] = first_letter(text);
    const bool is_control = code < ' ' && code != '\n' && code != '\t';
    const bool is_allowed = is_valid && !is_control && code != 0xFFFE && code != 0xFFFF;
    allowed += is_allowed ? text.substr(0, length) : kReplacementLetter;
    text.remove_prefix(length);
  }
  return allowed;
}

}  // namespace

Element Element::add(const char* name, Attributes attributes) const {
  return Element(pugi::xml_node(node_).append_child(name)).set(attributes);
}

Element Element::set(Attributes attributes) const {
  for (const auto& [name, value] : attributes) {
    pugi::xml_node(node_).append_attribute(name) = allowed_in_xml(value).c_str();
  }
  return *this;
}

Element Element::text(std::string_view text) const {
  pugi::xml_node(node_).append_child(pugi::node_pcdata).set_value(allowed_in_xml(text).c_str());
  return *this;
}

std::string Markup::written() const {
  std::ostringstream out;
  document_.save(out, "", pugi::format_raw | pugi::format_no_declaration);
  return out.str() + '\n';
}

}  // namespace fivefold
