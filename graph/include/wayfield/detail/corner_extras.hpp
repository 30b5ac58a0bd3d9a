#pragma once

#include <map>

#include <wayfield/map.hpp>

namespace wayfield::detail {

/// What passing through a corner of polygons pays to each face there, as a diagonal does: the extras of the
/// cheapest open way round. Without one it pays the dearest edge at the corner, so that no river is dodged.
/// Empty if a wall ends there.
template <class Crossing, class IsOpen>
std::map<FaceId, double> extras_round(const Map& map, VertexId corner, FaceId from, const Crossing& crossing,
                                      const IsOpen& is_open) {
    std::multimap<FaceId, std::pair<FaceId, double>> crossings;
    double dearest = 0;
    for (const EdgeId edge : map.protrudes(corner)) {
        for (const FaceId a : map.joins(edge)) {
            for (const FaceId b : map.joins(edge)) {
                dearest = (std::max)(dearest, crossing(a, b));
                if (is_open(b)) crossings.emplace(a, std::pair{b, crossing(a, b)});
            }
        }
    }
    std::map<FaceId, double> extras;
    if (dearest == infinity) return extras;
    for (std::multimap<double, FaceId> queue{{0, from}}; !queue.empty(); queue.erase(queue.begin())) {
        const auto [extra, face] = *queue.begin();
        if (!extras.emplace(face, extra).second) continue;
        for (auto [next, end] = crossings.equal_range(face); next != end; ++next)
            queue.emplace(extra + next->second.second, next->second.first);
    }
    for (const FaceId face : map.touches(corner)) extras.emplace(face, dearest);
    return extras;
}

}  // namespace wayfield::detail
