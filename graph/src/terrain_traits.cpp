#include "terrain_traits.hpp"

#include "prices.hpp"
#include "sides.hpp"
#include "stack_prices.hpp"

namespace wayfield::detail {

const TerrainTraits& TraitFinder::of(FaceId face) {
    const TerrainId terrain = map_.terrain().of(face);
    if (const auto found = known_.find(terrain.index()); found != known_.end()) return found->second;
    TerrainTraits traits = look_up(terrain);
    // In a plane, each face is a terrain of its own.
    if (terrain.index() < map_.terrain().plane().size() && traits.names.empty() && traits.closed.empty())
        return none_;
    return known_[terrain.index()] = std::move(traits);
}

TerrainTraits TraitFinder::look_up(TerrainId terrain) const {
    const TerrainLayer& layer = map_.terrain();
    TerrainTraits traits;
    if (layer.is_numeric(terrain)) {
        const double number = layer.numbers()[terrain.index()];
        traits.names = rules_.transitions.names().all_for(number);
        close(rules_.closed_sides.all_for(number), {}, traits);
        return traits;
    }
    const auto add = [&](std::span<const std::string> aliases) {
        std::ranges::move(rules_.transitions.names().all_for(aliases), std::back_inserter(traits.names));
        close(rules_.closed_sides.all_for(aliases), aliases, traits);
    };
    const Terrain& named = layer.named(terrain);
    if (is_bare_price(named)) return traits;
    bool shows_tile = false;
    for (const auto& piece : named.stack) {
        add(piece->aliases);
        // The piece whose price counts covers the others, as a bridge does the water.
        if (stated_price(*piece, rules_.prices)) return traits;
        shows_tile = shows_tile || piece->role == Piece::Role::ground;
    }
    // A tile's terrain has its name, but knows nothing of its flips.
    if (!shows_tile) add(names_of(named));
    return traits;
}

void TraitFinder::close(std::span<const std::string> rule_names, std::span<const std::string> aliases,
                        TerrainTraits& traits) const {
    for (const std::string& name : rule_names) {
        for (const Facing side : sides_in(rules_.closed_sides.exactly(name).value_or(0)))
            traits.closed.push_back(outlook_as_drawn(map_, side, aliases));
    }
}

}  // namespace wayfield::detail
