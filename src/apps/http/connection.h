#pragma once

#include <httplib.h>

#include <array>

namespace fivefold::http {

// A client's socket, which it closes. The library's own stream takes a client that has finished
// sending for one that has left, and writes nothing more to it.
class Connection final : public httplib::Stream {
 public:
  explicit Connection(socket_t socket) : socket_(socket) {}
  ~Connection() override;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  // Only writing tells whether such a client still listens.
  [[nodiscard]] static bool has_finished_sending(socket_t socket);

  [[nodiscard]] bool is_readable() const override;
  [[nodiscard]] bool is_writable() const override;
  ssize_t read(char* bytes, std::size_t size) override;
  ssize_t write(const char* bytes, std::size_t size) override;
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] socket_t socket() const override { return socket_; }

 private:
  socket_t socket_;
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
};

}  // namespace fivefold::http
