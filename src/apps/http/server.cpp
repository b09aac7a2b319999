#include "http/server.h"

#include <fmt/core.h>
#include <httplib.h>

#include <thread>
#include <utility>

#include "base/error.h"
#include "base/utf8.h"
#include "http/connection.h"
#include "http/guard.h"
#include "http/platform.h"

namespace fivefold::http {
namespace {

constexpr int kSpareThreads = 32;  // Beside one for each search.
constexpr int kPortsToTry = 10;
constexpr int kLastPort = 65535;
// For the bodies of all requests in progress.
constexpr std::size_t kMostHeldBytes = 2 * kMaxRequestBytes;
constexpr std::size_t kLargeBytes = std::size_t{64} << 10;
// A refused body is read this far, since most clients listen only once they have sent it all.
constexpr std::size_t kMostDrainedBytes = 4 * kMaxRequestBytes;

constexpr const char* kContentPolicy =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

// The library hands its handlers nothing of a connection but the request.
constexpr const char* kSocketHeader = "Fivefold-Socket";

// One request's share of kMostHeldBytes.
class HeldBytes {
 public:
  explicit HeldBytes(std::atomic<std::size_t>& total) : total_(total) {}
  ~HeldBytes() { total_ -= own_; }
  HeldBytes(const HeldBytes&) = delete;
  HeldBytes& operator=(const HeldBytes&) = delete;

  [[nodiscard]] bool try_add(std::size_t bytes) {
    own_ += bytes;
    if ((total_ += bytes) <= kMostHeldBytes) return true;
    total_ -= std::exchange(own_, 0);
    return false;
  }

 private:
  std::atomic<std::size_t>& total_;
  std::size_t own_ = 0;
};

void drop(std::string& body) {
  if (body.empty()) return;
  std::string().swap(body);
  return_freed_memory();
}

std::string read_body(const httplib::Request& request, const httplib::ContentReader& reader,
                      HeldBytes& held) {
  if (request.is_multipart_form_data()) {
    throw HttpError(Status::kWrongType, "send the body itself, not a multipart form");
  }
  std::string body;
  if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) return {};
  std::size_t size = 0;
  bool is_kept = true;
  const bool is_whole = reader([&](const char* data, std::size_t length) {
    size += length;
    is_kept = is_kept && size <= kMaxRequestBytes && held.try_add(length);
    if (is_kept) {
      body.append(data, length);
    } else {
      drop(body);
    }
    return size <= kMostDrainedBytes;
  });
  if (size > kMaxRequestBytes) {
    throw HttpError(Status::kTooLarge,
                    fmt::format("the body is over the limit of {} MiB", kMaxRequestBytes >> 20));
  }
  if (!is_kept) throw HttpError(Status::kBusy, "busy: too many large requests at once");
  if (!is_whole) throw InputError("the body is cut short or malformed");
  return body;
}

// On loopback, compressing takes longer than sending, and a part of a response is of no use.
void ask_for_plain_response(const httplib::Request& request) {
  auto& own = const_cast<httplib::Request&>(request);  // The library's object is not const.
  own.headers.erase("Accept-Encoding");
  own.ranges.clear();
}

// What a browser asks before it lets another site send JSON, or reach this machine at all.
Response preflight_response() {
  return {Status::kNoContent,
          "text/plain",
          {},
          {},
          {{"Access-Control-Allow-Methods", "GET, POST, PUT, DELETE"},
           {"Access-Control-Allow-Headers", "Content-Type"},
           {"Access-Control-Allow-Private-Network", "true"}}};
}

// The library's default lets two servers share a port.
void claim_port(socket_t socket) {
  const int on = 1;
#ifdef _WIN32
  setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&on),
             sizeof on);
#else
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  // The browser that we start must not hold the port after we have gone.
  fcntl(socket, F_SETFD, FD_CLOEXEC);
#endif
}

}  // namespace

class Server::Listener : httplib::Server {
 public:
  Listener(const Settings& settings, std::string host, int port)
      : site_(settings), host_(std::move(host)) {
    site_.engines.warm_up();
    configure();
    add_handlers();
    port_ = bind_near(port);
    // The library's queue of five would make a crowd of clients wait for seconds.
    ::listen(svr_sock_, SOMAXCONN);
    thread_ = std::thread([this] { listen_after_bind(); });
    while (!is_running()) std::this_thread::yield();
  }

  ~Listener() override {
    is_closing_ = true;
    stop();
    thread_.join();
  }

  [[nodiscard]] const std::string& host() const { return host_; }
  [[nodiscard]] int port() const { return port_; }

