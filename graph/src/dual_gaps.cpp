#include "dual_gaps.hpp"

#include <wayfield/detail/stencil.hpp>

namespace wayfield::detail {

std::vector<std::pair<FaceId, FaceId>> dual_gaps(const Map& map) {
    if (!map.is_dual() || !map.is_lattice()) return {};
    const Lattice& lattice = map.lattice();
    const Grid& grid = map.grid();
    // Without a mask, only the original's rim has gaps, and that lies within three cells of the dual's.
    const int depth = lattice.faces().dual()->original().faces().is_masked() ? grid.rows : 4;
    std::vector<std::pair<FaceId, FaceId>> gaps;
    with_tiling(lattice.tiling(), [&](auto tiling) {
        for_each_rim_position(grid, depth, [&](Position at) {
            const std::optional<FaceId> face = map.find_face(at);
            if (!face) return;
            const auto part = Face<tiling()>::from(to_coordinate(grid.kind, at));
            const auto edges = borders(part);
            for (std::size_t side = 0; side < edges.size(); ++side) {
                if (lattice.find(PartKind::edge, edges[side].coordinate())) continue;
                const auto beyond = lattice.find(PartKind::face, neighbors(part)[side].coordinate());
                // Across a narrow wrap, the two may share another edge.
                if (beyond && FaceId{*beyond} != *face && !map.edge_between(*face, FaceId{*beyond}))
                    gaps.emplace_back(*face, FaceId{*beyond});
            }
        });
    });
    return gaps;
}

}  // namespace wayfield::detail
