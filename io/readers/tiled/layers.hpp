// A Tiled map's layers, taken out of their groups.
#pragma once

#include <wayfield/grid.hpp>
#include <wayfield/point.hpp>

#include "readers/tiled/document.hpp"

namespace wayfield::io::tiled {

/// A rectangle of global ids without their flags, row by row. A finite map's layer is one chunk.
struct Chunk {
    Position corner;
    int columns = 0;
    std::vector<std::uint32_t> ids;
};

struct Layer {
    std::vector<std::string> path;  // Its groups' names, and then its own.
    bool is_visible = true;
    Point offset;
    std::vector<Chunk> chunks;
    std::vector<Element> objects;

    [[nodiscard]] std::string full_name() const;
    /// Whether this is its name, one of its groups', or the start of its full name.
    [[nodiscard]] bool answers_to(const std::string& name) const;

    /// Calls `visit(position, id)` for each cell that is not empty.
    template <class Visit>
    void for_each_tile(const Visit& visit) const {
        for (const Chunk& chunk : chunks) {
            Position at;
            for (const std::uint32_t id : chunk.ids) {
                if (id != 0) visit(chunk.corner + at, id);
                at = at.col + 1 == chunk.columns ? Position{0, at.row + 1} : Position{at.col + 1, at.row};
            }
        }
    }
};

/// Each bottom first.
struct Layers {
    std::vector<Layer> of_tiles;
    std::vector<Layer> of_objects;
};

Layers read_layers(const Element& map);

}  // namespace wayfield::io::tiled
