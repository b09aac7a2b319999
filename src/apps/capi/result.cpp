#include "capi/result.h"

#include <fmt/core.h>

#include <utility>

#include "capi/boundary.h"
#include "game/notation.h"

namespace fivefold::capi {
namespace {

const Json& value_at(const fivefold_result* result, const char* path) {
  const Json& document = required(result, "result").document;
  try {
    return document.at(Json::json_pointer(std::string(required_text(path, "path"))));
  } catch (const Json::exception&) {
    throw CallError(FIVEFOLD_NO_VALUE, fmt::format("the result has nothing at '{}'", path));
  }
}

[[noreturn]] void refuse_type(const Json& value, const char* path, std::string_view wanted) {
  throw CallError(FIVEFOLD_NO_VALUE,
                  fmt::format("the value at '{}' is {}, not {}", path, value.type_name(), wanted));
}

const std::string& text_at(const fivefold_result* result, const char* path) {
  const Json& value = value_at(result, path);
  if (!value.is_string()) refuse_type(value, path, "text");
  return value.get_ref<const std::string&>();
}

}  // namespace
}  // namespace fivefold::capi

using namespace fivefold;
using namespace fivefold::capi;

fivefold_result::fivefold_result(Json json, std::string proof_file)
    : document(std::move(json)), text(json_text(document)), proof(std::move(proof_file)) {}

void fivefold_result_free(fivefold_result* result) { delete result; }

const char* fivefold_result_json(const fivefold_result* result) {
  return result == nullptr ? "null" : result->text.c_str();
}

fivefold_status fivefold_result_text(const fivefold_result* result, const char* path,
                                     const char** text) {
  return guarded([&] { required(text, "text") = text_at(result, path).c_str(); });
}

fivefold_status fivefold_result_number(const fivefold_result* result, const char* path,
                                       double* number) {
  return guarded([&] {
    const Json& value = value_at(result, path);
    if (!value.is_number() && !value.is_boolean()) refuse_type(value, path, "a number");
    required(number, "number") = value.is_boolean() ? value.get<bool>() : value.get<double>();
  });
}

fivefold_status fivefold_result_point(const fivefold_result* result, const char* path,
                                      fivefold_point* point) {
  return guarded([&] {
    const Point named = parse_point(text_at(result, path));
    required(point, "point") = {named.x, named.y};
  });
}

fivefold_status fivefold_result_count(const fivefold_result* result, const char* path,
                                      size_t* count) {
  return guarded([&] {
    const Json& value = value_at(result, path);
    if (!value.is_structured()) refuse_type(value, path, "a list or an object");
    required(count, "count") = value.size();
  });
}

const char* fivefold_result_proof(const fivefold_result* result) {
  return result == nullptr || result->proof.empty() ? nullptr : result->proof.c_str();
}
