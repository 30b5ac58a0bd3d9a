// The faces and edges that stop sight, as bits that follow a graph's edits.
#pragma once

#include <unordered_map>

#include <wayfield/sight.hpp>

#include "sight/bit_runs.hpp"

namespace wayfield::detail {

/// A face has a *slot*: its cell on a lattice, so that rows are runs even under a mask, and else its number.
class Occluders {
public:
    /// For a single line, reading the map `on_demand` spares the bits. Then only `is_opaque`, `is_walled`,
    /// `has_walls` and `is_wall` may be asked, on a lattice, and nothing may change.
    enum class Reading : bool { at_once, on_demand };
    Occluders(FaceGraph graph, const SightOptions& options, Reading reading = Reading::at_once);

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

    [[nodiscard]] bool is_opaque(std::size_t slot) const {
        return has_bits_ ? opaque_[slot] : hides_cell(slot);
    }
    /// Without bits, it is true wherever the graph may have a wall.
    [[nodiscard]] bool is_walled(std::size_t slot) const { return has_bits_ ? walled_[slot] : has_walls(); }

    [[nodiscard]] bool has_walls() const { return wall_count_ != 0; }
    [[nodiscard]] bool is_wall(EdgeId edge) const { return has_bits_ ? walls_[edge.index()] : hides(edge); }
    [[nodiscard]] bool ends_wall(VertexId vertex) const;

    void follow_edits();
    void overrule(FaceId face, std::optional<bool> opaque);
    void overrule(EdgeId edge, std::optional<bool> opaque);

private:
    [[nodiscard]] bool hides(TerrainId terrain) const;
    [[nodiscard]] bool hides(EdgeId edge) const;
    [[nodiscard]] bool hides_cell(std::size_t cell) const;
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
    bool has_bits_;
    BitRuns opaque_;
    BitRuns walled_;
    BitRuns walls_;
    std::size_t wall_count_ = 0;
};

}  // namespace wayfield::detail
