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

// A negative `count` takes costs out of the census.
/// The steps into so many open faces of a lattice, unless they are scaled.
void count_price(const Metric& metric, double price, std::ptrdiff_t count, CostCensus& census);
/// The same for one face at each price. It is faster where they are alike.
void count_prices(const Metric& metric, std::span<const double> prices, CostCensus& census);
/// What the moves of a stencil pay for climbing.
void count_climbs(const CompiledGraph& graph, Node node, unsigned stencil, std::ptrdiff_t count,
                  CostCensus& census);
void count_drafts(const CompiledGraph& graph, std::span<const Draft> drafts, std::ptrdiff_t count,
                  Ledger& ledger);

/// Throws `Error` if it costs too much for the scale.
Link rounded(const CompiledGraph& graph, const Draft& draft);
/// Fills the step tables' entries for a class, from its price.
void round_class(Metric& metric, unsigned price_class);

}  // namespace wayfield::detail
