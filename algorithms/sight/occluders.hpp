// The faces and edges that stop sight, as bits that follow a graph's edits.
#pragma once

#include <unordered_map>

#include <wayfield/sight.hpp>

#include "sight/bit_runs.hpp"

namespace wayfield::detail {

/// A face has a *slot*: its cell on a lattice, so that rows are runs even under a mask, and else its number.
class Occluders {
public:
    Occluders(FaceGraph graph, const SightOptions& options);

    [[nodiscard]] const Map& map() const { return graph_.map(); }
    [[nodiscard]] std::size_t slot_count() const {
        return map().is_lattice() ? map().grid().cell_count() : map().face_count();
    }
    /// Throws `Error` if the map has no such face.
    [[nodiscard]] std::size_t slot(FaceId face) const {
        return map().is_lattice() ? map().lattice().faces().cell_at(map().position(face))
                                  : map().checked(face).index();
    }

    // By slot.
    [[nodiscard]] const BitRuns& opaque() const { return opaque_; }
    /// The faces that have a wall at a corner.
    [[nodiscard]] const BitRuns& walled() const { return walled_; }

    [[nodiscard]] bool has_walls() const { return wall_count_ != 0; }
    [[nodiscard]] bool is_wall(EdgeId edge) const { return walls_[edge.index()]; }
    [[nodiscard]] bool ends_wall(VertexId vertex) const;

    void follow_edits();
    void overrule(FaceId face, std::optional<bool> opaque);
    void overrule(EdgeId edge, std::optional<bool> opaque);

private:
    [[nodiscard]] bool hides(TerrainId terrain) const;
    [[nodiscard]] bool hides(EdgeId edge) const;
    void read_all();
    void read(FaceId face);
    void read(EdgeId edge);
    void read_borders(FaceId face);

    FaceGraph graph_;
    std::uint64_t revision_;
    std::optional<NamedCosts> terrains_;  // Only whether a name matches counts, not its cost.
    NamedCosts edge_kinds_;
    std::unordered_map<FaceId, bool> overruled_faces_;
    std::unordered_map<EdgeId, bool> overruled_edges_;
    BitRuns opaque_;
    BitRuns walled_;
    BitRuns walls_;
    std::size_t wall_count_ = 0;
};

}  // namespace wayfield::detail
