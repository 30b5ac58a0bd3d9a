#pragma once

#include <wayfield/terrain.hpp>

#include "readers/tiled/document.hpp"

namespace wayfield::io::tiled {

/// What a map's tilesets say of each tile.
class Tilesets {
public:
    /// `naming_property` is as `ReadOptions::terrain`. Throws `Error` if no tile has it.
    Tilesets(const Element& map, std::string naming_property);

    /// It answers to the global id, to "property=value", to the class, and to "layer:NAME".
    /// Throws `Error` if its property `cost` is no price.
    [[nodiscard]] Terrain terrain(std::uint32_t id, const std::string& layer) const;

private:
    struct Tile {
        std::string class_name;
        std::map<std::string, std::string> properties;
    };

    void add(const Element& tileset, int first_id);
    [[nodiscard]] std::string name_of(const Tile& tile) const;

    std::string naming_property_;
    std::map<std::uint32_t, Tile> tiles_;  // By global id.
};

}  // namespace wayfield::io::tiled
