#include <wayfield/detail/tariff.hpp>

#include "dual_gaps.hpp"
#include "prices.hpp"
#include "stack_prices.hpp"

namespace wayfield::detail {
namespace {

void lower_crossing(CrossingCosts& costs, std::pair<FaceId, FaceId> faces, double price) {
    if (const auto known = costs.find(faces); known != costs.end()) {
        known->second = std::min(known->second, price);
    } else if (price != 0 && faces.first != faces.second) {
        costs.emplace(faces, price);
    }
}

CrossingCosts price_edge_kinds(const Map& map, const RuleSet& rules) {
    const auto* const kinds = std::get_if<Texts>(map.values(PartKind::edge, edge_kind_values));
    if (kinds == nullptr) return {};
    CrossingCosts costs;
    // Polygons may share several edges, and a traveller crosses the cheapest, which may be free.
    for (const bool takes_free_edges : {false, true}) {
        for (const EdgeId edge : map.edges()) {
            const double price = kind_cost(rules, (*kinds)[edge.index()]);
            if ((price == 0) != takes_free_edges || (takes_free_edges && costs.empty())) continue;
            const IdList<FaceId> faces = map.joins(edge);
            for (const FaceId from : faces) {
                for (const FaceId to : faces) lower_crossing(costs, {from, to}, price);
            }
        }
    }
    return costs;
}

/// Shuts the crossings that the map's blocked fences cut.
void raise_fences(const Map& map, const RuleSet& rules, CrossingCosts& costs) {
    for (const Fence& fence : map.objects().fences) {
        if (stated_price(*fence.piece, rules.prices) != infinity) continue;
        for (const auto& [one, other] : fence.parted) costs[{one, other}] = costs[{other, one}] = infinity;
    }
}

std::uint64_t crossing_key(FaceId from, FaceId to) {
    return std::uint64_t{from.index()} << 32U | to.index();
}

}  // namespace

double kind_cost(const RuleSet& rules, const std::string& kind) {
    if (kind.empty()) return 0;
    if (const std::optional<double> cost = rules.edge_kind_costs.best_for({&kind, 1})) return *cost;
    return kind == "wall" ? infinity : rules.edge_kind_costs.exactly("*").value_or(0);
}

void require_shared_edges(const Map& map, const RuleSet& rules) {
    for (const auto& [faces, extra] : rules.edge_costs) {
        if (map.edge_between(faces.first, faces.second)) continue;
        fail("a rule is about the edge between ", map.label(faces.first), " and ", map.label(faces.second),
             ", but they share none");
    }
}

Tariff::Tariff(const Map& map, const RuleSet& rules)
    : face_count_(map.face_count()),
      plane_size_(map.terrain().plane().size()),
      prices_(resolve_prices(map, rules)),
      kind_costs_(price_edge_kinds(map, rules)) {
    require_shared_edges(map, rules);
    if (plane_size_ != 0 && !rules.prices.empty()) number_rules_ = std::make_shared<NamedCosts>(rules.prices);
    raise_fences(map, rules, kind_costs_.to_change());
    for (const auto& faces : dual_gaps(map)) kind_costs_.to_change()[faces] = infinity;
    for (const auto& [faces, extra] : *kind_costs_) learn_edge_rule(faces, 0);
    for (const auto& [faces, extra] : rules.edge_costs) learn_edge_rule(faces, extra);
    for (const Portal& portal : rules.portals)
        learn_passage({map.checked(portal.from), map.checked(portal.to)});
}

double Tariff::ruled_price(const TerrainLayer& layer, TerrainId terrain) const {
    return number_price(layer, terrain, *number_rules_).value_or(infinity);
}

double Tariff::crossing(FaceId from, FaceId to) const {
    if (!may_have_passage(from) || !may_have_passage(to)) return 0;
    const auto found = crossings_->find(crossing_key(from, to));
    return found == crossings_->end() ? 0 : found->second;
}

bool Tariff::learn_terrain(const TerrainLayer& layer, TerrainId terrain, const RuleSet& rules) {
    const std::optional<double> price = price_of(layer, terrain, rules);
    if (!price || terrain.index() < plane_size_) return price.has_value();
    const std::size_t place = terrain.index() - plane_size_;
    prices_.grow_to(place + 1, infinity);
    if (prices_[place] != *price) prices_.to_change()[place] = *price;
    return true;
}

void Tariff::learn_edge_rule(std::pair<FaceId, FaceId> faces, double extra) {
    if (const auto kind = kind_costs_->find(faces); kind != kind_costs_->end()) extra += kind->second;
    const std::uint64_t key = crossing_key(faces.first, faces.second);
    if (extra == 0) {
        crossings_.to_change().erase(key);
        return;
    }
    crossings_.to_change()[key] = extra;
    learn_passage(faces);
}

void Tariff::learn_passage(std::pair<FaceId, FaceId> faces) {
    passages_.grow_to(face_count_ / 64 + 1);
    for (const FaceId face : {faces.first, faces.second})
        passages_.to_change()[face.index() / 64] |= std::uint64_t{1} << (face.index() % 64);
}

std::size_t Tariff::memory_bytes() const {
    return prices_.memory_bytes() + passages_.memory_bytes();
}

}  // namespace wayfield::detail
