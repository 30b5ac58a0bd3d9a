// NumPy's .npy: a magic string, a version, a dictionary in Python's syntax, and the array's bytes.

#include <bit>
#include <cmath>
#include <map>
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

/// IEEE 754's binary16: a sign, five bits of exponent and ten of fraction.
double half_of(std::uint64_t bits) {
    const auto exponent = static_cast<int>(bits >> 10U & 31U);
    const auto fraction = static_cast<double>(bits & 1023U);
    double size = exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 1024, exponent - 25);
    if (exponent == 31) size = fraction == 0 ? infinity : std::nan("");
    return bits >> 15U == 0 ? size : -size;
}

/// NumPy's other names for a type, as its kind and size. Those of C's `long` differ by platform.
std::string npy_type_code(const std::string& name) {
    static const std::map<std::string, std::string> codes{
        {"?", "b1"},      {"bool", "b1"},    {"b", "i1"},       {"B", "u1"},       {"h", "i2"},
        {"H", "u2"},      {"i", "i4"},       {"I", "u4"},       {"q", "i8"},       {"Q", "u8"},
        {"e", "f2"},      {"f", "f4"},       {"d", "f8"},       {"int8", "i1"},    {"int16", "i2"},
        {"int32", "i4"},  {"int64", "i8"},   {"uint8", "u1"},   {"uint16", "u2"},  {"uint32", "u4"},
        {"uint64", "u8"}, {"float16", "f2"}, {"float32", "f4"}, {"float64", "f8"}, {"float", "f8"},
        {"double", "f8"}};
    const auto found = codes.find(name);
    return found == codes.end() ? name : found->second;
}

struct NpyArray {
    char kind = 'f';
    std::size_t item_size = 0;
    bool is_big_endian = false;
    bool is_by_columns = false;
    std::size_t floors = 1;
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::string_view data;

    [[nodiscard]] double at(std::size_t floor, std::size_t row, std::size_t col) const {
        const std::size_t index =
            is_by_columns ? (col * rows + row) * floors + floor : (floor * rows + row) * columns + col;
        const std::uint64_t bits = unsigned_of(data.substr(index * item_size, item_size), is_big_endian);
        if (kind == 'b') return bits == 0 ? 0 : 1;
        if (kind == 'f' && item_size == 2) return half_of(bits);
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
    constexpr std::size_t longest_header = 10'000;  // NumPy's own limit.
    const std::string_view bytes = file.bytes();
    if (bytes.size() < length_offset + 4) file.fail("the file is cut off in its header");
    const int version = static_cast<unsigned char>(bytes[npy_magic.size()]);
    if (version < 1 || version > 3) file.fail("this is version ", version, " of .npy; 1 to 3 are known");
    const std::size_t length_size = version == 1 ? 2 : 4;
    const auto length =
        static_cast<std::size_t>(unsigned_of(bytes.substr(length_offset, length_size), false));
    if (length > bytes.size() - length_offset - length_size) file.fail("the file is cut off in its header");
    const std::string_view header = trim(bytes.substr(length_offset + length_size, length));
    if (header.size() > longest_header) file.fail("the header is longer than ", longest_header, " bytes");

    // Python takes either kind of quote, and blanks between any two tokens.
    std::string compact{header};
    std::erase_if(compact, is_blank);
    std::ranges::replace(compact, '"', '\'');
    std::smatch type;
    std::regex_search(compact, type, std::regex{R"('descr':u?'([<>|=]?)([\w?]{1,9})')"});
    const std::string code = npy_type_code(type.str(2));
    if (!std::regex_match(code, std::regex{"f[248]|[iu][1248]|b1"}))
        file.fail("the array must hold booleans, integers or floats of up to 64 bits: ", in_quotes(header));
    std::smatch shape;
    if (!std::regex_search(compact, shape,
                           std::regex{R"('shape':\((?:(\d{1,9})L?,)?(\d{1,9})L?,(\d{1,9})L?,?\))"}))
        file.fail("the array must have two dimensions, rows and columns, or three with the floors first: ",
                  in_quotes(header));
    std::smatch order;
    if (!std::regex_search(compact, order, std::regex{"'fortran_order':(True|False)"}))
        file.fail("the header must give fortran_order as True or False: ", in_quotes(header));
    return {.kind = code[0],
            .item_size = std::stoul(code.substr(1)),
            .is_big_endian =
                type.str(1) == ">" || (type.str(1) != "<" && std::endian::native == std::endian::big),
            .is_by_columns = order.str(1) == "True",
            .floors = shape[1].matched ? std::stoul(shape.str(1)) : 1,
            .rows = std::stoul(shape.str(2)),
            .columns = std::stoul(shape.str(3)),
            .data = bytes.substr(length_offset + length_size + length)};
}

}  // namespace

bool looks_like_npy(const InputFile& file) {
    return file.bytes().starts_with(npy_magic);
}

MapFile read_npy(const InputFile& file, const ReadOptions& options) {
    const NpyArray array = parse_npy(file);
    const Grid grid = make_grid(file, options, GridKind::square4, array.columns, array.rows);
    const int floors =
        file.blame([&] { return detail::Floors::of(grid, static_cast<int>(array.floors)).count; });
    const std::size_t count = grid.cell_count() * array.floors;
    if (const std::size_t needed = count * array.item_size; array.data.size() < needed) {
        file.fail("the file is cut off: its shape needs ", needed, " bytes of data, but it has ",
                  array.data.size());
    }
    std::vector<double> values;
    values.reserve(count);
    for (std::size_t floor = 0; floor < array.floors; ++floor) {
        for (std::size_t row = 0; row < array.rows; ++row) {
            for (std::size_t col = 0; col < array.columns; ++col) values.push_back(array.at(floor, row, col));
        }
    }
    // All floors are read as one raster, so that a number means the same on each.
    Grid tall = grid;
    tall.rows *= floors;
    MapFile result = array.kind == 'b' && !options.heights
                         ? mask_map(tall, values)
                         : raster_map(file, options, tall, std::move(values));
    if (floors == 1) return result;
    Map stack = Map{grid, floors}.with_terrain(result.map.terrain());
    if (const Values* const heights = result.map.values(PartKind::face, height_values))
        stack = stack.with_values(PartKind::face, height_values, *heights);
    result.map = std::move(stack);
    return result;
}

}  // namespace wayfield::io
