#include "edge_extras.hpp"

namespace wayfield::detail {

EdgeExtras::EdgeExtras(const Map& map, const RuleSet& rules)
    : map_(map), rules_(rules), crossings_(rules.edge_costs) {
    for (const auto& [faces, extra] : crossings_) {
        if (map.edge_between(faces.first, faces.second)) continue;
        fail("a rule is about the edge between ", map.label(faces.first), " and ", map.label(faces.second),
             ", but they share none");
    }
    if (const auto* const kinds = std::get_if<Texts>(map.values(PartKind::edge, edge_kind_values)))
        add_kinds(*kinds);
    if (rules.climb_up == 0 && rules.climb_down == 0) return;
    heights_ = std::get_if<Numbers>(map.values(PartKind::face, height_values));
    if (heights_ == nullptr) fail("the rules price climbing, but the map's faces have no heights");
}

void EdgeExtras::add_kinds(const Texts& kinds) {
    const auto price = [&](EdgeId edge) {
        const std::string& kind = kinds[edge.index()];
        const auto found = rules_.edge_kind_costs.find(kind);
        if (found != rules_.edge_kind_costs.end()) return found->second;
        return kind == "wall" ? infinity : 0.0;
    };
    ByFaces cheapest;
    for (const EdgeId edge : map_.edges()) {
        if (price(edge) == 0) continue;
        const IdList<FaceId> faces = map_.joins(edge);
        for (const FaceId from : faces) {
            for (const FaceId to : faces) {
                if (from == to || !cheapest.emplace(std::pair{from, to}, infinity).second) continue;
                // Polygons may share several edges, and a traveller crosses the cheapest.
                double& least = cheapest[{from, to}];
                for (const EdgeId other : map_.borders(from)) {
                    if (map_.joins(other).contains(to)) least = std::min(least, price(other));
                }
            }
        }
    }
    for (const auto& [faces, extra] : cheapest) crossings_[faces] += extra;
}

double EdgeExtras::climb(FaceId from, FaceId to) const {
    return heights_ == nullptr ? 0 : climb_cost(rules_, (*heights_)[to.index()] - (*heights_)[from.index()]);
}

void EdgeExtras::accommodate(TickScale& scale, double cheapest_step) const {
    for (const auto& [faces, extra] : crossings_) scale.accommodate(extra, cheapest_step);
    if (heights_ == nullptr) return;
    for (const FaceId from : map_.faces()) {
        for (const FaceId to : map_.related<Relationship::neighbors_with_diagonals>(from)) {
            scale.accommodate(climb(from, to), cheapest_step);
        }
    }
}

}  // namespace wayfield::detail
