#include "record/formats/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

#include <memory>

#include "record/text.h"

namespace fivefold::record {

std::string unpack_gzip(std::string_view packed, Reading& reading) {
  constexpr int kWithGzipHeader = MAX_WBITS + 16;
  z_stream stream{};
  if (inflateInit2(&stream, kWithGzipHeader) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());

  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  int status = Z_OK;
  while (status == Z_OK) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = static_cast<uInt>(block.size());
    status = inflate(&stream, Z_NO_FLUSH);
    const std::size_t written = block.size() - stream.avail_out;
    reading.require_unpacked_within_limit(bytes.size() + written);
    bytes.append(block, 0, written);
    const bool has_more =
        packed.substr(packed.size() - stream.avail_in).starts_with(kGzipSignature);
    if (status == Z_STREAM_END && has_more) status = inflateReset(&stream);
  }
  if (status == Z_STREAM_END) return bytes;
  reading.warn(nullptr, "the gzip data is damaged or cut short");
  // Half of a move would read as another.
  while (!bytes.empty() && (is_digit(bytes.back()) || is_letter(bytes.back()))) bytes.pop_back();
  return bytes;
}

}  // namespace fivefold::record
