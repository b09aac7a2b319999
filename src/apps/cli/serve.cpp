#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <thread>

#include "base/parallel.h"
#include "cli/commands.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "http/guard.h"
#include "http/platform.h"
#include "http/server.h"

namespace fivefold {
namespace {

constexpr int kDefaultPort = 5515;
constexpr int kMostSearches = 64;

http::Settings read_server_settings(const Arguments& arguments) {
  http::Settings settings;
  settings.data_folder = read_data_folder(arguments);
  settings.book = arguments.text("--book");
  settings.model = read_model(arguments);
  settings.threads = read_threads(arguments, core_count() / 2);
  if (const auto url = arguments.text("--allow-origin"))
    settings.allowed_origin = http::origin_of(*url);
  settings.searches = arguments.integer("--searches", 1, kMostSearches).value_or(settings.searches);
  settings.longest_search_seconds =
      arguments.seconds("--max-time").value_or(settings.longest_search_seconds);
  return settings;
}

ExitStatus run_serve(const Arguments& arguments, const Console& console) {
  const http::Settings settings = read_server_settings(arguments);
  const int port = arguments.integer("--port", 0, 65535).value_or(kDefaultPort);
  const Interrupt interrupt;
  const http::Server listener(settings, arguments.text("--host").value_or("127.0.0.1"), port);

  console.print_line(listener.url());
  if (port != 0 && listener.port() != port)
    console.err << fmt::format("Port {} was taken.\n", port);
  if (served_file("index.html").empty()) {
    console.err << "The page was not built, so only the API is served. Install Node and npm, then "
                   "./run build.\n";
  } else {
    console.err << "The board is at that address. Games are saved in "
                << printable((settings.data_folder / "games").string()) << ". Ctrl-C stops.\n";
    if (!arguments.has("--no-open")) http::open_in_browser(listener.url());
  }
  while (!interrupt.raised()) std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return ExitStatus::kDone;
}

}  // namespace

Option data_option() {
  return option("--data", "FOLDER",
                "For saved games and books (default: fivefold in the user's data folder)");
}

std::filesystem::path read_data_folder(const Arguments& arguments) {
  const std::optional<std::string> folder = arguments.text("--data");
  return folder ? std::filesystem::absolute(FilePath(*folder)) : http::default_data_folder();
}

Command serve_command() {
  const http::Settings usual;
  return {"serve",
          "Open the board in the browser: play, analyse, review and practise\n"
          "Prints its address, and serves the page and a JSON API until Ctrl-C.",
          {option("--port", "N",
                  fmt::format("The port (default {}), or another if it is taken; 0 for any",
                              kDefaultPort)),
           option("--host", "ADDRESS", "Where to listen (default 127.0.0.1); there is no login"),
           flag("--no-open", "Do not open a browser"),
           option("--allow-origin", "URL",
                  "Let the pages of this one site call the API, games included"),
           data_option(), book_option(),
           option("--threads", "N", "Threads for each search (default: half the cores)"),
           option("--searches", "N", fmt::format("Searches at once (default {})", usual.searches)),
           option("--max-time", "S",
                  fmt::format("Seconds that a search may take (default {})",
                              usual.longest_search_seconds)),
           net_option()},
          run_serve};
}

}  // namespace fivefold
