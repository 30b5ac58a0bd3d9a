#include "search/query.hpp"

namespace wayfield::detail {

void Query::lay_out(std::span<const FaceId> goals, const Obstacles& obstacles) {
    filter.assign(obstacles, start);
    if (!filter.is_open(start))
        fail("the start ", graph.map.label(graph.face(start)), " is blocked by a gate");
    if (takes_keys(obstacles)) {
        // A key may yet open a goal.
        none_shut_.assign(filter.gates().gates().size(), 0);
        filter.shut_instead(none_shut_);
    }
    marks.assign(start, goals, obstacles, filter);
}

}  // namespace wayfield::detail
