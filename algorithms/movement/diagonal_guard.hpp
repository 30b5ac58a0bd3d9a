#pragma once

#include <wayfield/detail/diagonal_moves.hpp>

namespace wayfield::detail {

/// Keeps two agents from passing through one vertex in one tick, which is where diagonal moves cross.
class DiagonalGuard {
public:
    struct Claim {
        Node from;
        Node to;
    };

    explicit DiagonalGuard(const CompiledGraph& graph)
        : graph_(graph), has_diagonals_(may_have_diagonals(graph)) {
        if (!graph.is_lattice() && graph.rules.rule_set().touching) claims_.resize(graph.map.vertex_count());
    }

    /// Whether this move crosses one that is planned. `is_planned(from, to)` tells whether a move is.
    template <class IsPlanned>
    [[nodiscard]] bool crosses(Node from, Node to, const IsPlanned& is_planned) const {
        if (has_diagonals_) {
            const auto sides =
                sides_of_diagonal(graph_.map, graph_.nodes.position(from), graph_.nodes.position(to));
            if (!sides || (*sides)[0] == (*sides)[1]) return false;
            const Node one = graph_.nodes.at((*sides)[0]);
            const Node other = graph_.nodes.at((*sides)[1]);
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
