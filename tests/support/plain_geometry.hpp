#pragma once

#include <wayfield/layout.hpp>
#include <wayfield/map.hpp>

namespace wayfield::test {

inline double plain_gap(Point point, Point a, Point b) {
    const Point along = b - a;
    const double share = detail::dot(point - a, along) / detail::dot(along, along);
    return detail::length(a + std::clamp(share, 0.0, 1.0) * along - point);
}

/// How far the map's copies lie beside it, up to so many times round each seam.
inline std::vector<Point> seam_shifts(const Map& map, int rounds) {
    if (!map.is_lattice()) return {Point{}};
    const Grid& grid = map.grid();
    const auto place = [&](Position at) {
        const Coordinate face = to_coordinate(grid.kind, at);
        return map.layout().to_world({1.0 * face.u, 1.0 * face.v});
    };
    std::vector<Point> shifts;
    for (int x = -rounds; x <= rounds; ++x) {
        for (int y = -rounds; y <= rounds; ++y) {
            if ((x == 0 || grid.wraps_x()) && (y == 0 || grid.wraps_y()))
                shifts.push_back(place({x * grid.columns, y * grid.rows}) - place({0, 0}));
        }
    }
    return shifts;
}

/// A yard of 12 by 2 at height 0, and a ramp from its far end to a gallery at height 3. The gallery turns
/// back, and its last face lies over the yard's first 2 by 2.
inline Map yard_and_gallery() {
    Polygons mesh{{{0, 0},
                   {10, 0},
                   {12, 0},
                   {12, 2},
                   {10, 2},
                   {0, 2},
                   {12, 6},
                   {10, 6},
                   {12, 8},
                   {0, 8},
                   {0, 6},
                   {2, 6},
                   {2, 0},
                   {0, 0}},
                  {{0, 1, 4, 5}, {1, 2, 3, 4}, {4, 3, 6, 7}, {10, 11, 7, 6, 8, 9}, {13, 12, 11, 10}}};
    mesh.heights = {0, 0, 0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 3, 3};
    return Map{mesh};
}

}  // namespace wayfield::test
