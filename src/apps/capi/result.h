#pragma once

#include <fivefold.h>

#include <nlohmann/json.hpp>
#include <string>

#include "game/json.h"

struct fivefold_result {
  explicit fivefold_result(fivefold::Json json, std::string proof_file = {});

  fivefold::Json document;
  std::string text;
  std::string proof;  // Empty without one.
};
