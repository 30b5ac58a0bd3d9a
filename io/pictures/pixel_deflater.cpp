// Greedy matching after Ziv and Lempel (1977), by whole pixels. A map has few colours, so it tries only the
// pixel before, the row above, and the place where the next two pixels were last seen. zlib tries each byte,
// and takes several times as long at its fastest level.
#include "pictures/pixel_deflater.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <boost/endian/conversion.hpp>

namespace wayfield::io {
namespace {

constexpr std::size_t pixel_bytes = 3;
constexpr unsigned pair_hash_bits = 12;

std::uint64_t eight_bytes(const std::uint8_t* at) {
    return boost::endian::load_little_u64(at);
}

/// Of the bytes that equal those `distance` before them, in whole pixels.
std::size_t repeated_length(const std::uint8_t* at, std::size_t distance, std::size_t most) {
    for (std::size_t length = 0; length < most; length += 8) {
        if (const std::uint64_t changed = eight_bytes(at + length) ^ eight_bytes(at + length - distance))
            return std::min(most, (length + static_cast<std::size_t>(std::countr_zero(changed)) / 8) /
                                      pixel_bytes * pixel_bytes);
    }
    return most;
}

}  // namespace

std::string PixelDeflater::deflate(std::span<const Colour> pixels) {
    lay_out(pixels);
    last_seen_.assign(std::size_t{1} << pair_hash_bits, 0);
    const std::size_t stride = 1 + pixel_bytes * width_;
    for (std::size_t start = 0; start < scanlines().size(); start += stride) {
        block_.add_literal(bytes_[start]);
        match_row(start + 1, start + stride);
    }
    return block_.finish();
}

void PixelDeflater::lay_out(std::span<const Colour> pixels) {
    constexpr std::uint8_t no_filter = 0;
    bytes_.resize(pixels.size() / width_ + pixel_bytes * pixels.size() + overrun);
    std::uint8_t* at = bytes_.data();
    for (std::size_t first = 0; first < pixels.size(); first += width_) {
        *at++ = no_filter;
        for (const Colour pixel : pixels.subspan(first, width_)) {
            boost::endian::store_big_u32(at, pixel << 8U);
            at += pixel_bytes;
        }
    }
    std::fill_n(at, overrun, 0);
}

void PixelDeflater::match_row(std::size_t start, std::size_t end) {
    const std::size_t stride = end - start + 1;
    const bool reaches_above = start > stride && stride <= DeflateBlock::farthest_copy;
    for (std::size_t place = start; place < end;) {
        const std::uint8_t* const at = bytes_.data() + place;
        const std::size_t most = std::min(end - place, DeflateBlock::longest_copy);
        std::size_t length = 0;
        std::size_t distance = 0;
        const auto consider = [&](std::size_t back) {
            const std::size_t found = repeated_length(at, back, most);
            distance = found > length ? back : distance;
            length = std::max(length, found);
        };
        if (place > start) consider(pixel_bytes);
        if (length == 0) {
            const std::uint64_t pair = eight_bytes(at) << 16U;
            const std::size_t back =
                place - std::exchange(last_seen_[pair * 0x9E3779B97F4A7C15U >> (64 - pair_hash_bits)],
                                      static_cast<std::uint32_t>(place));
            if (back <= DeflateBlock::farthest_copy) consider(back);
        }
        if (reaches_above) consider(stride);
        if (length == 0) {
            for (; length < pixel_bytes; ++length) block_.add_literal(at[length]);
        } else {
            block_.add_copy(length, distance);
        }
        place += length;
    }
}

}  // namespace wayfield::io
