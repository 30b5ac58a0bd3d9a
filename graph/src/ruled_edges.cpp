#include <wayfield/detail/ruled_edges.hpp>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

std::set<EdgeId> ruled_edges(const FaceGraph& graph) {
    const Map& map = graph.map();
    const RuleSet& rules = graph.rules().rule_set();
    std::set<EdgeId> ruled;
    // Two polygons may share several edges.
    const auto add_between = [&](FaceId face, FaceId other) {
        for (const EdgeId edge : map.borders(face)) {
            if (map.joins(edge).contains(other)) ruled.insert(edge);
        }
    };
    for (const auto& [faces, extra] : rules.edge_costs) {
        if (extra > 0) add_between(faces.first, faces.second);
    }
    for (const auto& [faces, gate] : rules.passage_gates) add_between(faces.first, faces.second);
    const Tariff& tariff = graph.compiled().tariff;
    for (const FaceId face : tariff.exceptional_faces()) {
        for (const FaceId other : map.neighbors(face)) {
            if (tariff.crossing(face, other) == infinity) add_between(face, other);
        }
    }
    if (const Texts* const kinds = edge_kinds(map)) {
        for (const EdgeId edge : map.edges()) {
            if (kind_cost(rules, (*kinds)[edge.index()]) != 0) ruled.insert(edge);
        }
    }
    return ruled;
}

}  // namespace wayfield::detail
