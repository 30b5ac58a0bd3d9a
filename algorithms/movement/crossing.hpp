#pragma once

#include "plan/planner.hpp"

namespace wayfield::detail {

/// What it costs, beyond length times price, to pass between two open faces over an edge that they share.
class CrossingExtras {
public:
    explicit CrossingExtras(const CompiledGraph& graph) : graph_(graph) {
        require_support(Solver::by_edges, graph.summary.features, "straight lines");
    }

    /// Tolls, transitions and climbing; `infinity` for a wall, or against a one-way edge.
    [[nodiscard]] double between(FaceId from, FaceId to) const {
        if (from == to) return 0;
        return graph_.tariff.crossing(from, to) + graph_.tariff.transition(from, to) + climb(from, to);
    }

private:
    [[nodiscard]] double climb(FaceId from, FaceId to) const {
        if (graph_.metric.climb.up == 0 && graph_.metric.climb.down == 0) return 0;
        const Numbers& heights = *face_heights(graph_.map);  // Even a refused edit may move them.
        return graph_.metric.climb.cost(heights[to.index()] - heights[from.index()]);
    }

    const CompiledGraph& graph_;
};

}  // namespace wayfield::detail
