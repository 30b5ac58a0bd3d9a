// Where all open faces have one price, no route beats the straight one. If that is clear, a search is spared,
// which in the open would visit the whole parallelogram between the two ends.
#pragma once

#include "search/aids.hpp"
#include "search/jump_geometry.hpp"

namespace wayfield::detail {

/// As `Router::route`, but nothing if the straight route is not clear.
template <class Geometry>
std::optional<Router::Answer> straight_route(const Geometry& geometry, Uv from, Uv to, Ticks limit,
                                             std::vector<FaceId>* faces) {
    if (!geometry.is_clear(from, to)) return std::nullopt;
    const Ticks cost = geometry.distance(from, to);
    if (cost > limit) return Router::Answer{{}, 1, true};
    if (faces != nullptr) {
        geometry.begin_faces(from, cost, *faces);
        geometry.add_faces(from, to, *faces);
    }
    return Router::Answer{cost, 1};
}

}  // namespace wayfield::detail
