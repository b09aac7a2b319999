#include "common/bench.h"
#include "common/engine_options.h"
#include "common/program.h"
#include "gomocup/loop.h"

namespace fivefold {
namespace {

ExitStatus run(const Arguments& arguments, const Console& console) {
  const Level level = read_level(arguments);
  Engine engine(read_model(arguments));
  engine.set_seed(read_seed(arguments));
  speak_protocol(engine, level, console.in, console.out, arguments.text("--book"));
  return ExitStatus::kDone;
}

Program gomocup_program() {
  return {"pbrain-fivefold",
          "The five-in-a-row engine for Gomocup managers, Piskvork and Yixin-Board.",
          {{"", "Speak the Gomocup and Yixin-Board protocol on standard input and output",
            joined({level_options(), {net_option(), book_option()}}), run},
           bench_command()}};
}

}  // namespace
}  // namespace fivefold

int main(int argc, char** argv) {
  return fivefold::run_program(fivefold::gomocup_program(), argc, argv);
}
