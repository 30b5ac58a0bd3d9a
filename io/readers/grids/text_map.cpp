// Maps drawn with a character for each face.
#include <deque>

#include "readers/grids/grid_line.hpp"
#include "readers/readers.hpp"
#include "readers/terrain_table.hpp"

namespace wayfield::io {
namespace {

Terrain text_terrain(std::string character) {
    if (character == "0") return {std::move(character)};  // It may be a wall or free ground.
    return character == " " ? Terrain{" ", 1} : detail::terrain_of_character(std::move(character));
}

/// Whether the spaces are an indent or trailing blanks around a map that draws its ground otherwise.
bool spaces_are_margins(const std::vector<Line>& rows) {
    std::optional<std::pair<std::size_t, std::size_t>> shape;  // Indent and width.
    std::size_t longest_blank = 0;
    bool draws_ground = false;
    bool ragged = false;
    for (const Line& row : rows) {
        ragged |= character_count(row.text) != character_count(rows.front().text);
        const std::string_view drawn = trim(row.text);
        if (drawn.empty()) {
            longest_blank = std::max(longest_blank, row.text.size());
            continue;
        }
        const std::pair row_shape{static_cast<std::size_t>(drawn.data() - row.text.data()),
                                  character_count(drawn)};
        if (drawn.find(' ') != std::string_view::npos || row_shape != shape.value_or(row_shape)) return false;
        shape = row_shape;
        draws_ground = draws_ground || drawn.find_first_of(".0123456789") != std::string_view::npos;
    }
    return shape && (ragged || (draws_ground && longest_blank == 0));
}

/// Digits become open ground of that height. Other faces have no height.
Map digits_as_heights(const Map& map) {
    const TerrainLayer& layer = map.terrain();
    TerrainTable terrains;
    std::vector<std::pair<std::uint32_t, double>> by_terrain;
    for (const TerrainId terrain : layer.terrains()) {
        const auto digit = detail::parse_number<int>(layer.name(terrain));
        by_terrain.emplace_back(terrains.index_of(digit ? text_terrain(".") : layer.describe(terrain)),
                                digit ? *digit : std::nan(""));
    }
    std::vector<std::uint32_t> faces(map.face_count());
    Numbers heights(map.face_count());
    for (const FaceId face : map.faces())
        std::tie(faces[face.index()], heights[face.index()]) = by_terrain[layer.of(face).index()];
    return map.with_terrain(terrains.layer(std::move(faces)))
        .with_values(PartKind::face, height_values, std::move(heights));
}

/// Either of 0 and 1 may stand for a wall, so a map of only those has no prices of its own.
bool has_only_zeros_and_ones(std::span<const Line> rows) {
    const auto holds_other = [](const Line& row) {
        return row.text.find_first_not_of("01") != std::string_view::npos;
    };
    const auto holds_zero = [](const Line& row) { return row.text.find('0') != std::string_view::npos; };
    return std::ranges::none_of(rows, holds_other) && std::ranges::any_of(rows, holds_zero);
}

Terrain unpriced_terrain(std::string character) {
    return {std::move(character)};
}

bool is_blank_row(const Line& row) {
    return trim(row.text).empty();
}

/// Whether single characters and single spaces alternate.
bool is_spaced_out(const Line& row) {
    const std::string_view drawn = trim(row.text);
    return drawn.find(' ') != std::string_view::npos && character_count(drawn) + 1 == 2 * words(drawn).size();
}

/// Spaces are open ground. Where they may as well be padding, the map is refused or they cannot matter.
void settle_blank_rows(const InputFile& file, std::vector<Line>& rows) {
    const auto draws_with_spaces = [](const Line& row) {
        return !is_blank_row(row) && row.text.find(' ') != std::string_view::npos;
    };
    if (std::ranges::any_of(rows, draws_with_spaces)) {
        if (!std::ranges::all_of(rows,
                                 [](const Line& row) { return is_blank_row(row) || is_spaced_out(row); }))
            return;
        file.fail_at(rows.front().number,
                     "the spaces may be open ground, or only separate faces; write '.' for open "
                     "ground or remove them, or name the grid if these are hexes",
                     detail::Setting{"grid"});
    }
    while (!rows.empty() && is_blank_row(rows.back())) rows.pop_back();
    if (const auto blank = std::ranges::find_if(rows, is_blank_row); blank != rows.end())
        file.fail_at(blank->number,
                     "this line of spaces may be a row of open ground; write '.' for that, or remove it");
}

}  // namespace

MapFile read_text_map(const InputFile& file, const ReadOptions& options) {
    std::vector<Line> rows = file.rows(has_grid_line(file) ? 1 : 0);
    const ReadOptions settled = take_grid_line(file, rows, options);
    std::deque<std::string> unpadded;
    std::vector<std::string> notes;
    const bool has_blanks = std::ranges::any_of(rows, [](const Line& row) {
        return row.text.find(' ') != std::string_view::npos || row.text.find('\t') != std::string_view::npos;
    });
    const GridKind kind = settled.grid.value_or(GridKind::square4);
    if (has_blanks && (tiling_of(kind) == Tiling::hex || detail::is_staggered(kind))) {
        for (Line& row : rows) {
            std::erase_if(unpadded.emplace_back(row.text), [](char c) { return c == ' ' || c == '\t'; });
            row.text = unpadded.back();
        }
    } else if (has_blanks && spaces_are_margins(rows)) {
        for (Line& row : rows) row.text = trim(row.text);
        notes.emplace_back("the spaces around the map are taken as margins; write '.' for open ground there");
    }
    std::erase_if(rows, [](const Line& row) { return row.text.empty(); });
    if (has_blanks) settle_blank_rows(file, rows);
    if (rows.empty()) file.fail("the file has no row of faces");
    refuse_gaps(file, rows);

    const std::size_t columns = character_count(rows.front().text);
    for (const Line& row : rows) {
        if (row.text.find('\t') != std::string_view::npos)
            file.fail_at(row.number, "a tab has no fixed width; use spaces or '.'");
        if (const std::size_t count = character_count(row.text); count != columns) {
            const bool is_shifted = row.text.starts_with(' ') != rows.front().text.starts_with(' ');
            file.fail_at(row.number, "this row has ", count, " faces, but the first (line ",
                         rows.front().number, ") has ", columns,
                         is_shifted ? "; if these are shifted hexes, name the grid" : "",
                         detail::Setting{is_shifted ? "grid" : ""});
        }
    }
    const bool is_mask = !settled.heights && has_only_zeros_and_ones(rows);
    if (is_mask)
        notes.emplace_back(
            "the map holds only 0 and 1, and either may mean a wall, so they have no price but yours");
    MapFile result{Map{make_grid(file, settled, GridKind::square4, columns, rows.size()),
                       character_layer(rows, is_mask ? unpriced_terrain : text_terrain)}};
    result.notes = std::move(notes);
    if (settled.heights) result.map = digits_as_heights(result.map);
    return result;
}

}  // namespace wayfield::io
