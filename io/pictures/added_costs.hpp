#pragma once

#include <map>

#include <wayfield/obstacles.hpp>

namespace wayfield::io {

/// What entering each face costs a unit besides its price. It is infinite where the face is blocked.
inline std::map<FaceId, double> added_costs(const Obstacles& obstacles) {
    std::map<FaceId, double> added;
    for (const auto [face, cost] : obstacles.costs) added[face] += cost;
    for (const FaceId face : obstacles.blocked) added[face] = infinity;
    return added;
}

/// In order.
inline std::vector<FaceId> blocked_faces(const Obstacles& obstacles) {
    std::vector<FaceId> blocked;
    for (const auto& [face, cost] : added_costs(obstacles)) {
        if (cost == infinity) blocked.push_back(face);
    }
    return blocked;
}

}  // namespace wayfield::io
