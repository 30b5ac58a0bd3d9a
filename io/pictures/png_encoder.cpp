// Strips of rows are compressed in parallel, each into a chunk of its own. libpng can only write one stream.
#include "pictures/png_encoder.hpp"

#include <array>
#include <memory>
#include <new>

#include <zlib.h>

#include <boost/endian/conversion.hpp>

#include <wayfield/detail/parallel.hpp>

namespace wayfield::io {
namespace {

std::string big_endian(std::size_t number) {
    std::array<unsigned char, 4> bytes{};
    boost::endian::store_big_u32(bytes.data(), static_cast<std::uint32_t>(number));
    return {bytes.begin(), bytes.end()};
}

std::string png_chunk(const char* type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

struct PngStrip {
    std::string chunk;
    uLong checksum = 0;  // These two are of its bytes before compression.
    std::size_t size = 0;
};

/// Each row starts with a 0 for no filter, which suits a map's few colours best.
std::vector<Bytef> scanlines_of(std::span<const Colour> pixels, std::size_t width) {
    std::vector<Bytef> lines(pixels.size() / width + 3 * pixels.size() + 1);
    Bytef* next = lines.data();
    for (std::size_t first = 0; first < pixels.size(); first += width) {
        ++next;
        for (const Colour pixel : pixels.subspan(first, width)) {
            boost::endian::store_big_u32(next, pixel << 8U);
            next += 3;
        }
    }
    lines.pop_back();
    return lines;
}

/// A piece of a deflate stream that refers to no other, and ends on a whole byte.
std::string deflate_piece(std::vector<Bytef>& bytes) {
    constexpr int usual_memory = 8;
    constexpr std::size_t flush_bytes = 16;
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, usual_memory, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer{&stream, deflateEnd};
    std::string packed(deflateBound(&stream, bytes.size()) + flush_bytes, '\0');
    stream.next_in = bytes.data();
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_SYNC_FLUSH);
    packed.resize(stream.total_out);
    return packed;
}

}  // namespace

std::string encode_png(const Bitmap& image) {
    constexpr std::size_t strip_pixels = std::size_t{1} << 17U;
    const auto width = static_cast<std::size_t>(image.width());
    const auto height = static_cast<std::size_t>(image.height());
    const std::size_t strip_rows = (strip_pixels + width - 1) / width;
    std::vector<PngStrip> strips((height + strip_rows - 1) / strip_rows);
    detail::parallel_for(strips.size(), [&](std::size_t strip) {
        const std::size_t first = strip * strip_rows;
        std::vector<Bytef> lines = scanlines_of(
            image.pixels().subspan(first * width, std::min(strip_rows, height - first) * width), width);
        strips[strip] = {png_chunk("IDAT", deflate_piece(lines)), adler32_z(1, lines.data(), lines.size()),
                         lines.size()};
    });

    using namespace std::string_literals;
    const std::string eight_bit_rgb = "\x08\x02\0\0\0"s;
    const std::string zlib_header = "\x78\x01";
    const std::string empty_last_block = "\x03\0"s;
    std::string file = "\x89PNG\r\n\x1A\n" +
                       png_chunk("IHDR", big_endian(width) + big_endian(height) + eight_bit_rgb) +
                       png_chunk("sRGB", "\0"s) + png_chunk("IDAT", zlib_header);
    uLong checksum = 1;
    for (const PngStrip& strip : strips) {
        file += strip.chunk;
        checksum = adler32_combine(checksum, strip.checksum, static_cast<z_off_t>(strip.size));
    }
    file += png_chunk("IDAT", empty_last_block + big_endian(checksum)) + png_chunk("IEND", "");
    return file;
}

}  // namespace wayfield::io
