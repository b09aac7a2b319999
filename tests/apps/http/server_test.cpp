#include "http/server.h"

#include <gmock/gmock.h>
#include <httplib.h>

#include <future>

#include "apps/http/served.h"
#include "base/error.h"
#include "http/guard.h"

namespace fivefold::http {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr const char* kJson = "application/json";
constexpr const char* kLongSearch = R"({"position": {"moves": "h8 i9"}, "time": 600})";
constexpr const char* kShortSearch = R"({"position": {"moves": "h8 i9"}, "nodes": 100})";

httplib::Client client_of(const Server& server) {
  httplib::Client client(kLoopback, server.port());
  client.set_read_timeout(std::chrono::seconds(60));
  return client;
}

TEST(Http, TakesAnotherPortIfItsOwnIsTaken) {
  const Scratch scratch;
  const Server first(scratch.settings, kLoopback, 0);
  const Server second(scratch.settings, kLoopback, first.port());
  EXPECT_NE(second.port(), first.port());
  EXPECT_EQ(client_of(second).Get("/api/info")->status, 200);
}

TEST(Http, RefusesOtherSites) {
  const Scratch scratch;
  const Server server(scratch.settings, kLoopback, 0);
  const auto status = [&](const httplib::Headers& headers) {
    return client_of(server).Get("/api/info", headers)->status;
  };
  EXPECT_EQ(status({{"Host", "localhost:1"}, {"Origin", "http://localhost:1"}}), 200);
  EXPECT_EQ(status({{"Host", "[::1]:1"}}), 200);
  EXPECT_EQ(status({{"Host", "site.example"}}), 403);
  EXPECT_EQ(status({{"Host", "127.0.0.1.site.example"}}), 403);
  EXPECT_EQ(status({{"Origin", "http://site.example"}}), 403);
  EXPECT_EQ(status({{"Origin", "null"}}), 403);
}

TEST(Http, LetsOneNamedSiteIn) {
  Scratch scratch;
  scratch.settings.allowed_origin = origin_of("HTTPS://Club.example:443/");
  const Server server(scratch.settings, kLoopback, 0);
  const httplib::Headers guest{{"Origin", "https://club.example"}};
  const auto asked = client_of(server).Options("/api/analyze", guest);
  EXPECT_EQ(asked->status, 204);
  EXPECT_EQ(asked->get_header_value("Access-Control-Allow-Headers"), "Content-Type");
  const auto answered = client_of(server).Post("/api/analyze", guest, kShortSearch, kJson);
  EXPECT_EQ(answered->status, 200);
  EXPECT_EQ(answered->get_header_value("Access-Control-Allow-Origin"), "https://club.example");

  const auto other = client_of(server).Options("/api/info", {{"Origin", "http://club.example"}});
  EXPECT_EQ(other->status, 403);
  EXPECT_FALSE(other->has_header("Access-Control-Allow-Origin"));
  for (const char* url : {"*", "null", "club.example", "https://", "https://club.example/page"}) {
    EXPECT_THROW(static_cast<void>(origin_of(url)), InputError) << url;
  }
}

TEST(Http, RefusesABodyOverTheLimit) {
  const Scratch scratch;
  const Server server(scratch.settings, kLoopback, 0);
  const auto result =
      client_of(server).Post("/api/import", std::string(kMaxRequestBytes + 1, ' '), "text/plain");
  EXPECT_EQ(result->status, 413);
  EXPECT_THAT(result->body, testing::HasSubstr("64 MiB"));
}

TEST(Http, IsBusyUntilTheSearchingClientLeaves) {
  Scratch scratch;
  scratch.settings.searches = 1;
  const Server server(scratch.settings, kLoopback, 0);

  httplib::Request request;
  request.method = "POST";
  request.path = "/api/analyze";
  request.body = kLongSearch;
  int status_meanwhile = 0;
  request.content_receiver = [&](const char*, std::size_t, std::uint64_t, std::uint64_t) {
    status_meanwhile = client_of(server).Post("/api/analyze", kShortSearch, kJson)->status;
    return false;  // Hangs up.
  };
  client_of(server).send(request);
  EXPECT_EQ(status_meanwhile, 429);

  int status = 429;
  for (int tries = 0; tries < 100 && status == 429; ++tries) {
    status = client_of(server).Post("/api/analyze", kShortSearch, kJson)->status;
  }
  EXPECT_EQ(status, 200);
}

TEST(Http, CutsASearchToTheLongestTime) {
  Scratch scratch;
  scratch.settings.longest_search_seconds = 0.05;
  const Server server(scratch.settings, kLoopback, 0);
  EXPECT_THAT(client_of(server).Post("/api/analyze", kLongSearch, kJson)->body,
              testing::HasSubstr(R"({"result":{"best")"));
}

TEST(Http, AnswersEachOfACrowd) {
  const Scratch scratch;
  const Server server(scratch.settings, kLoopback, 0);
  std::array<std::future<int>, 50> statuses;
  for (std::future<int>& status : statuses) {
    status = std::async(std::launch::async, [&] {
      const auto result = client_of(server).Post("/api/analyze", kShortSearch, kJson);
      return result ? result->status : 0;
    });
  }
  for (std::future<int>& status : statuses) EXPECT_THAT(status.get(), testing::AnyOf(200, 429));
}

}  // namespace
}  // namespace fivefold::http
