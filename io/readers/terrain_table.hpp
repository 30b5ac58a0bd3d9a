#pragma once

#include <map>
#include <tuple>

#include <wayfield/terrain.hpp>

namespace wayfield::io {

/// Numbers terrains in the order in which a reader meets them. One name may come at several prices, or with
/// several aliases.
class TerrainTable {
public:
    std::uint32_t index_of(const Terrain& terrain) {
        const auto [entry, is_new] = indices_.try_emplace({terrain.name, terrain.price, terrain.aliases},
                                                          static_cast<std::uint32_t>(terrains_.size()));
        if (is_new) terrains_.push_back(terrain);
        return entry->second;
    }

    [[nodiscard]] const std::string& name(std::uint32_t index) const { return terrains_[index].name; }

    [[nodiscard]] TerrainLayer layer(std::vector<std::uint32_t> faces) const {
        return {terrains_, std::move(faces)};
    }

private:
    std::map<std::tuple<std::string, std::optional<double>, std::vector<std::string>>, std::uint32_t>
        indices_;
    std::vector<Terrain> terrains_;
};

}  // namespace wayfield::io
