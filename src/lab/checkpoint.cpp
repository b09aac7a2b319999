#include "lab/checkpoint.h"

#include "eval/bytes.h"
#include "game/files.h"

namespace fivefold::lab {
namespace {

constexpr FileKind kCheckpoint{"fivefold-checkpoint", "a fivefold checkpoint", 2};
constexpr std::array kArrays{&Parameters::values, &Parameters::mean, &Parameters::mean_square};

}  // namespace

void save_checkpoint(const std::filesystem::path& path, const RunState& state,
                     const Parameters& parameters) {
  std::string body;
  put<std::uint64_t>(body, state.samples);
  put<std::uint32_t>(body, state.settings.size());
  body += state.settings;
  put<std::uint32_t>(body, static_cast<std::uint32_t>(parameters.pooling));
  for (const auto array : kArrays) put_all<float>(body, parameters.*array);
  write_file(path, seal(kCheckpoint, body));
}

RunState load_checkpoint(const std::filesystem::path& path, Parameters& parameters) {
  const std::string bytes = read_file(path);
  try {
    const auto [version, body] = unseal(kCheckpoint, bytes);
    ByteReader reader(body);
    RunState state;
    state.samples = reader.take<std::uint64_t>();
    state.settings = reader.take_bytes(reader.take<std::uint32_t>());
    const bool squares = version > 1 && reader.take<std::uint32_t>() != 0;
    if (reader.remaining() != kArrays.size() * sizeof(float) * parameters.values.size()) {
      throw InputError("it is of another kind or width of model");
    }
    for (const auto array : kArrays) reader.take_all<float>(parameters.*array);
    parameters.pooling = squares ? Pooling::kSquares : Pooling::kChannels;
    return state;
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what());
  }
}

}  // namespace fivefold::lab
