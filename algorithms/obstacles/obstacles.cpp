#include <wayfield/obstacles.hpp>

#include <wayfield/detail/diagonal_moves.hpp>

namespace wayfield {

Obstacles& Obstacles::enemy(const FaceGraph& graph, FaceId face) {
    const Map& map = graph.map();
    const detail::RuleSet& rules = graph.rules().rule_set();
    const bool passes_corners =
        map.is_lattice() ? detail::may_have_diagonals(graph.compiled()) && rules.diagonals != Diagonals::never
                         : rules.touching;
    blocked.push_back(map.checked(face));
    for (const FaceId beside :
         passes_corners ? map.related<Relationship::neighbors_with_diagonals>(face) : map.neighbors(face))
        zones.push_back(beside);
    return *this;
}

}  // namespace wayfield
