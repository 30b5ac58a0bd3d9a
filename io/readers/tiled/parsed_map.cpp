#include "readers/tiled/parsed_map.hpp"

#include "files/strings.hpp"

namespace wayfield::io::tiled {
namespace {

const Element& checked_map(const Element& root) {
    if (const std::string kind = root.kind(); kind != "map" && !kind.empty())
        root.file().fail("this is no Tiled map, but a ", in_quotes(kind));
    return root;  // NOLINT(bugprone-return-const-ref-from-parameter): it is used within the expression
}

Point commonest_offset(const std::vector<Layer>& layers) {
    std::map<std::pair<double, double>, std::size_t> tiles{{{0, 0}, 0}};
    for (const Layer& layer : layers) tiles[{layer.offset.x, layer.offset.y}] += layer.tile_count;
    const auto rank = [](const auto& entry) {
        return std::pair{entry.second, -detail::length({entry.first.first, entry.first.second})};
    };
    const auto [x, y] = std::ranges::max_element(tiles, {}, rank)->first;
    return {x, y};
}

}  // namespace

ParsedMap::ParsedMap(const Element& map, Point place, Project& project, TilesetShelf& shelf)
    : path(map.file().path()),
      projection(read_projection(checked_map(map))),
      tilesets(map, shelf, projection.tile_size),
      object_reader(project, shelf, tilesets, projection.tile_size),
      layers(read_layers(map, project, object_reader)),
      offset(place + commonest_offset(layers)) {
    if (layers.empty()) map.file().fail("the map has no tile layer, and no object layer");
    if (!map.flag("infinite", false)) {
        size = Position{map.whole("width"), map.whole("height")};
        map.file().blame([&] { Grid{projection.kind, size->col, size->row}.validate(); });
    }
    for (Layer& layer : layers) layer.offset = layer.offset + place;
}

}  // namespace wayfield::io::tiled
