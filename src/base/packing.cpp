#include "base/packing.h"

#include <fmt/core.h>
#include <zstd.h>

#include <vector>

#include "base/error.h"

namespace fivefold {
namespace {

std::size_t checked_by_zstd(std::size_t result) {
  if (ZSTD_isError(result) == 0) return result;
  throw InputError(fmt::format("zstd reports: {}", ZSTD_getErrorName(result)));
}

class Unpacker : public std::streambuf {
 public:
  Unpacker(std::string_view bytes, std::size_t limit)
      : input_{bytes.data(), bytes.size(), 0}, limit_(limit) {}

 private:
  int_type underflow() override {
    ZSTD_outBuffer output{block_.data(), block_.size(), 0};
    while (output.pos == 0) {
      const bool is_at_end = input_.pos == input_.size;
      if (is_at_end && is_between_frames_) return traits_type::eof();
      is_between_frames_ =
          checked_by_zstd(ZSTD_decompressStream(context_.get(), &output, &input_)) == 0;
      if (is_at_end && output.pos == 0 && !is_between_frames_) throw InputError("it is cut short");
    }
    total_ += output.pos;
    if (total_ > limit_) throw InputError(fmt::format("it unpacks to over {} MiB", limit_ >> 20));
    setg(block_.data(), block_.data(), block_.data() + output.pos);
    return traits_type::to_int_type(block_.front());
  }

  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context_{ZSTD_createDCtx(), ZSTD_freeDCtx};
  std::vector<char> block_ = std::vector<char>(ZSTD_DStreamOutSize());
  ZSTD_inBuffer input_;
  std::size_t limit_;
  std::size_t total_ = 0;
  bool is_between_frames_ = false;
};

}  // namespace

std::string packed(std::string_view bytes, Packing packing) {
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                     ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  if (packing == Packing::kTight) {
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 19);
    // The widest window that the zstd command opens without a flag.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_windowLog, 27);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_enableLongDistanceMatching, 1);
  }
  std::string result(ZSTD_compressBound(bytes.size()), '\0');
  result.resize(checked_by_zstd(
      ZSTD_compress2(context.get(), result.data(), result.size(), bytes.data(), bytes.size())));
  return result;
}

bool is_packed(std::string_view bytes) { return bytes.starts_with("\x28\xB5\x2F\xFD"); }

std::unique_ptr<std::streambuf> unpacker(std::string_view bytes, std::size_t limit) {
  return std::make_unique<Unpacker>(bytes, limit);
}

}  // namespace fivefold
