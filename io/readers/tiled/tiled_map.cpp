// Maps of the Tiled editor. In each cell, the topmost tile of the chosen layers is the terrain.

#include <unordered_map>

#include "readers/readers.hpp"
#include "readers/tiled/placement.hpp"
#include "readers/tiled/tilesets.hpp"

namespace wayfield::io {
namespace tiled {
namespace {

std::vector<TileLayer> choose_layers(const InputFile& file, const std::vector<Layer>& layers,
                                     const std::vector<std::string>& wanted) {
    if (layers.empty()) file.fail("the map has no tile layer");
    std::vector<TileLayer> chosen;
    std::vector<std::string> names;
    for (const Layer& layer : layers) {
        const auto is_this = [&](const std::string& name) { return layer.answers_to(name); };
        chosen.push_back(
            {layer.full_name(), 0, wanted.empty() ? layer.is_visible : std::ranges::any_of(wanted, is_this)});
        layer.for_each_tile([&](Position, std::uint32_t) { ++chosen.back().tiles; });
        names.push_back(in_quotes(layer.full_name()));
    }
    for (const std::string& name : wanted) {
        if (std::ranges::any_of(layers, [&](const Layer& layer) { return layer.answers_to(name); })) continue;
        file.fail("there is no tile layer ", in_quotes(name), "; the layers are ", listed(names));
    }
    return chosen;
}

/// An infinite map spans the tiles of all its layers, so that choosing layers moves no rim.
Grid extent(const Element& map, const std::vector<Layer>& layers) {
    if (!map.flag("infinite", false)) return {grid_kind(map), map.whole("width"), map.whole("height")};
    Position low{max_coordinate, max_coordinate};
    Position high{-max_coordinate, -max_coordinate};
    std::size_t tiles = 0;
    for (const Layer& layer : layers) {
        layer.for_each_tile([&](Position at, std::uint32_t) {
            low = {std::min(low.col, at.col), std::min(low.row, at.row)};
            high = {std::max(high.col, at.col), std::max(high.row, at.row)};
            ++tiles;
        });
    }
    if (tiles == 0) map.fail("this infinite map has no tiles");
    const Grid grid{grid_kind(map), high.col - low.col + 1, high.row - low.row + 1, low};
    constexpr std::size_t most_empty_cells = std::size_t{1} << 26U;
    if (grid.cell_count() > tiles + most_empty_cells) {
        map.fail("the tiles lie from ", low, " to ", high, ", with more than ", most_empty_cells,
                 " empty cells among them");
    }
    return grid;
}

/// A hidden layer may be a draft, or the walls that the game uses.
void refuse_hidden_prices(const InputFile& file, const std::vector<Layer>& layers, const Tilesets& tilesets) {
    for (const Layer& layer : layers) {
        std::set<std::uint32_t> ids;
        if (!layer.is_visible) layer.for_each_tile([&](Position, std::uint32_t id) { ids.insert(id); });
        for (const std::uint32_t id : ids) {
            if (file.blame([&] { return tilesets.terrain(id, {}).price_is_guess; })) continue;
            file.fail("the hidden layer ", in_quotes(layer.full_name()), " holds tile ", id,
                      ", which has a cost; say with --layer which layers count");
        }
    }
}

TerrainLayer topmost_tiles(const Grid& grid, const std::vector<Layer>& layers,
                           const std::vector<TileLayer>& chosen, const Tilesets& tilesets) {
    const detail::LatticeFaces cells{grid};
    std::vector<Terrain> terrains{{"empty", infinity, {"0"}}};
    std::vector<std::uint32_t> faces(grid.cell_count());
    for (std::size_t i = layers.size(); i-- > 0;) {
        if (!chosen[i].is_used) continue;
        std::unordered_map<std::uint32_t, std::uint32_t> by_id;
        layers[i].for_each_tile([&](Position at, std::uint32_t id) {
            std::uint32_t& face = faces[cells.cell_at(at)];
            if (face != 0) return;
            const auto [entry, is_new] = by_id.try_emplace(id, static_cast<std::uint32_t>(terrains.size()));
            if (is_new) terrains.push_back(tilesets.terrain(id, layers[i].path.back()));
            face = entry->second;
        });
    }
    return {std::move(terrains), std::move(faces)};
}

GridKind chosen_kind(const InputFile& file, GridKind drawn, std::optional<GridKind> wanted) {
    // Squares may be walked as any grid, since games draw hexes on plain tile maps too.
    if (wanted && wanted != drawn && drawn != GridKind::square4)
        file.fail("the map is drawn as ", drawn, ", and cannot be read as ", *wanted);
    return wanted.value_or(drawn);
}

}  // namespace
}  // namespace tiled

bool looks_like_tiled(const InputFile& file) {
    const auto first = file.first_words();
    if (first.empty()) return false;
    return first[0] == "<?xml" || first[0] == "<map" ||
           (looks_like_json(file) && file.bytes().find("\"tilewidth\"") != std::string_view::npos);
}

MapFile read_tiled(const InputFile& file, const ReadOptions& options) {
    using namespace tiled;
    const Document document{file};
    const Element map = document.root();
    if (const std::string kind = map.kind(); kind != "map" && !kind.empty())
        file.fail("this is no Tiled map, but a ", in_quotes(kind));
    const Layout layout = pixel_layout(map);
    const Tilesets tilesets{map, options.terrain};
    const Layers layers = read_layers(map);
    const std::vector<TileLayer> chosen = choose_layers(file, layers.of_tiles, options.layers);
    if (options.layers.empty()) refuse_hidden_prices(file, layers.of_tiles, tilesets);

    const Grid drawn = extent(map, layers.of_tiles);
    Grid grid = drawn;
    grid.kind = chosen_kind(file, drawn.kind, options.grid);
    grid.wrap = options.wrap;
    file.blame([&] { grid.validate(); });
    const TerrainLayer terrain =
        file.blame([&] { return topmost_tiles(grid, layers.of_tiles, chosen, tilesets); });

    MapFile result{.map = Map{drawn}.with_layout(layout), .layers = chosen};
    place_objects(map, layers.of_objects, layers.of_tiles.front().offset, result);
    const bool is_as_drawn = grid.kind == drawn.kind || grid.kind == GridKind::square8;
    result.map = Map{grid, terrain}
                     .with_layout(is_as_drawn ? layout : Layout{grid.kind})
                     .with_places(result.map.places());
    for (const TileLayer& layer : chosen) {
        if (!layer.is_used && options.layers.empty())
            result.notes.push_back("the hidden layer " + in_quotes(layer.name) +
                                   " is left out; --layer takes it in");
    }
    return result;
}

}  // namespace wayfield::io
