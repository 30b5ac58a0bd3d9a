// Where a search is heading: a bound on the rest of the way, and the test that ends it. Any aim goes with any
// kind of search.
#pragma once

#include "search/query.hpp"

namespace wayfield::detail {

/// By itself it heads for the query's goals with no estimate, which is Dijkstra's algorithm.
class Aim {
public:
    explicit Aim(const Query& query) : query_(query) {}
    virtual ~Aim() = default;

    /// A lower bound on the cost from this face on, or `no_route`.
    [[nodiscard]] virtual Ticks estimate(Node /*node*/) const { return 0; }
    /// It is asked about each face that leaves the queue.
    virtual bool is_goal(Node node) { return query_.marks.has(node, Marks::goal); }

protected:
    const Query& query_;
};

class GeometricAim final : public Aim {
public:
    using Aim::Aim;

    [[nodiscard]] Ticks estimate(Node node) const override { return query_.estimator(node); }
};

/// The better of the guide's bound and the geometric one.
class GuidedAim final : public Aim {
public:
    using Aim::Aim;

    [[nodiscard]] Ticks estimate(Node node) const override {
        Ticks least = max_step;
        for (const Node goal : query_.marks.goals()) least = std::min(least, query_.guide->bound(node, goal));
        return std::max(least, query_.estimator(node));
    }
};

/// By the user's heuristic.
class OwnAim final : public Aim {
public:
    using Aim::Aim;

    [[nodiscard]] Ticks estimate(Node node) const override {
        // An estimate below 0 is admissible too, but would let a goal leave the queue early.
        if (query_.marks.has(node, Marks::goal)) return 0;
        const CompiledGraph& graph = query_.graph;
        const FaceId face = graph.face(node);
        const double rest = query_.options->heuristic(face);
        if (std::isnan(rest)) fail("the heuristic gives NaN at ", graph.map.label(face));
        has_ruled_out = has_ruled_out || rest == infinity;
        if (rest == infinity) return no_route;
        return std::min(graph.metric.scale.clamped_ticks(std::max(rest, 0.0)), max_step);
    }

    mutable bool has_ruled_out = false;  // Whether it has given `no_route` for this query.
};

}  // namespace wayfield::detail
