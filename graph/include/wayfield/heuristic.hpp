#pragma once

#include <span>

#include <wayfield/detail/estimator.hpp>
#include <wayfield/face_graph.hpp>

namespace wayfield {

/// The default heuristic: the tiling's exact distance to the nearest goal (on polygons, the straight
/// line), times the cheapest price. It is admissible and consistent under all rules, with wrapping and
/// portals too, and can be passed to `boost::astar_search` on the FaceGraph.
class ExactHeuristic {
public:
    using argument_type = FaceId;
    using result_type = double;

    /// Toward the nearest of the goals. Make it anew after an edit.
    ExactHeuristic(FaceGraph graph, std::span<const FaceId> goals);
    ExactHeuristic(FaceGraph graph, FaceId goal) : ExactHeuristic(std::move(graph), {&goal, 1}) {}

    /// No route from this face to a goal costs less. Throws `OutOfDate` after an edit.
    double operator()(FaceId face) const;

private:
    FaceGraph graph_;
    std::uint64_t revision_ = graph_.revision();
    detail::Estimator estimator_;
};

}  // namespace wayfield
