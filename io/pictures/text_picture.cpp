// Draws a small lattice in characters, staggered as its tiling is.
#include <cmath>
#include <map>

#include "pictures/colouring.hpp"
#include "readers/readers.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

constexpr int widest_terminal = 120;
constexpr int tallest_terminal = 64;

std::string face_text(const Picture& picture, FaceId face) {
    if (picture.shading && std::isnan(picture.shading->values.at(face.index()))) return "-";
    if (!picture.graph.is_open(face)) return "#";
    if (picture.field)
        return picture.field->reaches(face)
                   ? io::short_number(std::round(picture.field->cost(face) * 10) / 10)
                   : "-";
    if (std::ranges::count(picture.starts, face) != 0) return "S";
    if (std::ranges::count(picture.goals, face) != 0) return "G";
    if (std::ranges::count(picture.path, face) != 0) return "*";
    const TerrainLayer& layer = picture.graph.map().terrain();
    std::string name = layer.name(layer.of(face));
    const bool looks_like_a_mark = !picture.starts.empty() && (name == "S" || name == "G" || name == "*");
    const bool looks_like_a_price = detail::parse_number<double>(name).has_value();
    if (io::character_count(name) == 1 && !looks_like_a_mark && !looks_like_a_price &&
        static_cast<unsigned char>(name[0]) >= ' ')
        return name;
    const double price = std::round(picture.graph.price(face));
    if (price == 1) return ".";
    return price > 9 ? "+" : io::short_number(price);
}

/// Where a face is drawn, in half faces across and in lines down.
Position place_of(const Grid& grid, Position at) {
    const int col = at.col - grid.origin.col;
    const int row = at.row - grid.origin.row;
    switch (grid.kind) {
        case GridKind::staggered_odd_r:
        case GridKind::hex_odd_r:
            return {2 * col + (at.row & 1), row};
        case GridKind::staggered_even_r:
        case GridKind::hex_even_r:
            return {2 * col + (~at.row & 1), row};
        case GridKind::staggered_odd_q:
        case GridKind::hex_odd_q:
            return {2 * col, 2 * row + (at.col & 1)};
        case GridKind::staggered_even_q:
        case GridKind::hex_even_q:
            return {2 * col, 2 * row + (~at.col & 1)};
        case GridKind::hex_axial:
            return {2 * col + row, row};
        case GridKind::triangle_rhombus:
            return {2 * (col + row), row};
        default:
            return {2 * col, row};
    }
}

}  // namespace

std::string to_text(const Picture& picture) {
    const Map& map = picture.graph.map();
    if (!map.has_rows() || map.grid().columns > widest_terminal || map.grid().rows > tallest_terminal)
        return {};

    std::map<int, std::map<int, std::string>> lines;
    std::size_t half_face = 1;
    for (const FaceId face : map.faces()) {
        const Position at = map.position(face);
        std::string text = face_text(picture, face);
        const char* const pointers = map.grid().kind == GridKind::triangle_q ? "<>" : "^v";
        if (const Letter half = to_coordinate(map.grid().kind, at).letter; half != Letter::none)
            text.insert(0, 1, pointers[half == Letter::R ? 0 : 1]);
        half_face = std::max(half_face, io::character_count(text) / 2 + 1);
        const Position place = place_of(map.grid(), at);
        lines[place.row][place.col] = std::move(text);
    }
    std::string drawing;
    for (const auto& [row, faces] : lines) {
        std::size_t width = 0;
        for (const auto& [col, text] : faces) {
            const std::size_t end = (static_cast<std::size_t>(col) + 2) * half_face - 1;
            drawing += std::string(end - width - io::character_count(text), ' ') + text;
            width = end;
        }
        if (width > widest_terminal) return {};
        drawing += '\n';
    }
    return drawing;
}

}  // namespace wayfield
