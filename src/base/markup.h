#pragma once

#include <fmt/core.h>

#include <initializer_list>
#include <pugixml.hpp>
#include <string>
#include <string_view>

// Writing SVG and HTML. Whatever bytes a text or an attribute holds, it stays text.
namespace fivefold {

struct Attribute {
  template <typename Value>
  Attribute(const char* key, const Value& content) : name(key), value(fmt::format("{}", content)) {}

  const char* name;
  std::string value;
};
using Attributes = std::initializer_list<Attribute>;

// A place in a Markup, which must outlive it.
class Element {
 public:
  explicit Element(pugi::xml_node node) : node_(node) {}

  // Returns the new last child.
  Element add(const char* name, Attributes attributes = {}) const;
  // These return the element itself. What XML forbids becomes U+FFFD.
  Element set(Attributes attributes) const;
  Element text(std::string_view text) const;

 private:
  pugi::xml_node node_;
};

class Markup {
 public:
  [[nodiscard]] Element root() const { return Element(document_); }
  [[nodiscard]] std::string written() const;

 private:
  pugi::xml_document document_;
};

}  // namespace fivefold
