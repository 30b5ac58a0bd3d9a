// Maps drawn with a character for each face.
#include <deque>

#include "readers/readers.hpp"
#include "readers/terrain_table.hpp"

namespace wayfield::io {
namespace {

Terrain text_terrain(std::string character) {
    return character == " " ? Terrain{" ", 1} : terrain_of_character(std::move(character));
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

bool has_only_zeros_and_ones(const TerrainLayer& layer) {
    return layer.terrains().size() == 2 && std::ranges::all_of(layer.terrains(), [&](TerrainId terrain) {
               return layer.name(terrain) == "0" || layer.name(terrain) == "1";
           });
}

}  // namespace

MapFile read_text_map(const InputFile& file, const ReadOptions& options) {
    std::vector<Line> rows = file.lines();
    std::deque<std::string> unpadded;
    std::vector<std::string> notes;
    const bool has_blanks =
        file.bytes().find(' ') != std::string_view::npos || file.bytes().find('\t') != std::string_view::npos;
    const GridKind kind = options.grid.value_or(GridKind::square4);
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
    if (rows.empty()) file.fail("the file is empty");

    const std::size_t columns = character_count(rows.front().text);
    for (const Line& row : rows) {
        if (row.text.find('\t') != std::string_view::npos)
            file.fail_at(row.number, "a tab has no fixed width; use spaces or '.'");
        if (const std::size_t count = character_count(row.text); count != columns) {
            file.fail_at(row.number, "this row has ", count, " faces, but the first (line ",
                         rows.front().number, ") has ", columns,
                         row.text.starts_with(' ') != rows.front().text.starts_with(' ')
                             ? "; if these are shifted hexes, say --grid"
                             : "");
        }
    }
    MapFile result{Map{make_grid(file, options, GridKind::square4, columns, rows.size()),
                       character_layer(rows, text_terrain)}};
    result.notes = std::move(notes);
    const auto is_spaced_out = [](const Line& row) {
        return row.text.size() > 2 && words(row.text).size() == (character_count(row.text) + 1) / 2;
    };
    if (has_blanks && std::ranges::all_of(rows, is_spaced_out))
        result.notes.emplace_back(
            "each space is a face of open ground; remove them if they only separate faces");
    if (trim(rows.front().text).empty() || trim(rows.back().text).empty())
        result.notes.emplace_back("a first or last line of only spaces is a row of open ground");
    if (options.heights) result.map = digits_as_heights(result.map);
    if (has_only_zeros_and_ones(result.map.terrain())) {
        result.notes.emplace_back("each digit costs itself unless priced, so neither 0 nor 1 is a wall");
    }
    return result;
}

}  // namespace wayfield::io
