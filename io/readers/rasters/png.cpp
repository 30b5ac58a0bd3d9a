#include <cstring>

#include <png.h>

#include "readers/rasters/image_formats.hpp"

namespace wayfield::io {
namespace {

/// libpng's simplified interface would change the samples of 16-bit and gamma-tagged images.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : rest_(bytes) {
        if (info_ == nullptr) throw std::bad_alloc{};
        png_set_read_fn(png_, &rest_, [](png_structp png, png_bytep out, std::size_t size) {
            std::string_view& rest = *static_cast<std::string_view*>(png_get_io_ptr(png));
            if (rest.size() < size) detail::fail("the image is cut off");
            std::memcpy(out, rest.data(), size);
            rest.remove_prefix(size);
        });
    }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Image read() {
        png_set_benign_errors(png_, 1);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        Image image{png_get_image_width(png_, info_), png_get_image_height(png_, info_), 0, 0, {}};
        constexpr std::uint64_t deflate_limit = 1032;
        if (png_get_rowbytes(png_, info_) * image.rows > deflate_limit * rest_.size()) fail_cut_off(image);
        require_usable_size(image);
        png_set_expand(png_);
        png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        image.channels = png_get_channels(png_, info_);
        image.white = png_get_bit_depth(png_, info_) == 16 ? 65535 : 255;

        const std::size_t row_size = png_get_rowbytes(png_, info_);
        image.samples.resize(row_size * image.rows);
        std::vector<png_bytep> rows(image.rows);
        for (std::size_t row = 0; row < image.rows; ++row)
            rows[row] = reinterpret_cast<png_bytep>(image.samples.data() + row * row_size);
        // A flawed chunk is skipped, as viewers skip it, but pixels that do not fit their size or their
        // checksum are an error.
        png_set_benign_errors(png_, 0);
        png_read_image(png_, rows.data());
        return image;
    }

private:
    std::string_view rest_;
    png_structp png_ = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, png_const_charp cause) { detail::fail("the image is damaged: ", cause); },
        [](png_structp, png_const_charp) {});
    png_infop info_ = png_create_info_struct(png_);
};

}  // namespace

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

Image decode_png(std::string_view bytes) {
    return PngReader{bytes}.read();
}

}  // namespace wayfield::io
