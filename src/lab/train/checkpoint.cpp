#include "lab/train/checkpoint.h"

#include "base/bytes.h"
#include "base/files.h"

namespace fivefold::lab {
namespace {

constexpr FileKind kCheckpoint{"fivefold-checkpoint", "a fivefold checkpoint", 3, 2};
constexpr std::array kArrays{&Parameters::values, &Parameters::mean, &Parameters::mean_square};

// Returns use(head, reader), with the reader at the parameters.
template <typename Use>
auto open_checkpoint(const std::filesystem::path& path, Use use) {
  const std::string bytes = read_file(path);
  try {
    const auto [version, body] = unseal(kCheckpoint, bytes);
    ByteReader reader(body);
    CheckpointHead head;
    head.state.samples = reader.take<std::uint64_t>();
    head.state.settings = reader.take_bytes(reader.take<std::uint32_t>());
    if (version > 1 && reader.take<std::uint32_t>() != 0) head.pooling = Pooling::kSquares;
    if (version > 2) head.shape = take_shape(reader);
    return use(head, reader);
  } catch (const InputError& error) {
    throw InputError(path.string() + ": " + error.what());
  }
}

}  // namespace

void save_checkpoint(const std::filesystem::path& path, const RunState& state,
                     const Parameters& parameters) {
  std::string body;
  put<std::uint64_t>(body, state.samples);
  put<std::uint32_t>(body, state.settings.size());
  body += state.settings;
  put<std::uint32_t>(body, static_cast<std::uint32_t>(parameters.pooling));
  put_shape(body, parameters.shape);
  for (const auto array : kArrays) put_all<float>(body, parameters.*array);
  write_file(path, seal(kCheckpoint, body));
}

CheckpointHead read_checkpoint_head(const std::filesystem::path& path) {
  return open_checkpoint(path, [](const CheckpointHead& head, ByteReader&) { return head; });
}

RunState load_checkpoint(const std::filesystem::path& path, Parameters& parameters) {
  return open_checkpoint(path, [&](const CheckpointHead& head, ByteReader& reader) {
    if (head.shape.value_or(NetworkShape{parameters.shape.width}) != parameters.shape ||
        reader.remaining() != kArrays.size() * sizeof(float) * parameters.values.size()) {
      throw InputError("it is of another kind or shape of model");
    }
    for (const auto array : kArrays) reader.take_all<float>(parameters.*array);
    parameters.pooling = head.pooling;
    return head.state;
  });
}

}  // namespace fivefold::lab
