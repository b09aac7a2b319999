#include "labcli/commands.h"

namespace fivefold::lab {

Program lab_program() {
  return {"fivefold-lab",
          "Trains fivefold's evaluation, and measures its strength.",
          {
              openings_command(),
              selfplay_command(),
              export_command(),
          }};
}

}  // namespace fivefold::lab
