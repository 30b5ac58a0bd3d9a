// The ground under a large unit. A position is *tight* where a blocked face, the rim, a wall or a one-way
// edge lies under the unit. Compiling, edits and obstacles ask only these three questions, whatever its
// shape.
#pragma once

#include <memory>
#include <unordered_set>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// Valid until its graph is edited.
class Footprint {
public:
    virtual ~Footprint() = default;

    /// Marks the tight positions of the whole map, by face, and maybe blocked ones.
    virtual void mark_tight(std::vector<bool>& is_tight) const = 0;
    /// Adds those of the positions that are tight, and maybe other tight ones. It reads only faces near them.
    virtual void add_tight(std::span<const FaceId> positions, std::unordered_set<FaceId>& tight) const = 0;
    /// Adds the positions from which the unit would cover one of the faces, and maybe some that are always
    /// tight.
    virtual void add_covering(std::span<const FaceId> faces, std::unordered_set<FaceId>& positions) const = 0;
};

/// Whether a unit that lies on an open face cannot also lie over its edge to this neighbour.
inline bool is_barrier(const CompiledGraph& graph, FaceId face, FaceId beyond) {
    const Tariff& tariff = graph.tariff;
    return graph.terrain_price(beyond) == infinity ||
           (tariff.has_crossings() &&
            (tariff.is_wall(graph.map, face, beyond) || tariff.is_wall(graph.map, beyond, face)));
}

/// A disc that only touches an obstacle fits, however the coordinates were rounded.
inline double lenient_radius(const CompiledGraph& graph) {
    return graph.rules.rule_set().unit_radius * (1 - 1e-9);
}

/// N by N squares, or the faces within N - 1 steps.
std::unique_ptr<Footprint> make_block_footprint(const CompiledGraph& graph, int size);
/// A disc about a face's centre, which covers what comes nearer than the radius. Throws `Error` if that spans
/// too many faces.
std::unique_ptr<Footprint> make_lattice_disc(const CompiledGraph& graph, double radius);
std::unique_ptr<Footprint> make_polygon_disc(const CompiledGraph& graph, double radius);

}  // namespace wayfield::detail
