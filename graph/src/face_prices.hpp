#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// The class of every open face on polygons, and where the metric has a plane.
inline constexpr unsigned unlisted_price = 1;

/// Makes the cells, with each face's class but no moves, and the plane if there must be one. Counts the
/// open faces and their prices. Throws `Error` for an open face without a height, if the rules need one.
void place_prices(CompiledGraph& graph);

/// Calls `visit(face, node)` in the order of the nodes.
template <class Visit>
void for_each_face(const CompiledGraph& graph, const Visit& visit) {
    if (!graph.is_lattice()) {
        for (const FaceId face : graph.map.faces()) visit(face, Node{face.index()});
        return;
    }
    const LatticeFaces& faces = graph.map.lattice().faces();
    const Grid grid = faces.grid();
    const bool is_plain = faces.is_plain();
    std::uint32_t cell = 0;
    for (int row = grid.origin.row; row < grid.origin.row + grid.rows; ++row) {
        const std::uint32_t first = graph.nodes.at({grid.origin.col, row}).index();
        for (int col = 0; col < grid.columns; ++col) {
            const auto face = is_plain ? FaceId{cell++} : faces.find({grid.origin.col + col, row});
            if (face) visit(*face, Node{first + static_cast<std::uint32_t>(col)});
        }
    }
}

}  // namespace wayfield::detail
