#include "files/encodings.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <boost/beast/core/detail/base64.hpp>
#include <memory>

#include <wayfield/detail/message.hpp>

#include "files/strings.hpp"

namespace wayfield::io {
namespace {

namespace base64 = boost::beast::detail::base64;
using detail::fail;

/// `expand(out, room)` returns the bytes that it made, and whether the stream has ended. The buffer
/// grows as it fills, so a small file that claims a huge size costs nothing.
template <class Expand>
std::string expand_to(std::size_t size, const Expand& expand) {
    constexpr std::size_t chunk = std::size_t{1} << 20U;
    std::string bytes;
    for (bool ended = false; !ended;) {
        const std::size_t filled = bytes.size();
        bytes.resize(std::min(filled + chunk, size + 1));
        const std::size_t room = bytes.size() - filled;
        std::size_t made = 0;
        std::tie(made, ended) = expand(bytes.data() + filled, room);
        bytes.resize(filled + made);
        if (bytes.size() > size)
            fail("the compressed data expands beyond the declared size of ", size, " bytes");
        if (made < room && !ended) fail("the compressed data is cut off");
    }
    if (bytes.size() < size)
        fail("the compressed data holds ", bytes.size(), " bytes, but the declared size is ", size);
    return bytes;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
    std::string text(base64::encoded_size(bytes.size()), '\0');
    text.resize(base64::encode(text.data(), bytes.data(), bytes.size()));
    return text;
}

std::string from_base64(std::string_view text) {
    std::string digits{text};
    std::erase_if(digits, is_blank);
    digits.erase(digits.find_last_not_of('=') + 1);
    std::string bytes(base64::decoded_size(digits.size() + 3), '\0');
    const auto [made, taken] = base64::decode(bytes.data(), digits.data(), digits.size());
    if (taken != digits.size())
        fail("the data is not base64, from ", in_quotes(std::string_view{digits}.substr(taken, 10)), " on");
    bytes.resize(made);
    return bytes;
}

std::string deflate_bytes(std::string_view bytes) {
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                 bytes.size()) != Z_OK) {
        throw std::bad_alloc{};
    }
    packed.resize(size);
    return packed;
}

std::string inflate_bytes(std::string_view packed, std::size_t size) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer{&stream, inflateEnd};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    return expand_to(size, [&](char* out, std::size_t room) {
        stream.next_out = reinterpret_cast<Bytef*>(out);
        stream.avail_out = static_cast<uInt>(room);
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status < 0 && status != Z_BUF_ERROR)
            fail("the compressed data is damaged: ", stream.msg != nullptr ? stream.msg : zError(status));
        return std::pair{room - stream.avail_out, status == Z_STREAM_END};
    });
}

std::string unzstd_bytes(std::string_view packed, std::size_t size) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    if (!context) throw std::bad_alloc{};
    ZSTD_inBuffer in{packed.data(), packed.size(), 0};
    // NOLINTNEXTLINE(readability-non-const-parameter): zstd writes through it
    return expand_to(size, [&](char* out, std::size_t room) {
        ZSTD_outBuffer buffer{out, room, 0};
        const std::size_t status = ZSTD_decompressStream(context.get(), &buffer, &in);
        if (ZSTD_isError(status) != 0) fail("the compressed data is damaged: ", ZSTD_getErrorName(status));
        return std::pair{buffer.pos, status == 0};
    });
}

}  // namespace wayfield::io
