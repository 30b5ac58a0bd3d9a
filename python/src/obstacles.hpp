#pragma once

#include "conversions.hpp"

namespace wayfield::python {

/// The fields of Python's `Obstacles`, in their order.
using ObstacleTuple = std::tuple<Ids, Ids, Ids, Ids, Reals, Permissions, bool>;

inline Obstacles to_obstacles(const Map& map, const ObstacleTuple& given) {
    const auto& [blocked, occupied, zones, costly, costs, permissions, takes_keys] = given;
    require_same_length(view(costly).size(), view(costs).size(), "costly faces and their costs");
    Obstacles obstacles{
        to_faces(map, blocked), to_faces(map, occupied), to_faces(map, zones), {}, permissions, takes_keys};
    for (std::size_t i = 0; i < view(costs).size(); ++i)
        obstacles.costs.push_back({to_face(map, view(costly)[i]), view(costs)[i]});
    return obstacles;
}

}  // namespace wayfield::python
