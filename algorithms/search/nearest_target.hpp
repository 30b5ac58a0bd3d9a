// How far a face lies from the nearest of many targets if nothing is in the way: the tiling's distance on a
// lattice, across seams too, or the straight line on polygons. Each floor between counts for more than any
// distance on one.
//
// One k-d tree (Bentley, 1975) serves all. A lattice's distance is the greatest gap along a few axes, one for
// each pair of sides of its "circle". Boxes along those axes stay tight even beside a shore that is equally
// far for a long stretch.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

class NearestTarget {
public:
    explicit NearestTarget(const CompiledGraph& graph) : graph_(graph) {}

    /// Precondition: there is a target. They may be blocked.
    void assign(std::span<const FaceId> targets);

    /// The distance, or `most` if that is less. The lower `most` is, the less there is to search.
    [[nodiscard]] double gap(Node node, double most) const;

private:
    using Place = std::array<double, 5>;  // The last is the floor.
    struct Bounds {
        Place low{};
        Place high{};
    };

    [[nodiscard]] Place place_at(Position at) const;
    [[nodiscard]] Place place_of(Node node) const;
    void arrange(std::size_t branch, std::span<Place> range);
    [[nodiscard]] double gap_to_box(const Place& from, const Place& low, const Place& high) const;
    [[nodiscard]] double gap_within(std::size_t branch, std::span<const Place> range, const Place& from,
                                    double most) const;

    const CompiledGraph& graph_;
    std::vector<Place> targets_;
    std::vector<Bounds> branches_;  // Branch 1 holds all targets, and the halves of b are 2b and 2b + 1.
};

}  // namespace wayfield::detail
