// Seeded maps under seeded rules, each with the moves that the cost model gives it, worked out plainly.
#pragma once

#include "support/plain_graph.hpp"
#include "support/random.hpp"

namespace wayfield::test {

/// By start, and then by goal.
using CostTable = std::vector<std::vector<double>>;

struct World {
    FaceGraph graph;
    PlainGraph plain;
    std::vector<FaceId> open;  ///< Never empty.
    Random random;

    [[nodiscard]] const Map& map() const { return graph.map(); }
    /// From the plain graph. A blocked face does not reach itself.
    [[nodiscard]] CostTable all_costs() const;
    /// At least one, and maybe blocked or repeated.
    std::vector<FaceId> some_faces(int most);
    FaceId any_open() { return random.pick(open); }
    FaceId any_face() {
        return FaceId{
            static_cast<std::uint32_t>(random.between(0, static_cast<int>(map().face_count()) - 1))};
    }
};

/// Consecutive seeds go through every kind of grid, polygons, and now and then a dual. Wrapping, masks,
/// origins, cell sizes, kinds of price, diagonal rules, edge costs and portals vary at random.
World random_world(int seed, int longest_side = 14);
/// The same, but never a dual.
World random_original_world(int seed, int longest_side = 14);
World random_polygon_world(int seed, int longest_side);
/// The dual of a seeded map, with prices and kinds of edges. The plain graph follows the original's
/// edges.
World random_dual_world(int seed, int longest_side = 14);
/// Without masks, narrow wraps or kinds, so that neighbouring cells share just one edge, which is free.
World simple_dual_world(int seed, int longest_side);

void add_random_portals(Random& random, const std::vector<FaceId>& open, Rules& rules, PlainGraph& plain);

/// Rectangles with whole coordinates that nearly fill a square around the origin.
std::vector<Box> random_rectangles(Random& random, int side);
Map map_of_rectangles(const std::vector<Box>& boxes);

}  // namespace wayfield::test
