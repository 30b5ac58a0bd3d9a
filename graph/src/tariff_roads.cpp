// The part of the tariff that finds the roads among the kinds of edges.
#include <wayfield/detail/tariff.hpp>

namespace wayfield::detail {
namespace {

std::optional<double> road_price(const RuleSet& rules, const std::string& kind) {
    if (kind.empty() || kind_cost(rules, kind) == infinity) return std::nullopt;
    const std::optional<double> named = rules.road_prices.best_for({&kind, 1});
    return named ? named : rules.road_prices.exactly("*");
}

}  // namespace

void Tariff::lay_roads(const Map& map, const RuleSet& rules) {
    const Texts* const kinds = edge_kinds(map);
    if (kinds == nullptr || rules.road_prices.empty()) return;
    for (const EdgeId edge : map.edges()) {
        if (road_price(rules, (*kinds)[edge.index()]))
            for_each_pair_at(map, edge, [&](FaceId a, FaceId b) { learn_road(map, rules, a, b); });
    }
}

// Two faces may share several edges, and the cheapest road among them counts.
void Tariff::learn_road(const Map& map, const RuleSet& rules, FaceId a, FaceId b) {
    const Texts* const kinds = edge_kinds(map);
    if (kinds == nullptr || rules.road_prices.empty()) return;
    double least = infinity;
    for (const EdgeId edge : map.borders(a)) {
        if (map.joins(edge).contains(b))
            least = std::min(least, road_price(rules, (*kinds)[edge.index()]).value_or(infinity));
    }
    set_entry(roads_, lower_first(a, b), least != infinity ? std::optional{least} : std::nullopt);
}

}  // namespace wayfield::detail
