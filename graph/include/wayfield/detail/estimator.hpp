// A consistent lower bound on the cost to the nearest goal: the tiling's exact distance (on polygons,
// the straight line) at the cheapest price, to the goal's nearest image across the seams, or by way of
// any portals, which alone lead to other floors. On a graph with a feature that it does not know, it is 0.
#pragma once

#include <span>

#include <wayfield/detail/features.hpp>
#include <wayfield/detail/open_country.hpp>

namespace wayfield::detail {

class Estimator {
public:
    /// Those under which no move, but for portals and seams, costs less than the graph's bounds say.
    static constexpr Features supported = [] {
        using enum Feature;
        return Features{polygons,    triangles,         wrapping,      diagonals,    corner_cutting,
                        prices,      continuous_prices, mean_prices,   step_lengths, uneven_steps,
                        free_moves,  huge_costs,        heights,       edge_rules,   portals,
                        links,       packed_rows,       no_open_lines, roads,        staggered_corners,
                        scaled_steps};
    }();

    /// One road lowers the cheapest price, and with it the estimate everywhere. If they are few, the estimate
    /// of a node can keep the common price, and take the steps onto them `as_portals`.
    enum class Roads : std::uint8_t { anywhere, as_portals };
    [[nodiscard]] static bool has_few_roads(const CompiledGraph& graph);

    explicit Estimator(const CompiledGraph& graph, Roads roads = Roads::anywhere)
        : graph_(&graph), roads_(roads), kind_(graph.is_lattice() ? graph.map.grid().kind : GridKind{}) {}

    /// With `toward`, it bounds the cost of getting to a face from the nearest goal. Naming the search's
    /// `origin` spares work among many portals: the bound is then weaker only where it exceeds the origin's.
    void aim_at(std::span<const Node> goals, Direction direction = Direction::from,
                std::optional<Node> origin = {}) {
        aim_at(goals, graph_->summary.features, direction, origin);
    }
    /// `features` are the graph's.
    void aim_at(std::span<const Node> goals, Features features, Direction direction = Direction::from,
                std::optional<Node> origin = {});

    [[nodiscard]] Ticks operator()(Node node) const {
        if (is_blind_) return 0;
        return graph_->is_lattice() ? (knows_roads_ ? plain_ : lattice_).at(node) : polygons_.at(node);
    }

    /// On a lattice, up to 16 beyond its rim. Two positions on one floor differ by at most what lies
    /// `between` them.
    [[nodiscard]] Ticks at(Position position) const { return is_blind_ ? 0 : lattice_.at(position); }

    /// On a lattice, without seams and portals.
    [[nodiscard]] Ticks between(Coordinate a, Coordinate b) const {
        const Tiling tiling = tiling_of(kind_);
        if (tiling == Tiling::hex) return bounds_.u * distance(HexFace::from(a), HexFace::from(b));
        if (tiling == Tiling::triangle)
            return bounds_.u * distance(TriangleFace::from(a), TriangleFace::from(b));
        const int du = magnitude(a.u - b.u);
        const int dv = magnitude(a.v - b.v);
        const int diagonals = (std::min)(du, dv);
        return bounds_.diagonal * diagonals + bounds_.u * (du - diagonals) + bounds_.v * (dv - diagonals);
    }

private:
    void lay_out();

    const CompiledGraph* graph_;
    Roads roads_;
    GridKind kind_;
    StepBounds bounds_;
    bool is_blind_ = true;
    bool knows_roads_ = false;
    std::optional<std::uint64_t> laid_out_;  // The revision.
    OpenCountry<LatticeSpace> lattice_;
    OpenCountry<LatticeSpace> plain_;  // If it knows the roads.
    OpenCountry<CentreSpace> polygons_;
};

}  // namespace wayfield::detail
