#include "http/guard.h"

#include <fmt/core.h>

#include <string>

#include "base/error.h"
#include "base/utf8.h"
#include "http/http.h"

namespace fivefold::http {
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

std::string origin_of(std::string_view url) {
  std::string origin = lower_case(url);
  if (origin.ends_with('/')) origin.pop_back();
  for (const auto& [scheme, usual_port] : {std::pair("http://", ":80"), {"https://", ":443"}}) {
    if (!origin.starts_with(scheme)) continue;
    const std::size_t host = std::string_view(scheme).size();
    if (origin.ends_with(usual_port)) origin.erase(origin.rfind(':'));
    if (origin.size() > host && origin.find_first_of("/?#@*, ", host) == std::string::npos)
      return origin;
  }
  throw InputError(
      fmt::format("'{}' is not one site: write it as https://example.org, with no path", url));
}

}  // namespace fivefold::http
