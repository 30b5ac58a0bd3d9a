#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// Keeps two agents from passing through one vertex in one tick, which is where diagonal moves cross.
class DiagonalGuard {
public:
    struct Claim {
        Node from;
        Node to;
    };

    explicit DiagonalGuard(const CompiledGraph& graph)
        : graph_(graph), has_diagonals_(graph.is_lattice() && graph.map.grid().kind == GridKind::square8) {
        if (!graph.is_lattice() && graph.rules.rule_set().touching) claims_.resize(graph.map.vertex_count());
    }

    /// Whether this move crosses one that is planned. `is_planned(from, to)` tells whether a move is.
    template <class IsPlanned>
    [[nodiscard]] bool crosses(Node from, Node to, const IsPlanned& is_planned) const {
        if (has_diagonals_) {
            const Position start = graph_.nodes.position(from);
            const Position end = graph_.nodes.position(to);
            const Grid& grid = graph_.map.grid();
            if (!is_beside(start.col, end.col, grid.columns, grid.wraps_x()) ||
                !is_beside(start.row, end.row, grid.rows, grid.wraps_y()))
                return false;
            const Node one = graph_.nodes.at({start.col, end.row});
            const Node other = graph_.nodes.at({end.col, start.row});
            return is_planned(one, other) || is_planned(other, one);
        }
        const std::optional<VertexId> vertex = vertex_between(from, to);
        if (!vertex) return false;
        const Claim claim = claims_[vertex->index()];
        return claim.from != Node{} && claim.from != from && is_planned(claim.from, claim.to);
    }

    void plan(Node from, Node to) {
        if (const auto vertex = vertex_between(from, to)) claims_[vertex->index()] = {from, to};
    }

private:
    static bool is_beside(int a, int b, int period, bool wraps) {
        return a != b && (std::abs(a - b) == 1 || (wraps && std::abs(a - b) == period - 1));
    }

    /// For polygons that touch only at a point.
    [[nodiscard]] std::optional<VertexId> vertex_between(Node from, Node to) const {
        if (claims_.empty() || from == to) return std::nullopt;
        const Map& map = graph_.map;
        if (map.neighbors(graph_.face(from)).contains(graph_.face(to))) return std::nullopt;
        for (const VertexId corner : map.corners(graph_.face(from))) {
            if (map.touches(corner).contains(graph_.face(to))) return corner;
        }
        return std::nullopt;
    }

    const CompiledGraph& graph_;
    bool has_diagonals_;
    std::vector<Claim> claims_;  // By vertex: the last move that was planned through it.
};

}  // namespace wayfield::detail
