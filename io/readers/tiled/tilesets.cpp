#include "readers/tiled/tilesets.hpp"

#include <algorithm>

#include "files/strings.hpp"

namespace wayfield::io::tiled {

Tilesets::Tilesets(const Element& map, std::string naming_property)
    : naming_property_(std::move(naming_property)) {
    std::vector<Element> tilesets = map.children("tileset", "tilesets");
    std::ranges::stable_sort(tilesets, {}, [](const Element& tileset) { return tileset.whole("firstgid"); });
    for (const Element& tileset : tilesets) {
        const int first_id = tileset.whole("firstgid");
        // An id belongs to the last tileset that starts at or below it.
        tiles_.erase(tiles_.lower_bound(static_cast<std::uint32_t>(first_id)), tiles_.end());
        if (const std::string source = tileset.text("source"); source.empty()) {
            add(tileset, first_id);
        } else if (!source.starts_with(':')) {  // Those are built into the editor.
            with_linked_file(tileset, source, [&](const Element& root) { add(root, first_id); });
        }
    }
    const auto is_named = [&](const auto& entry) { return !name_of(entry.second).empty(); };
    if (!naming_property_.empty() && naming_property_ != "id" && std::ranges::none_of(tiles_, is_named)) {
        map.file().fail("no tile has the property ", in_quotes(naming_property_));
    }
}

void Tilesets::add(const Element& tileset, int first_id) {
    const auto described = [&](const Element& tile) -> Tile& {
        return tiles_[static_cast<std::uint32_t>(first_id + tile.whole("id"))];
    };
    for (const Element& tile : tileset.children("tile", "tiles"))
        described(tile) = {tile.class_name(), tile.properties()};
    for (const Element& tile : tileset.children("", "tileproperties"))
        described(tile).properties = tile.members();
}

std::string Tilesets::name_of(const Tile& tile) const {
    const auto found = tile.properties.find(naming_property_.empty() ? "terrain" : naming_property_);
    if (found != tile.properties.end()) return found->second;
    return naming_property_.empty() || naming_property_ == "class" ? tile.class_name : "";
}

Terrain Tilesets::terrain(std::uint32_t id, const std::string& layer) const {
    const Tile tile = tiles_.contains(id) ? tiles_.at(id) : Tile{};
    Terrain terrain{
        .name = name_of(tile), .price = 1, .aliases = {std::to_string(id)}, .price_is_guess = true};
    if (terrain.name.empty()) terrain.name = std::to_string(id);
    for (const auto& [name, value] : tile.properties) {
        terrain.aliases.push_back(detail::concat(name, '=', value));
        if (lowercase(name) != "cost") continue;
        terrain.price = parse_price(value);
        terrain.price_is_guess = false;
        if (!terrain.price)
            detail::fail("the cost of tile ", id, " is ", in_quotes(value), "; it must be 0 or more, or inf");
    }
    terrain.aliases.push_back(terrain.name);
    if (!tile.class_name.empty()) terrain.aliases.push_back(tile.class_name);
    terrain.aliases.push_back("layer:" + layer);
    return terrain;
}

}  // namespace wayfield::io::tiled
