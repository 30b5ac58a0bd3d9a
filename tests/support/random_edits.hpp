#pragma once

#include "support/world.hpp"

namespace wayfield::test {

/// One or two changes of any kind, at costs of a usual size. They never block the faces to `keep`.
inline Edits random_edits(World& world, const std::vector<FaceId>& keep) {
    Edits edits;
    for (int count = world.random.between(1, 2); count > 0; --count) {
        const FaceId face = world.any_face();
        const IdList<FaceId> around = world.map().neighbors(face);
        const std::vector<double> extras{0, 0, 2, 0.5, infinity, infinity};
        const int kind = world.random.between(0, 11);
        if (kind < 4 && std::ranges::count(keep, face) == 0) edits.block(face);
        if (kind >= 4 && kind < 7)
            edits.price(face,
                        world.random.chance(0.1) ? 0.75 : std::min(world.graph.price(world.any_open()), 9.0));
        if (kind == 7) edits.portal(face, world.any_face(), world.random.pick(extras));
        if ((kind == 8 || kind == 9) && !around.empty())
            edits.edge_cost(face, around[0], world.random.pick(extras), world.random.pick(extras));
        if (kind == 10 && !around.empty()) {
            edits.value(world.map().edge_between(face, around[0]).value(), edge_kind_values,
                        world.random.pick<std::string>({"wall", "wall", "river", ""}));
        }
        if (kind == 11) edits.value(face, height_values, world.random.pick<double>({0, 1, 2.5, -3}));
    }
    return edits;
}

}  // namespace wayfield::test
