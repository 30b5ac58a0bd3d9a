#include "readers/rasters/image.hpp"

#include <cstring>

#include <png.h>

#include "readers/readers.hpp"
#include "readers/tokens.hpp"

namespace wayfield::io {
namespace {

bool is_png(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

bool is_pgm(std::string_view bytes) {
    return (bytes.starts_with("P2") || bytes.starts_with("P5")) && bytes.size() > 2 && is_blank(bytes[2]);
}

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
        // libpng only warns of data beyond the declared size, unless it is told otherwise.
        png_set_benign_errors(png_, 0);
        png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_read_info(png_, info_);
        Image image{png_get_image_width(png_, info_), png_get_image_height(png_, info_), 0, 0, {}};
        constexpr std::size_t deflate_limit = 1032;
        if (png_get_rowbytes(png_, info_) * image.rows > deflate_limit * rest_.size()) {
            detail::fail("the image is cut off: it is too short for ", image.columns, " by ", image.rows,
                         " pixels");
        }
        Grid{.columns = static_cast<int>(image.columns), .rows = static_cast<int>(image.rows)}.validate();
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

unsigned next_pgm_number(Tokens& tokens, const char* what) {
    while (tokens.peek().starts_with('#')) tokens.skip_line();
    return tokens.number<unsigned>(what);
}

Image read_pgm(const InputFile& file) {
    Tokens tokens{file, file.bytes()};
    const bool is_plain = tokens.word("P2 or P5") == "P2";
    Image image;
    image.columns = next_pgm_number(tokens, "the width");
    image.rows = next_pgm_number(tokens, "the height");
    image.white = next_pgm_number(tokens, "the greatest grey");
    if (image.white == 0 || image.white > 65535) tokens.fail("the greatest grey must be from 1 to 65535");
    const std::size_t size =
        make_grid(file, {}, GridKind::square4, image.columns, image.rows).cell_count() * image.sample_size();
    while (is_plain && image.samples.size() < size) {
        const unsigned grey = next_pgm_number(tokens, "a pixel");
        if (grey > image.white) tokens.fail("the pixel ", grey, " is above the greatest grey, ", image.white);
        if (image.sample_size() == 2) image.samples += static_cast<char>(grey >> 8U);
        image.samples += static_cast<char>(grey & 0xFFU);
    }
    if (is_plain) return image;
    // Exactly one blank follows the header, and the first pixel may look like another.
    if (tokens.rest().size() <= size)
        file.fail("the image is cut off: it is too short for ", image.columns, " by ", image.rows, " pixels");
    image.samples = tokens.rest().substr(1, size);
    return image;
}

}  // namespace

bool looks_like_image(const InputFile& file) {
    return is_png(file.bytes()) || is_pgm(file.bytes());
}

Image read_image(const InputFile& file) {
    if (is_pgm(file.bytes())) return read_pgm(file);
    if (!is_png(file.bytes())) file.fail("this is no PNG or PGM image");
    return file.blame([&] { return PngReader{file.bytes()}.read(); });
}

}  // namespace wayfield::io
