#include "edge_extras.hpp"

namespace wayfield::detail {

void require_shared_edges(const Map& map, const RuleSet& rules) {
    for (const auto& [faces, extra] : rules.edge_costs) {
        if (map.edge_between(faces.first, faces.second)) continue;
        fail("a rule is about the edge between ", map.label(faces.first), " and ", map.label(faces.second),
             ", but they share none");
    }
}

CrossingCosts price_edge_kinds(const Map& map, const RuleSet& rules) {
    const auto* const kinds = std::get_if<Texts>(map.values(PartKind::edge, edge_kind_values));
    if (kinds == nullptr) return {};
    const auto price = [&](EdgeId edge) {
        const std::string& kind = (*kinds)[edge.index()];
        const auto found = rules.edge_kind_costs.find(kind);
        if (found != rules.edge_kind_costs.end()) return found->second;
        return kind == "wall" ? infinity : 0.0;
    };
    // Polygons may share several edges, and a traveller crosses the cheapest.
    const auto cheapest = [&](FaceId from, FaceId to) {
        double least = infinity;
        for (const EdgeId edge : map.borders(from)) {
            if (map.joins(edge).contains(to)) least = std::min(least, price(edge));
        }
        return least;
    };
    CrossingCosts costs;
    for (const EdgeId edge : map.edges()) {
        if (price(edge) == 0) continue;
        const IdList<FaceId> faces = map.joins(edge);
        for (const FaceId from : faces) {
            for (const FaceId to : faces) {
                if (from != to && !costs.contains({from, to})) costs[{from, to}] = cheapest(from, to);
            }
        }
    }
    return costs;
}

EdgeExtras::EdgeExtras(const CompiledGraph& graph) : graph_(graph), rules_(graph.rules.rule_set()) {
    if (rules_.climb_up == 0 && rules_.climb_down == 0) return;
    heights_ = std::get_if<Numbers>(graph.map.values(PartKind::face, height_values));
    if (heights_ == nullptr) fail("the rules price climbing, but the map's faces have no heights");
}

double EdgeExtras::crossing(FaceId from, FaceId to) const {
    double sum = 0;
    for (const CrossingCosts* costs : {&rules_.edge_costs, &graph_.kind_costs}) {
        if (const auto found = costs->find({from, to}); found != costs->end()) sum += found->second;
    }
    return sum;
}

double EdgeExtras::climb(FaceId from, FaceId to) const {
    return heights_ == nullptr ? 0 : climb_cost(rules_, (*heights_)[to.index()] - (*heights_)[from.index()]);
}

void EdgeExtras::accommodate(TickScale& scale, double cheapest_step) const {
    for_each_crossing([&](FaceId from, FaceId to) { scale.accommodate(crossing(from, to), cheapest_step); });
    if (heights_ == nullptr) return;
    for (const FaceId from : graph_.map.faces()) {
        for (const FaceId to : graph_.map.related<Relationship::neighbors_with_diagonals>(from))
            scale.accommodate(climb(from, to), cheapest_step);
    }
}

}  // namespace wayfield::detail
