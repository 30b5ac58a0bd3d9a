// The nearest edge or vertex on a tiling, in world units, under any layout.
#pragma once

#include <cmath>

#include <wayfield/detail/geometry.hpp>
#include <wayfield/layout.hpp>

namespace wayfield::detail {

/// The nearest edge is always a border of the face that encloses the point. `exists` must accept one.
template <class Exists>
Coordinate nearest_border(const Layout& layout, Tiling tiling, Coordinate face, Point world,
                          const Exists& exists) {
    return with_tiling(tiling, [&](auto known) {
        const auto gap_to = [&](auto edge) {
            if (!exists(edge.coordinate())) return std::numeric_limits<double>::infinity();
            const auto [from, to] = endpoints(edge);
            return distance_to_segment(world, {layout.center(from), layout.center(to)});
        };
        return std::ranges::min(borders(Face<known()>::from(face)), {}, gap_to).coordinate();
    });
}

/// Among the vertices that `exists` accepts, which one of the enclosing face's corners must be. Under a
/// squashed or sheared layout, the nearest need not be one of those corners.
template <class Exists>
Coordinate nearest_vertex(const Layout& layout, Tiling tiling, Coordinate face, Point world,
                          const Exists& exists) {
    Coordinate best;
    double least = std::numeric_limits<double>::infinity();
    const auto consider = [&](Coordinate vertex) {
        const double gap = length(layout.to_world(uv_center(tiling, PartKind::vertex, vertex)) - world);
        if (gap >= least || !exists(vertex)) return;
        least = gap;
        best = vertex;
    };
    for (const Coordinate corner : offsets_of(tiling, Relationship::corners, face.letter)) {
        consider({face.u + corner.u, face.v + corner.v, corner.letter});
    }

    constexpr double farthest_sought = 1024;
    const Point whole_reach = least * layout.axes().unit_reach();
    const Point reach{std::min(whole_reach.x, farthest_sought), std::min(whole_reach.y, farthest_sought)};
    for (const Letter letter : letters_of(tiling, PartKind::vertex)) {
        const Point uv = layout.to_uv(world) - uv_center(tiling, PartKind::vertex, {0, 0, letter});
        for (int v = floor_to_int(uv.y - reach.y) + 1; v <= uv.y + reach.y; ++v) {
            for (int u = floor_to_int(uv.x - reach.x) + 1; u <= uv.x + reach.x; ++u) consider({u, v, letter});
        }
    }
    return best;
}

}  // namespace wayfield::detail
