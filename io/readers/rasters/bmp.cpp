// Windows bitmaps: palettes, run lengths, and colours under bit masks. stb_image lacks the run lengths in
// which ImageMagick saves grey maps, and takes what is cut off for black; the libraries that do better are
// toolkits.
#include <bit>

#include "readers/rasters/image_formats.hpp"

namespace wayfield::io {
namespace {

constexpr std::size_t bmp_file_header_size = 14;

/// A little-endian number of up to four bytes.
std::uint32_t bmp_number(std::string_view bytes, std::size_t offset, std::size_t size) {
    if (offset + size > bytes.size()) detail::fail("the image is cut off");
    std::uint32_t value = 0;
    while (size > 0) value = value << 8U | static_cast<unsigned char>(bytes[offset + --size]);
    return value;
}

class BmpReader {
public:
    explicit BmpReader(std::string_view bytes) : bytes_(bytes) {}

    Image read() {
        read_header();
        if (depth_ <= 8)
            read_palette();
        else
            read_masks();
        image_.channels = masks_[3] == 0 ? 3 : 4;
        if (has_runs())
            read_runs();
        else
            read_rows();
        return std::move(image_);
    }

private:
    enum Compression : std::uint32_t { none = 0, runs_of_8 = 1, runs_of_4 = 2, masks = 3, alpha_masks = 6 };

    [[nodiscard]] std::uint32_t at(std::size_t offset, std::size_t size = 4) const {
        return bmp_number(bytes_, offset, size);
    }
    /// The first version, from OS/2, has shorter numbers and no compression.
    [[nodiscard]] bool is_old() const { return header_size_ == 12; }
    [[nodiscard]] bool has_runs() const { return compression_ == runs_of_8 || compression_ == runs_of_4; }

    void read_header() {
        start_ = at(10);
        header_size_ = at(bmp_file_header_size);
        const std::int64_t height = is_old() ? std::int64_t{at(20, 2)} : static_cast<std::int32_t>(at(22));
        is_top_down_ = height < 0;
        image_.columns = at(18, is_old() ? 2 : 4);
        image_.rows = static_cast<std::size_t>(std::abs(height));
        require_usable_size(image_);
        depth_ = at(is_old() ? 24 : 28, 2);
        if (!is_old()) compression_ = at(30);
        const bool is_maskable = depth_ == 16 || depth_ == 32;
        const bool is_known =
            (compression_ == none && (depth_ == 24 || (depth_ <= 32 && std::has_single_bit(depth_)))) ||
            (compression_ == runs_of_8 && depth_ == 8) || (compression_ == runs_of_4 && depth_ == 4) ||
            ((compression_ == masks || compression_ == alpha_masks) && is_maskable);
        if (!is_known)
            detail::fail("a BMP with compression ", compression_, " and ", depth_,
                         " bits a pixel is not read; save it as PNG");
        if (start_ < bmp_file_header_size + header_size_)
            detail::fail("the image is damaged: its pixels start within its header");
        if (start_ > bytes_.size()) fail_cut_off(image_);
    }

    void read_palette() {
        const std::size_t entry_size = is_old() ? 3 : 4;
        const std::size_t first = bmp_file_header_size + header_size_;
        const std::size_t count = std::min((start_ - first) / entry_size, std::size_t{1} << depth_);
        for (std::size_t entry = 0; entry < count; ++entry)
            palette_.push_back(at(first + entry * entry_size, 3));
    }

    void read_masks() {
        if (depth_ == 16) masks_ = {0x7C00, 0x3E0, 0x1F, 0};
        if (compression_ == none) return;
        const std::size_t count = compression_ == alpha_masks || header_size_ >= 56 ? 4 : 3;
        for (std::size_t channel = 0; channel < count; ++channel) masks_[channel] = at(54 + 4 * channel);
    }

