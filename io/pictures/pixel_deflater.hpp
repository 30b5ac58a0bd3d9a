#pragma once

#include "pictures/bitmap.hpp"
#include "pictures/deflate_block.hpp"

namespace wayfield::io {

/// Compresses rows of pixels as a PNG file holds them. It keeps its memory from call to call.
class PixelDeflater {
public:
    explicit PixelDeflater(std::size_t width) : width_(width) {}

    /// A piece of a deflate stream that refers to no other, for whole rows.
    std::string deflate(std::span<const Colour> pixels);
    /// What the last piece expands to.
    [[nodiscard]] std::span<const std::uint8_t> scanlines() const {
        return std::span{bytes_}.first(bytes_.size() - overrun);
    }

private:
    static constexpr std::size_t overrun = 8;  // Bytes are read and written several at a time.

    void lay_out(std::span<const Colour> pixels);
    void match_row(std::size_t start, std::size_t end);

    std::size_t width_;
    std::vector<std::uint8_t> bytes_;
    std::vector<std::uint32_t> last_seen_;  // By the hash of two pixels.
    DeflateBlock block_;
};

}  // namespace wayfield::io
