#include <fmt/core.h>

#include <algorithm>
#include <ostream>
#include <thread>

#include "cli/commands.h"
#include "common/engine_options.h"
#include "common/interrupt.h"
#include "server/embedded.h"
#include "server/platform.h"
#include "server/server.h"

namespace fivefold {
namespace {

constexpr int kDefaultPort = 5515;
constexpr int kMostSearches = 64;

server::Settings read_server_settings(const Arguments& arguments) {
  server::Settings settings;
  const std::optional<std::string> folder = arguments.text("--data");
  settings.data_folder =
      folder ? std::filesystem::absolute(*folder) : server::default_data_folder();
  settings.model = read_model(arguments);
  const int half_the_cores = std::max(static_cast<int>(std::thread::hardware_concurrency()) / 2, 1);
  settings.threads = arguments.has("--threads") ? read_threads(arguments) : half_the_cores;
  settings.searches = arguments.integer("--searches", 1, kMostSearches).value_or(settings.searches);
  settings.longest_search_seconds =
      arguments.seconds("--max-time").value_or(settings.longest_search_seconds);
  return settings;
}

ExitStatus run_serve(const Arguments& arguments, const Console& console) {
  const server::Settings settings = read_server_settings(arguments);
  const int port = arguments.integer("--port", 0, 65535).value_or(kDefaultPort);
  const Interrupt interrupt;
  const server::Server listener(settings, arguments.text("--host").value_or("127.0.0.1"), port);

  console.print_line(listener.url());
  if (port != 0 && listener.port() != port)
    console.err << fmt::format("Port {} was taken.\n", port);
  if (server::embedded_file("index.html").empty()) {
    console.err << "The page was not built, so only the API is served. Install Node and npm, then "
                   "./run build.\n";
  } else {
    console.err << "The board is at that address. Games are saved in "
                << printable((settings.data_folder / "games").string()) << ". Ctrl-C stops.\n";
    if (!arguments.has("--no-open")) server::open_in_browser(listener.url());
  }
  while (!interrupt.raised()) std::this_thread::sleep_for(std::chrono::milliseconds(100));
  return ExitStatus::kDone;
}

}  // namespace

Command serve_command() {
  const server::Settings usual;
  return {
      "serve",
      "Open the board in the browser: play, analyse, review and practise\n"
      "Prints its address, and serves the page and a JSON API until Ctrl-C.",
      {option("--port", "N",
              fmt::format("The port (default {}), or another if it is taken; 0 for any",
                          kDefaultPort)),
       option("--host", "ADDRESS", "Where to listen (default 127.0.0.1); there is no login"),
       flag("--no-open", "Do not open a browser"),
       option("--data", "FOLDER", "For saved games (default: fivefold in the user's data folder)"),
       option("--threads", "N", "Threads for each search (default: half the cores)"),
       option("--searches", "N", fmt::format("Searches at once (default {})", usual.searches)),
       option("--max-time", "S",
              fmt::format("Seconds that a search may take (default {})",
                          usual.longest_search_seconds)),
       net_option()},
      run_serve};
}

}  // namespace fivefold
