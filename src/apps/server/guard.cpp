#include "server/guard.h"

#include <fmt/core.h>

#include <string>

#include "game/notation.h"
#include "server/http.h"

namespace fivefold::server {
namespace {

std::string name_in(std::string_view host) {
  const std::size_t last = host.find_last_not_of("0123456789");
  const bool has_port = last != std::string_view::npos && host[last] == ':';
  return lower_case(has_port ? host.substr(0, last) : host);
}

// No domain name is all digits, or stands in brackets.
bool is_address(std::string_view name) {
  if (name.starts_with('[') && name.ends_with(']')) return true;
  return !name.empty() && name.find_first_not_of("0123456789.") == std::string_view::npos;
}

}  // namespace

void require_own_site(std::string_view host, std::optional<std::string_view> origin,
                      std::string_view own_name) {
  const std::string name = name_in(host);
  if (name != "localhost" && name != lower_case(own_name) && !is_address(name)) {
    throw HttpError(Status::kForbidden, fmt::format("the Host '{}' is not this server", host));
  }
  if (origin && lower_case(*origin) != "http://" + lower_case(host)) {
    throw HttpError(Status::kForbidden, fmt::format("the Origin '{}' is another site", *origin));
  }
}

}  // namespace fivefold::server
