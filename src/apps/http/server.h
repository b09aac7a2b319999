#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "http/routes.h"

namespace fivefold::http {

inline constexpr std::size_t kMaxRequestBytes = std::size_t{64} << 20;

// Serves the API over HTTP, on threads of its own, for as long as it lives.
class Server {
 public:
  // Takes one of the next ports, or any, if `port` is taken or 0. Throws InputError.
  Server(const Settings& settings, const std::string& host, int port);
  // Stops the searches in progress.
  ~Server();
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  [[nodiscard]] int port() const;
  [[nodiscard]] std::string url() const;

 private:
  class Listener;
  std::unique_ptr<Listener> listener_;
};

}  // namespace fivefold::http
