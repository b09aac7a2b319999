#include "http/connection.h"

#include <httplib.h>

#ifndef _WIN32
#include <poll.h>
#endif

namespace fivefold::http {
namespace {

// For a client that neither sends nor reads. Ctrl-C may have to wait as long.
constexpr int kPatienceMs = 5000;

#ifdef _WIN32
constexpr auto poll = WSAPoll;
constexpr auto close = closesocket;
constexpr int kSendFlags = 0;
#else
constexpr int kSendFlags = MSG_NOSIGNAL;
#endif

bool awaits(socket_t socket, short event, int milliseconds) {
  pollfd polled{socket, event, 0};
  int ready = 0;
  while ((ready = poll(&polled, 1, milliseconds)) < 0 && errno == EINTR) continue;
  return ready > 0 && (polled.revents & POLLERR) == 0;
}

}  // namespace

Connection::~Connection() {
  constexpr int kBothWays = 2;
  shutdown(socket_, kBothWays);
  close(socket_);
}

bool Connection::has_finished_sending(socket_t socket) {
  char byte = 0;
  return awaits(socket, POLLIN, 0) && recv(socket, &byte, 1, MSG_PEEK) <= 0;
}

bool Connection::is_readable() const {
  return !unread_.empty() || awaits(socket_, POLLIN, kPatienceMs);
}

bool Connection::is_writable() const { return awaits(socket_, POLLOUT, kPatienceMs); }

ssize_t Connection::read(char* bytes, std::size_t size) {
  if (unread_.empty()) {
    const ssize_t count = is_readable() ? recv(socket_, buffer_.data(), buffer_.size(), 0) : -1;
    if (count <= 0) return count;
    unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
  }
  const std::size_t count = unread_.copy(bytes, size);
  unread_.remove_prefix(count);
  return static_cast<ssize_t>(count);
}

ssize_t Connection::write(const char* bytes, std::size_t size) {
  return is_writable() ? send(socket_, bytes, size, kSendFlags) : -1;
}

}  // namespace fivefold::http
