#pragma once

#include <wayfield/map.hpp>

namespace wayfield::io {

/// Gives faces of a map one terrain.
class TerrainBrush {
public:
    TerrainBrush(Map& map, Terrain terrain) : layer_(map.terrain_to_change()), terrain_(std::move(terrain)) {}

    void paint(FaceId face) {
        if (id_) {
            layer_.assign(face, *id_);
        } else {
            id_ = layer_.assign(face, terrain_);
        }
    }
    [[nodiscard]] bool has_painted() const { return id_.has_value(); }

private:
    TerrainLayer& layer_;
    Terrain terrain_;
    std::optional<TerrainId> id_;
};

}  // namespace wayfield::io
