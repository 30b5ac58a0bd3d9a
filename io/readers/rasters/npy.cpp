// NumPy's .npy: a magic string, a version, a dictionary in Python's syntax, and the array's bytes.

#include <bit>
#include <cmath>
#include <regex>

#include "readers/rasters/raster.hpp"

namespace wayfield::io {
namespace {

constexpr std::string_view npy_magic = "\x93NUMPY";

std::uint64_t unsigned_of(std::string_view bytes, bool is_big_endian) {
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        value = value << 8U | static_cast<unsigned char>(bytes[is_big_endian ? i : bytes.size() - 1 - i]);
    }
    return value;
}

struct NpyArray {
    char kind = 'f';
    std::size_t item_size = 0;
    bool is_big_endian = false;
    bool is_by_columns = false;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::string_view data;

    [[nodiscard]] double at(std::size_t row, std::size_t col) const {
        const std::size_t index = is_by_columns ? col * rows + row : row * columns + col;
        const std::uint64_t bits = unsigned_of(data.substr(index * item_size, item_size), is_big_endian);
        if (kind == 'f')
            return item_size == 8 ? std::bit_cast<double>(bits)
                                  : std::bit_cast<float>(static_cast<std::uint32_t>(bits));
        const std::size_t spare = 64 - 8 * item_size;
        return kind == 'i' ? static_cast<double>(static_cast<std::int64_t>(bits << spare) >> spare)
                           : static_cast<double>(bits);
    }
};

NpyArray parse_npy(const InputFile& file) {
    if (!looks_like_npy(file)) file.fail("this is not a NumPy .npy file");
    constexpr std::size_t length_offset = 8;
    constexpr std::size_t longest_header = 4096;
    const std::string_view bytes = file.bytes();
    if (bytes.size() < length_offset + 4) file.fail("the file is cut off in its header");
    const std::size_t length_size = bytes[npy_magic.size()] == 1 ? 2 : 4;
    const std::size_t length = unsigned_of(bytes.substr(length_offset, length_size), false);
    const std::string header{bytes.substr(length_offset + length_size, std::min(length, longest_header))};
    if (length_offset + length_size + length > bytes.size()) file.fail("the file is cut off in its header");

    std::smatch type;
    if (!std::regex_search(header, type, std::regex{R"('descr': *'([<>|])(f[48]|[iu][1248]|b1)')"})) {
        file.fail("the array must hold booleans, integers, float32 or float64: ", in_quotes(trim(header)));
    }
    std::smatch shape;
    if (!std::regex_search(header, shape, std::regex{R"('shape': *\((\d{1,9})L?, *(\d{1,9})L?,? *\))"})) {
        file.fail("the array must have two dimensions, rows and columns: ", in_quotes(trim(header)));
    }
    return {.kind = type.str(2)[0],
            .item_size = std::stoul(type.str(2).substr(1)),
            .is_big_endian = type.str(1) == ">",
            .is_by_columns = header.find("True") != std::string::npos,
            .rows = std::stoul(shape.str(1)),
            .columns = std::stoul(shape.str(2)),
            .data = bytes.substr(length_offset + length_size + length)};
}

}  // namespace

bool looks_like_npy(const InputFile& file) {
    return file.bytes().starts_with(npy_magic);
}

MapFile read_npy(const InputFile& file, const ReadOptions& options) {
    const NpyArray array = parse_npy(file);
    const Grid grid = make_grid(file, options, GridKind::square4, array.columns, array.rows);
    if (const std::size_t needed = grid.cell_count() * array.item_size; array.data.size() < needed) {
        file.fail("the file is cut off: its shape needs ", needed, " bytes of data, but it has ",
                  array.data.size());
    }
    std::vector<double> values;
    values.reserve(grid.cell_count());
    for (std::size_t row = 0; row < array.rows; ++row) {
        for (std::size_t col = 0; col < array.columns; ++col) values.push_back(array.at(row, col));
    }
    return raster_map(file, options, grid, std::move(values));
}

}  // namespace wayfield::io
