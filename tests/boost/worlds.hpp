#pragma once

#include <wayfield/boost_conversions.hpp>
#include <wayfield/boost_graph.hpp>

#include "support/catch.hpp"
#include "support/random_edits.hpp"

namespace wayfield::test {

/// Small worlds of squares, hexes, triangles and polygons. Every third has been edited.
inline void for_each_small_world(const std::function<void(World&)>& check) {
    for (int seed = 0; seed < 110; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 6);
        if (seed % 3 == 0) {
            world.graph.apply(random_edits(world, world.open));
            world.plain = PlainGraph::of(world.graph);
            world.open.clear();
            std::ranges::copy_if(world.map().faces(), std::back_inserter(world.open),
                                 [&](FaceId face) { return world.graph.is_open(face); });
        }
        check(world);
    }
}

inline bool same_costs(const std::vector<double>& actual, const std::vector<double>& expected) {
    return std::ranges::equal(actual, expected, same_cost);
}

/// The plain graph of the moves that pass a test.
inline PlainGraph plain_subgraph(const World& world, const std::function<bool(const Move&)>& keep) {
    PlainGraph kept{world.plain.face_count()};
    for (const FaceId face : world.open) {
        for (const Move& move : world.plain.moves_from(face)) {
            if (keep(move)) kept.add(move);
        }
    }
    return kept;
}

}  // namespace wayfield::test