    /// `row` counts in the order of the file, and `value` is a colour or its place in the palette.
    void put(std::size_t column, std::size_t row, std::uint32_t value) {
        const std::size_t from_top = is_top_down_ ? row : image_.rows - 1 - row;
        if (depth_ <= 8 && value >= palette_.size())
            detail::fail("the image is damaged: the pixel at ", column, ',', from_top,
                         " is not in its palette");
        const std::uint32_t colour = depth_ <= 8 ? palette_[value] : value;
        for (std::size_t channel = 0; channel < image_.channels; ++channel) {
            const std::uint64_t mask = masks_[channel];
            image_.samples[(from_top * image_.columns + column) * image_.channels + channel] =
                static_cast<char>(mask == 0 ? 0 : ((colour & mask) * 255 + mask / 2) / mask);
        }
    }

    /// Pixels of less than a byte fill it from its high end.
    [[nodiscard]] std::uint32_t packed(std::size_t offset, std::size_t pixel) const {
        const std::size_t bit = pixel * depth_;
        if (depth_ >= 8) return at(offset + bit / 8, depth_ / 8);
        return at(offset + bit / 8, 1) >> (8 - depth_ - bit % 8) & ((1U << depth_) - 1);
    }

    void read_rows() {
        const std::size_t row_bits = image_.columns * depth_;
        const std::size_t stride = (row_bits + 31) / 32 * 4;
        if (stride * (image_.rows - 1) + (row_bits + 7) / 8 > bytes_.size() - start_) fail_cut_off(image_);
        image_.samples.resize(image_.columns * image_.rows * image_.channels);
        for (std::size_t row = 0; row < image_.rows; ++row) {
            for (std::size_t column = 0; column < image_.columns; ++column)
                put(column, row, packed(start_ + row * stride, column));
        }
    }

    /// Pairs of bytes: a count and a value; or 0 and then the end of a row (0), the end of the image (1), a
    /// jump (2), or the count of the pixels that follow.
    void read_runs() {
        constexpr std::uint64_t longest_run = 255;
        if (image_.columns * image_.rows > (bytes_.size() - start_) / 2 * longest_run) fail_cut_off(image_);
        image_.samples.resize(image_.columns * image_.rows * image_.channels);
        std::size_t offset = start_;
        for (std::size_t row = 0; row < image_.rows; ++row) {
            std::size_t column = 0;
            while (at(offset, 1) != 0 || at(offset + 1, 1) > 2) column += read_run(offset, column, row);
            // Programs disagree about the colour of pixels that are left out.
            if (column < image_.columns)
                detail::fail("the image's run lengths leave pixels out; save it without compression");
            if (at(offset + 1, 1) == 0) offset += 2;
        }
    }

    /// Moves `offset` past the run, and returns its length. Writers may let it reach into the row's padding.
    std::size_t read_run(std::size_t& offset, std::size_t column, std::size_t row) {
        const bool is_literal = at(offset, 1) == 0;
        const std::size_t count = at(offset + (is_literal ? 1 : 0), 1);
        for (std::size_t i = 0; i < count && column + i < image_.columns; ++i)
            put(column + i, row, is_literal ? packed(offset + 2, i) : packed(offset + 1, i % (8 / depth_)));
        offset += 2 + (is_literal ? (count * depth_ + 15) / 16 * 2 : 0);
        return count;
    }

    std::string_view bytes_;
    std::size_t start_ = 0;  // Of the pixels.
    std::size_t header_size_ = 0;
    std::uint32_t depth_ = 0;
    std::uint32_t compression_ = none;
    bool is_top_down_ = false;
    std::vector<std::uint32_t> palette_;
    std::array<std::uint32_t, 4> masks_{0xFF0000, 0xFF00, 0xFF, 0};  // Red, green, blue and alpha.
    Image image_;
};

}  // namespace

bool is_bmp(std::string_view bytes) {
    if (!bytes.starts_with("BM") || bytes.size() < bmp_file_header_size + 4) return false;
    const std::uint32_t header_size = bmp_number(bytes, bmp_file_header_size, 4);
    return header_size == 12 || (header_size >= 40 && header_size <= 124);
}

Image decode_bmp(std::string_view bytes) {
    return BmpReader{bytes}.read();
}

}  // namespace wayfield::io
