// Draws a small lattice in characters, staggered as its tiling is.
#include <cmath>
#include <map>
#include <utility>

#include "pictures/colouring.hpp"
#include "readers/readers.hpp"
#include "terminal.hpp"

namespace wayfield {
namespace {

constexpr int widest_terminal = 120;
constexpr int tallest_terminal = 64;

std::string face_text(const Picture& picture, FaceId face) {
    if (picture.shading && std::isnan(picture.shading->values.at(face.index()))) return "-";
    if (!picture.graph.is_open(face) && std::ranges::count(picture.path, face) == 0) return "#";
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

using TextLines = std::map<int, std::map<int, std::string>>;  // By line, and by half faces across.

std::vector<std::string> joined_lines(const TextLines& lines, std::size_t half_face) {
    std::vector<std::string> joined;
    for (const auto& [row, faces] : lines) {
        std::string& line = joined.emplace_back();
        std::size_t width = 0;
        for (const auto& [col, text] : faces) {
            const std::size_t end = (static_cast<std::size_t>(col) + 2) * half_face - 1;
            line += std::string(end - width - io::character_count(text), ' ') + text;
            width = end;
        }
    }
    return joined;
}

/// Each floor under its name, and as many side by side as fit.
std::vector<std::string> abreast(const std::vector<std::vector<std::string>>& floors) {
    constexpr std::size_t gap = 4;
    std::size_t stride = io::character_count(detail::concat("floor ", floors.size())) + gap;
    for (const std::string& line : floors | std::views::join)
        stride = std::max(stride, io::character_count(line) + gap);
    const std::size_t in_a_line = std::max<std::size_t>(1, (widest_terminal + gap) / stride);
    std::vector<std::string> lines;
    std::size_t top = 0;
    for (std::size_t floor = 0; floor < floors.size(); ++floor) {
        if (floor > 0 && floor % in_a_line == 0) top = lines.size() + 1;
        lines.resize(std::max(lines.size(), top + 1 + floors[floor].size()));
        const auto put = [&](std::string& line, const std::string& text) {
            if (!text.empty())
                line += std::string(floor % in_a_line * stride - io::character_count(line), ' ') + text;
        };
        put(lines[top], detail::concat("floor ", floor));
        for (std::size_t row = 0; row < floors[floor].size(); ++row)
            put(lines[top + 1 + row], floors[floor][row]);
    }
    return lines;
}

}  // namespace

std::string to_text(const Picture& picture) {
    const Map& map = picture.graph.map();
    if (!map.has_rows()) return {};
    const Grid& grid = map.floor_grid();
    if (grid.columns > widest_terminal || grid.rows > tallest_terminal ||
        std::cmp_greater(map.face_count(), widest_terminal * tallest_terminal))
        return {};

    std::vector<TextLines> floors(static_cast<std::size_t>(map.floor_count()));
    std::size_t half_face = 1;
    for (const FaceId face : map.faces()) {
        const auto [col, row, floor] = map.location(face);
        std::string text = face_text(picture, face);
        const char* const pointers = grid.kind == GridKind::triangle_q ? "<>" : "^v";
        if (const Letter half = to_coordinate(grid.kind, {col, row}).letter; half != Letter::none)
            text.insert(0, 1, pointers[half == Letter::R ? 0 : 1]);
        half_face = std::max(half_face, io::character_count(text) / 2 + 1);
        const Position place = place_of(grid, {col, row});
        floors[static_cast<std::size_t>(floor)][place.row][place.col] = std::move(text);
    }
    std::vector<std::vector<std::string>> drawn;
    for (TextLines& lines : floors) {
        // A floor that starts at a later row than the others keeps level with them.
        for (int row = 0; floors.size() > 1 && !lines.empty() && row < lines.rbegin()->first; ++row)
            lines[row];
        drawn.push_back(joined_lines(lines, half_face));
    }
    std::string drawing;
    for (const std::string& line : drawn.size() == 1 ? drawn.front() : abreast(drawn)) {
        if (io::character_count(line) > widest_terminal) return {};
        drawing += line + '\n';
    }
    return drawing;
}

}  // namespace wayfield
