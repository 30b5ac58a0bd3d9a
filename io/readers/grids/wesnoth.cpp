// Battle for Wesnoth maps: rows of terrain codes between commas, inside a border that is not played on.
// Counting the file's cells from 0 gives the game's coordinates, in which even columns sit lower.

#include "readers/readers.hpp"
#include "readers/terrain_table.hpp"

namespace wayfield::io {
namespace {

/// `Base`, `Base^` or `Base^Overlay`, each part of at most four characters.
bool is_terrain_code(std::string_view code) {
    const auto is_part = [](std::string_view part) {
        const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
        return !part.empty() && part.size() <= 4 && (is_letter(part[0]) || part[0] == '_') &&
               std::ranges::all_of(part, [&](char c) {
                   return is_letter(c) ||
                          std::string_view{"/\\|_0123456789"}.find(c) != std::string_view::npos;
               });
    };
    const auto parts = split(code, '^');
    return parts.size() <= 2 && is_part(parts.front()) && (parts.back().empty() || is_part(parts.back()));
}

/// To the game, a code without an overlay has an empty one, so `G*^*` fits `Gg` as `G*` does.
Terrain wesnoth_terrain(std::string_view code) {
    if (code.ends_with('^')) code.remove_suffix(1);
    Terrain terrain{std::string{code}};
    if (code.find('^') == std::string_view::npos) terrain.aliases = {terrain.name, terrain.name + '^'};
    return terrain;
}

/// The rows, after any header of lines without a comma.
std::vector<Line> wesnoth_rows(const InputFile& file) {
    std::vector<Line> lines = file.rows();
    std::erase_if(lines, [](const Line& line) { return trim(line.text).empty(); });
    lines.erase(lines.begin(), std::ranges::find_if(lines, [](const Line& line) {
                    return line.text.find(',') != std::string_view::npos;
                }));
    return lines;
}

}  // namespace

bool looks_like_wesnoth(const InputFile& file) {
    if (file.bytes().substr(0, 1024).find(',') == std::string_view::npos) return false;
    const std::vector<Line> rows = wesnoth_rows(file);
    // Two rows, since a table's header may look like codes too.
    return rows.size() >= 2 && std::ranges::all_of(std::span{rows}.first(2), [](const Line& row) {
               const auto cells = split(row.text, ',');
               return cells.size() >= 3 &&
                      std::ranges::all_of(std::span{cells}.first(3), [](std::string_view cell) {
                          const auto parts = words(cell);
                          return !parts.empty() && parts.back().size() >= 2 &&
                                 is_terrain_code(parts.back()) && !detail::parse_number<double>(parts.back());
                      });
           });
}

MapFile read_wesnoth(const InputFile& file, const ReadOptions& options) {
    const std::vector<Line> rows = wesnoth_rows(file);
    const std::size_t width = rows.empty() ? 0 : split(rows.front().text, ',').size();
    if (width < 3 || rows.size() < 3)
        file.fail("no cell lies inside the border; a Wesnoth map has at least 3 rows of 3 cells");
    ReadOptions inside_border = options;
    inside_border.origin = Position{1, 1};
    const Grid grid = make_grid(file, inside_border, GridKind::hex_even_q, width - 2, rows.size() - 2);
    TerrainTable terrains;
    std::vector<std::uint32_t> faces;
    Places places;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        const auto cells = split(rows[y].text, ',');
        if (cells.size() != width) {
            file.fail_at(rows[y].number, "this row has ", cells.size(), " cells, but the first (line ",
                         rows.front().number, ") has ", width);
        }
        for (std::size_t x = 0; x < width; ++x) {
            const auto parts = words(cells[x]);
            if (parts.empty() || !is_terrain_code(parts.back()))
                file.fail_at(rows[y].number, "cell ", x + 1, ", ", in_quotes(trim(cells[x])),
                             ", is no terrain code");
            if (x == 0 || y == 0 || x + 1 == width || y + 1 == rows.size()) continue;
            for (const std::string_view label : std::span{parts}.first(parts.size() - 1)) {
                places[std::string{label}].emplace_back(static_cast<std::uint32_t>(faces.size()));
            }
            faces.push_back(terrains.index_of(wesnoth_terrain(parts.back())));
        }
    }
    return {Map{grid, terrains.layer(std::move(faces))}.with_places(std::move(places))};
}

}  // namespace wayfield::io
