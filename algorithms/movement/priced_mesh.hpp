#pragma once

#include "movement/convex_mesh.hpp"
#include "movement/crossing.hpp"

namespace wayfield::detail {

/// What it costs to walk on a mesh.
class PricedMesh {
public:
    PricedMesh(const ConvexMesh& cells, const CompiledGraph& graph)
        : mesh(cells), graph_(graph), extras_(graph) {
        for (const FaceId face : graph.map.faces()) least_price = std::min(least_price, graph.price(face));
    }

    [[nodiscard]] double price(std::uint32_t cell) const { return graph_.price(mesh.faces[cell]); }

    /// For leaving a cell over one side, and entering the next by the other.
    [[nodiscard]] double extra(std::uint32_t side, std::uint32_t other) const {
        const auto surcharge = mesh.surcharges.find(side);
        return extras_.between(mesh.face_of(side), mesh.face_of(other)) +
               (surcharge == mesh.surcharges.end() ? 0 : surcharge->second);
    }

    /// As seen from above.
    [[nodiscard]] double span(Point from, Point to) const { return graph_.map.ground_length(from, to); }

    const ConvexMesh& mesh;
    double least_price = infinity;

private:
    const CompiledGraph& graph_;
    CrossingExtras extras_;
};

}  // namespace wayfield::detail
