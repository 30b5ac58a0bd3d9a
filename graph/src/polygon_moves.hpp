#pragma once

#include "draft.hpp"
#include "ledger.hpp"

namespace wayfield::detail {

/// Gives a map that is no lattice its nodes, its centres and its extent.
void lay_out_polygons(CompiledGraph& graph);
/// Takes in these faces' new heights. False if the extent changes, and with it any step may.
[[nodiscard]] bool follow_polygon_heights(CompiledGraph& graph, std::span<const FaceId> faces);

/// What a link costs for the straight line between its ends; infinity if that bounds no estimate.
double ticks_per_length(const CompiledGraph& graph, const Draft& draft, Ticks cost);

/// Works out the moves across one open polygon's edges and corners.
class PolygonMoves {
public:
    explicit PolygonMoves(const CompiledGraph& graph);

    void list(FaceId from, std::vector<Draft>& drafts) const;

private:
    [[nodiscard]] double rise(FaceId from, FaceId to) const;
    [[nodiscard]] double run_length(FaceId from, FaceId to) const;
    void add_move(FaceId from, FaceId to, double crossing, std::vector<Draft>& drafts) const;

    const CompiledGraph& graph_;
    const Map& map_;
    const Numbers* heights_;
};

}  // namespace wayfield::detail
