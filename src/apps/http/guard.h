#pragma once

#include <optional>
#include <string>
#include <string_view>

// Keeps other sites' pages, which the user's browser runs too, away from the server.
namespace fivefold::http {

// Throws HttpError unless Host is localhost, a numeric address or `own_name`, none of which another
// site can rebind, and any Origin is the server itself.
void require_own_site(std::string_view host, std::optional<std::string_view> origin,
                      std::string_view own_name);

// A site as a browser names it in Origin. Throws InputError unless the URL is of one whole site.
[[nodiscard]] std::string origin_of(std::string_view url);

}  // namespace fivefold::http
