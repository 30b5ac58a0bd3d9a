#pragma once

#include <map>

#include <wayfield/terrain.hpp>

namespace wayfield::io {

/// Numbers terrains in the order in which a reader meets them. One name may come at several prices.
class TerrainTable {
public:
    std::uint32_t index_of(const Terrain& terrain) {
        const auto [entry, is_new] =
            indices_.try_emplace({terrain.name, terrain.price}, static_cast<std::uint32_t>(terrains_.size()));
        if (is_new) terrains_.push_back(terrain);
        return entry->second;
    }

    [[nodiscard]] TerrainLayer layer(std::vector<std::uint32_t> faces) const {
        return {terrains_, std::move(faces)};
    }

private:
    std::map<std::pair<std::string, std::optional<double>>, std::uint32_t> indices_;
    std::vector<Terrain> terrains_;
};

}  // namespace wayfield::io
