#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/facing.hpp>

namespace wayfield::detail {

/// The directions of a graph's moves.
class Facings {
public:
    explicit Facings(const CompiledGraph& graph);

    [[nodiscard]] bool has(Facing facing) const { return (bits_ >> static_cast<unsigned>(facing) & 1U) != 0; }
    /// Throws `Error`, listing those that there are, unless it has this one.
    void require(Facing facing) const;
    /// The next that it has, clockwise (1) or against the clock (-1).
    [[nodiscard]] Facing beside(Facing facing, int way) const;
    [[nodiscard]] Facing toward(Node from, Node to) const;

private:
    /// On a grid of regular faces, with y downward.
    [[nodiscard]] Point place(Position at) const;
    /// To the nearest image across the seams.
    [[nodiscard]] Point line(Node from, Node to) const;

    const CompiledGraph* graph_;
    unsigned bits_ = 0xFF;
    Point slant_;  // The unit vector to the south-east.
    Point along_u_{1, 0};
    Point along_v_{0, 1};
};

}  // namespace wayfield::detail
