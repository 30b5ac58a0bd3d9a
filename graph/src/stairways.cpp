#include "stairways.hpp"

namespace wayfield::detail {

Rules with_stairway_portals(Rules rules, const Map& map) {
    if (map.stairways().empty() && std::ranges::none_of(rules.rule_set().portals, &Portal::is_stairway))
        return rules;
    RuleSet& all = rules.rule_set_to_change();
    std::erase_if(all.portals, [](const Portal& portal) { return portal.is_stairway; });
    const auto add = [&](FaceId from, FaceId to, double cost) {
        Portal portal{from, to, cost};
        portal.is_stairway = true;
        const auto known = all.portals.find(portal);
        if (known != all.portals.end() && known->is_stairway && known->cost > cost) all.portals.erase(known);
        all.portals.insert(portal);
    };
    for (const Stairway& way : map.stairways()) {
        const double cost = way.cost + kind_cost(all, way.kind);
        add(way.from, way.to, cost);
        if (!way.is_one_way) add(way.to, way.from, cost);
    }
    return rules;
}

bool has_stairway(const Map& map, FaceId from, FaceId to) {
    const auto between = [&](FaceId a, FaceId b) {
        return std::ranges::equal_range(map.stairways(), std::pair{a, b}, {}, [](const Stairway& way) {
            return std::pair{way.from, way.to};
        });
    };
    return !between(from, to).empty() || !std::ranges::all_of(between(to, from), &Stairway::is_one_way);
}

}  // namespace wayfield::detail
