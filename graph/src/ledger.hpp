// What a graph keeps so that an edit can renew its summary without reading the map. No algorithm sees it.
#pragma once

#include <map>

#include <wayfield/detail/compiled_graph.hpp>

#include "cost_census.hpp"
#include "least_tree.hpp"

namespace wayfield::detail {

struct PriceUse {
    std::ptrdiff_t faces = 0;
    unsigned price_class = 0;
};

/// The size of a map that is no lattice.
struct PolygonExtent {
    bool has_relief = false;  // Whether it is a mesh that lies in three dimensions.
    double diameter = 0;      // At least the distance between any two centres.

    friend bool operator==(const PolygonExtent&, const PolygonExtent&) = default;
};

/// The lowest height of a mesh's faces, and the highest negated. One that is missing counts as endless.
struct HeightRange {
    LeastTree lowest;
    LeastTree highest;
};

struct Ledger {
    CostCensus costs;
    /// Those of the open faces, unless the map's terrain is a plane.
    std::map<double, PriceUse> prices;
    std::map<double, std::ptrdiff_t> road_prices;  // On a lattice, how many moves pay each.
    std::map<double, std::ptrdiff_t>
        slope_factors;                    // Of a custom model: the least of each face, and of links.
    std::vector<unsigned> spare_classes;  // Below `classes_used`.
    /// With a plane, the least price in each run of faces. On polygons, the least ticks for a length by node.
    LeastTree cheapest;
    PolygonExtent extent;
    std::optional<HeightRange> heights;  // Where faces and vertices have them, off a lattice.
    LinkTable portals_backward;          // All that the rules name, without costs, by where they lead.
    std::size_t stencil_moves = 0;
};

}  // namespace wayfield::detail
