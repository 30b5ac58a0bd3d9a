// What the rules say of a terrain besides its price.
#pragma once

#include <unordered_map>

#include <wayfield/rules.hpp>

namespace wayfield::detail {

struct TerrainTraits {
    std::vector<std::string> names;  // Those of transitions that fit it, the strongest first.
    std::vector<Point> closed;       // Unit vectors, with x to the east and y to the south.
};

/// Asks the rules once for each terrain. The map and the rules must not change meanwhile.
class TraitFinder {
public:
    TraitFinder(const Map& map, const RuleSet& rules) : map_(map), rules_(rules) {}

    const TerrainTraits& of(FaceId face);

private:
    [[nodiscard]] TerrainTraits look_up(TerrainId terrain) const;
    void close(std::span<const std::string> rule_names, std::span<const std::string> aliases,
               TerrainTraits& traits) const;

    const Map& map_;
    const RuleSet& rules_;
    std::unordered_map<std::uint32_t, TerrainTraits> known_;
    TerrainTraits none_;
};

}  // namespace wayfield::detail
