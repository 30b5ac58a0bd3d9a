// A consistent lower bound on the cost to the nearest goal: the tiling's exact distance (on polygons,
// the straight line) at the cheapest price, to the goal's nearest image across the seams, or by way of
// the best portal. On a graph with a feature that it does not know, it is 0.
#pragma once

#include <span>
#include <vector>

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/detail/features.hpp>

namespace wayfield::detail {

class Estimator {
public:
    /// Those under which no move, but for portals and seams, costs less than the graph's bounds say.
    static constexpr Features supported = [] {
        using enum Feature;
        return Features{polygons,   triangles,         wrapping,     diagonals,    corner_cutting,
                        prices,     continuous_prices, mean_prices,  step_lengths, uneven_steps,
                        free_moves, huge_costs,        heights,      edge_rules,   portals,
                        links,      packed_rows,       no_open_lines};
    }();

    explicit Estimator(const CompiledGraph& graph)
        : graph_(&graph), kind_(graph.is_lattice() ? graph.map.grid().kind : GridKind{}) {}

    void aim_at(std::span<const Node> goals) { aim_at(goals, graph_->summary.features); }
    /// `features` are the graph's.
    void aim_at(std::span<const Node> goals, Features features);

    [[nodiscard]] Ticks operator()(Node node) const {
        if (!graph_->is_lattice()) return by_straight_line(node);
        const Coordinate face = to_coordinate(kind_, graph_->nodes.position(node));
        Ticks best = ceiling_;
        for (const Anchor& anchor : anchors_)
            best = std::min(best, between(face, anchor.face) + anchor.onward);
        return best;
    }

    /// On a lattice, without seams and portals.
    [[nodiscard]] Ticks between(Coordinate a, Coordinate b) const {
        const Tiling tiling = tiling_of(kind_);
        if (tiling == Tiling::hex) return bounds_.u * distance(HexFace::from(a), HexFace::from(b));
        if (tiling == Tiling::triangle)
            return bounds_.u * distance(TriangleFace::from(a), TriangleFace::from(b));
        const int du = magnitude(a.u - b.u);
        const int dv = magnitude(a.v - b.v);
        const int diagonals = std::min(du, dv);
        return bounds_.diagonal * diagonals + bounds_.u * (du - diagonals) + bounds_.v * (dv - diagonals);
    }

private:
    /// A place to head for, and a lower bound on the cost from there on.
    struct Anchor {
        Node node;
        Coordinate face;
        Ticks onward = 0;
    };

    [[nodiscard]] Ticks by_straight_line(Node node) const;
    void add_anchor(Node node, Ticks onward);

    const CompiledGraph* graph_;
    GridKind kind_;
    StepBounds bounds_;
    std::vector<Anchor> anchors_;
    Ticks ceiling_ = 0;
};

}  // namespace wayfield::detail
