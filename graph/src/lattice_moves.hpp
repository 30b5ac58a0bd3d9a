#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "draft.hpp"

namespace wayfield::detail {

/// The faces' heights; null unless the rules price climbing. Throws `Error` if the map then has none.
const Numbers* climbed_heights(const CompiledGraph& graph);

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
    /// What a step between two open faces pays beyond their prices; infinity if it is barred.
    [[nodiscard]] double step_extra(Position from, Position to, bool diagonal, bool may_cross) const;

    const CompiledGraph& graph_;
    const Grid& grid_;
    const Numbers* linked_heights_;  // Where a slope may bar a move altogether, links carry the climbing.
};

}  // namespace wayfield::detail
