#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "draft.hpp"

namespace wayfield::detail {

/// The faces' heights; null unless the rules need them. Throws `Error` if the map then has none.
const Numbers* needed_heights(const CompiledGraph& graph);

/// Whether climbing may cost infinity, so that links carry it.
inline bool links_carry_climbs(const Metric& metric) {
    return metric.climb.up + metric.climb.down == infinity;
}

/// Works out one face's moves under all the rules: near seams and edge rules, and after an edit.
class LatticeMoves {
public:
    /// Precondition: the graph's cells have their price classes.
    explicit LatticeMoves(const CompiledGraph& graph);

    /// Returns an open face's stencil, and adds the moves that it cannot express to the drafts.
    unsigned list(Position at, std::vector<Draft>& drafts) const;

private:
    [[nodiscard]] bool is_open(Position at) const;
    [[nodiscard]] FaceId face_near(Position at) const {
        return graph_.map.find_face(grid_.wrapped(at)).value_or(FaceId{});
    }
    [[nodiscard]] bool is_barred_slope(Node from, Node to, int heading) const;
    /// What a step between two open faces pays beyond their prices; infinity if it is barred.
    [[nodiscard]] double step_extra(Position from, Position to, bool diagonal, bool may_cross) const;

    const CompiledGraph& graph_;
    const Grid& grid_;
    const Numbers* linked_heights_;  // Null unless links carry the climbs.
};

}  // namespace wayfield::detail
