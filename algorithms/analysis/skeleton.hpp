// The moves that decide what blocking a face cuts off.
//
// Blocking a face also bars diagonals at its corners, which removing it from a list of moves would not. But
// most diagonals only shorten a way round their corner that is open whenever they are, so they are left out.
// The others are *leaps*: slopes that cannot be climbed bar the way round.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

struct Leap {
    FaceId from;
    FaceId to;
    std::vector<FaceId> sides;  // The open faces beside it.
};

struct Skeleton {
    explicit Skeleton(const FaceGraph& graph);

    /// Each leap is a portal in it, which no blocked side bars.
    [[nodiscard]] FaceGraph with_leaps() const;
    /// Precondition: there is a leap. `question` is what has no exact answer because of it.
    [[noreturn]] void refuse(const char* question) const;

    FaceGraph bare;  // Without the leaps too.
    std::vector<Leap> leaps;
};

/// By node: whether it is one of these faces, and open.
inline std::vector<bool> open_nodes(const CompiledGraph& graph, std::span<const FaceId> faces) {
    std::vector<bool> marks(graph.nodes.count);
    for (const FaceId face : faces) marks[graph.node(face).index()] = graph.is_open(graph.node(face));
    return marks;
}

}  // namespace wayfield::detail
