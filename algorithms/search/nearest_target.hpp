// How far a face lies from the nearest of many targets if nothing is in the way: the tiling's distance on a
// lattice, across seams too, or the straight line on polygons.
//
// Each of these distances grows with the gaps along three axes, so one k-d tree (Bentley, 1975) serves all.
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
    /// The middle target of a range stands for the range, and has its box. The two halves lie beside it.
    struct Target {
        SpacePoint at;
        SpacePoint low{};
        SpacePoint high{};
    };

    static void arrange(std::span<Target> range);
    [[nodiscard]] SpacePoint point_at(Position at) const;
    [[nodiscard]] double gap_to_box(const SpacePoint& from, const SpacePoint& low,
                                    const SpacePoint& high) const;
    [[nodiscard]] double gap_within(std::span<const Target> range, const SpacePoint& from, double most) const;

    const CompiledGraph& graph_;
    std::vector<Target> targets_;
};

}  // namespace wayfield::detail