 private:
  // One request each: on a connection kept open, the unread body of a refused request would pass
  // for the next one.
  bool process_and_close_socket(socket_t socket) override {
    Connection connection(socket);
    bool is_closed = false;
    return process_request(connection, true, is_closed, [socket](httplib::Request& request) {
      request.headers.erase(kSocketHeader);
      request.set_header(kSocketHeader, std::to_string(socket));
    });
  }

  void configure() {
    new_task_queue = [threads = site_.settings.searches + kSpareThreads] {
      return new httplib::ThreadPool(threads);
    };
    set_tcp_nodelay(true);
    set_socket_options(claim_port);
    set_default_headers({{"Content-Security-Policy", kContentPolicy},
                         {"X-Content-Type-Options", "nosniff"},
                         {"Cross-Origin-Resource-Policy", "same-origin"},
                         {"Cache-Control", "no-store"}});
  }

  void add_handlers() {
    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      ask_for_plain_response(request);
      if (request.method == "POST" || request.method == "PUT") return HandlerResponse::Unhandled;
      write(answer(request, nullptr), request, response);
      return HandlerResponse::Handled;
    });
    const HandlerWithContentReader with_body = [this](const auto& request, auto& response,
                                                      const auto& reader) {
      write(answer(request, &reader), request, response);
    };
    Post("[^]*", with_body);
    Put("[^]*", with_body);
    set_error_handler(Handler([](const httplib::Request&, httplib::Response& response) {
      if (!response.body.empty()) return;
      const Response error = error_response(Status::kBadRequest, "malformed or overlong HTTP");
      response.set_content(error.body, error.type);
    }));
  }

  int bind_near(int wanted) {
    for (int port = wanted; wanted != 0 && port < wanted + kPortsToTry && port <= kLastPort;
         ++port) {
      if (bind_to_port(host_, port)) return port;
    }
    const int port = bind_to_any_port(host_);
    if (port <= 0) throw InputError(fmt::format("cannot listen on the address '{}'", host_));
    return port;
  }

  Response answer(const httplib::Request& from, const httplib::ContentReader* reader) {
    try {
      const std::string origin = from.get_header_value("Origin");
      const bool is_guest = is_from_allowed_site(from);
      require_own_site(from.get_header_value("Host"),
                       from.has_header("Origin") && !is_guest
                           ? std::optional<std::string_view>(origin)
                           : std::nullopt,
                       host_);
      if (is_guest && from.method == "OPTIONS") return preflight_response();
      HeldBytes held(held_bytes_);
      const Request request{from.method == "HEAD" ? "GET" : from.method,
                            from.path,
                            reader != nullptr ? read_body(from, *reader, held) : "",
                            {from.params.begin(), from.params.end()}};
      Response response = respond(site_, request);
      if (request.body.size() + response.body.size() > kLargeBytes) return_freed_memory();
      return response;
    } catch (...) {
      return current_error_response();
    }
  }

  [[nodiscard]] bool is_from_allowed_site(const httplib::Request& request) const {
    return lower_case(request.get_header_value("Origin")) == site_.settings.allowed_origin;
  }

  void write(Response from, const httplib::Request& request, httplib::Response& response) const {
    if (is_from_allowed_site(request)) {
      response.set_header("Access-Control-Allow-Origin", request.get_header_value("Origin"));
      response.set_header("Access-Control-Expose-Headers", "Fivefold-Losses, Retry-After");
    }
    response.status = static_cast<int>(from.status);
    for (const auto& [name, value] : from.headers) response.set_header(name, value);
    if (from.status == Status::kBusy) response.set_header("Retry-After", "1");
    if (!from.job) return response.set_content(from.body, from.type);
    const auto socket = static_cast<socket_t>(std::stoull(request.get_header_value(kSocketHeader)));
    response.set_chunked_content_provider(
        from.type, [this, socket, job = std::move(from.job)](std::size_t, httplib::DataSink& sink) {
          stream_job(job, site_.settings.longest_search_seconds, [&](std::string_view lines) {
            if (is_closing_ || !sink.is_writable()) return false;
            // A space before a line of JSON changes nothing.
            if (lines.empty() && Connection::has_finished_sending(socket)) lines = " ";
            return lines.empty() || sink.write(lines.data(), lines.size());
          });
          sink.done();
          return true;
        });
  }

  Site site_;
  std::string host_;
  int port_ = 0;
  std::atomic<std::size_t> held_bytes_ = 0;
  std::atomic<bool> is_closing_ = false;
  std::thread thread_;
};

Server::Server(const Settings& settings, const std::string& host, int port)
    : listener_(std::make_unique<Listener>(settings, host, port)) {}

Server::~Server() = default;

int Server::port() const { return listener_->port(); }

std::string Server::url() const {
  std::string host = listener_->host();
  if (host == "0.0.0.0" || host == "::") host = "localhost";
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  return fmt::format("http://{}:{}/", host, port());
}

}  // namespace fivefold::http
