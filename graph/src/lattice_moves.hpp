#pragma once

#include "edge_extras.hpp"

namespace wayfield::detail {

/// Works out one face's moves under all the rules: near seams and edge rules, and after an edit.
class LatticeMoves {
public:
    /// Precondition: the graph's cells have their price classes.
    explicit LatticeMoves(CompiledGraph& graph) : graph_(graph), grid_(graph.map.grid()), extras_(graph) {}

    /// Sets the face's stencil, and adds the moves that it cannot express to the links.
    void redo(Position at, std::vector<Link>& links) const;

private:
    [[nodiscard]] bool is_open(Position at) const;
    [[nodiscard]] FaceId face_near(Position at) const {
        return graph_.map.find_face(grid_.wrapped(at)).value_or(FaceId{});
    }
    /// What a step between two open faces pays beyond their prices; infinity if it is barred.
    [[nodiscard]] double step_extra(Position from, Position to, bool diagonal) const;

    CompiledGraph& graph_;
    const Grid& grid_;
    EdgeExtras extras_;
};

}  // namespace wayfield::detail
