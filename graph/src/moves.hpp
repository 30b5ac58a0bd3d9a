// The steps by which a face gets its moves, whether the whole graph is compiled or an edit mends a part:
// list them, count their costs, and once the scale is known, round them.
#pragma once

#include <variant>

#include <wayfield/detail/keep_each_once.hpp>

#include "lattice_moves.hpp"
#include "polygon_moves.hpp"

namespace wayfield::detail {

class MoveLister {
public:
    explicit MoveLister(const CompiledGraph& graph);

    /// Returns the stencil of a face's node, and adds its other moves to the drafts, the portals too.
    unsigned list(Node node, std::vector<Draft>& drafts) const;

private:
    const CompiledGraph& graph_;
    std::variant<LatticeMoves, PolygonMoves> across_;
};

/// Whether the faces away from seams, edge rules and portals have just the moves of a plain lattice, which
/// the compiler sets a row at a time, or none because the usual edge is a wall. Otherwise it lists every
/// face's.
bool has_regular_moves(const CompiledGraph& graph);

/// Calls `visit(axis)` for those whose steps the census counts by price: none where steps are scaled.
template <class Visit>
void for_each_counted_axis(const Metric& metric, const Visit& visit) {
    for (std::size_t axis = 0; axis < metric.lengths.size() && !metric.is_scaled(); ++axis) {
        if (axis == 0 || metric.lengths[axis] != metric.lengths[axis - 1]) visit(axis);
    }
}

// A negative `count` takes costs out of the census.
/// The steps into so many open faces of a lattice, unless they are scaled.
void count_price(const Metric& metric, double price, std::ptrdiff_t count, CostCensus& census);
/// What the moves of a stencil pay for climbing.
void count_climbs(const CompiledGraph& graph, Node node, unsigned stencil, std::ptrdiff_t count,
                  CostCensus& census);
void count_drafts(const CompiledGraph& graph, std::span<const Draft> drafts, std::ptrdiff_t count,
                  Ledger& ledger);

/// Takes all that is counted for the moves out of these nodes out of the ledger, but for their prices.
void take_out_moves(const CompiledGraph& graph, std::span<const Node> nodes, Ledger& ledger);

/// Throws `Error` if it costs too much for the scale.
Link rounded(const CompiledGraph& graph, const Draft& draft);
/// Fills the step tables' entries for a class, from its price.
void round_class(Metric& metric, unsigned price_class);

}  // namespace wayfield::detail
