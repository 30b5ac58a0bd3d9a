#include <wayfield/detail/tariff.hpp>

#include "dual_gaps.hpp"
#include "gates.hpp"
#include "prices.hpp"
#include "stack_prices.hpp"

namespace wayfield::detail {
namespace {

std::uint64_t crossing_key(std::pair<FaceId, FaceId> faces) {
    return std::uint64_t{faces.first.index()} << 32U | faces.second.index();
}

std::pair<FaceId, FaceId> faces_of_key(std::uint64_t key) {
    return {FaceId{static_cast<std::uint32_t>(key >> 32U)}, FaceId{static_cast<std::uint32_t>(key)}};
}

void require_shared_edge(const Map& map, std::pair<FaceId, FaceId> faces) {
    if (map.edge_between(faces.first, faces.second)) return;
    fail("a rule is about the edge between ", map.label(faces.first), " and ", map.label(faces.second),
         ", but they share none");
}

}  // namespace

double kind_cost(const RuleSet& rules, const std::string& kind) {
    if (kind.empty()) return 0;
    if (const std::optional<double> cost = rules.edge_kind_costs.best_for({&kind, 1})) return *cost;
    return kind == "wall" ? infinity : rules.edge_kind_costs.exactly("*").value_or(0);
}

void require_shared_edges(const Map& map, const RuleSet& rules) {
    for (const auto& [faces, extra] : rules.edge_costs) require_shared_edge(map, faces);
    for (const FacePairs* pairs : {&rules.waived_kinds, &rules.opened_fences}) {
        for (const auto& faces : *pairs) require_shared_edge(map, faces);
    }
}

void move_kinds_to_map(Map& map, Rules& rules) {
    if (rules.rule_set().edge_kinds.empty()) return;
    const Texts* const known = edge_kinds(map);
    if (known == nullptr && map.values(PartKind::edge, edge_kind_values) != nullptr)
        fail("a rule gives an edge a kind, but the map's edge values 'kind' are numbers");
    Texts kinds = known != nullptr ? *known : Texts(map.edge_count());
    for (const auto& [faces, kind] : std::exchange(rules.rule_set_to_change().edge_kinds, {})) {
        require_shared_edge(map, faces);
        for (const EdgeId edge : map.borders(faces.first)) {
            if (map.joins(edge).contains(faces.second)) kinds[edge.index()] = kind;
        }
        rules.rule_set_to_change().waived_kinds.erase(faces);
    }
    map = map.with_values(PartKind::edge, edge_kind_values, std::move(kinds));
}

Tariff::Tariff(const Map& map, const RuleSet& rules)
    : usual_(map.is_dual() ? rules.edge_kind_costs.exactly("*").value_or(0) : 0),
      edge_count_(map.edge_count()),
      face_count_(map.face_count()),
      plane_size_(map.terrain().plane().size()),
      prices_(resolve_prices(map, rules)) {
    require_shared_edges(map, rules);
    if (plane_size_ != 0 && !rules.prices.empty()) number_rules_ = std::make_shared<NamedCosts>(rules.prices);
    price_edge_kinds(map, rules);
    for (const auto& [a, b] : rules.waived_kinds) set_map_crossing(a, b, 0);
    raise_fences(map, rules);
    lay_roads(map, rules);
    read_terrain_rules(map, rules);
    for (const auto& [a, b] : dual_gaps(map)) {
        by_map_.to_change()[crossing_key(lower_first(a, b))] = infinity;
        learn_passage({a, b});
    }
    for (const auto& [faces, extra] : rules.edge_costs) learn_edge_rule(faces, extra);
    for (const Portal& portal : rules.portals)
        learn_passage({map.checked(portal.from), map.checked(portal.to)});
    require_fitting_gates(map, rules, rules);
    for (const auto& [face, gate] : rules.face_gates) learn_gate(face, gate);
    for (const auto& [faces, gate] : rules.passage_gates) learn_gate(map, faces, gate);
}

double Tariff::edge_price(const Texts* kinds, const RuleSet& rules, EdgeId edge) const {
    return kinds == nullptr || (*kinds)[edge.index()].empty() ? usual_
                                                              : kind_cost(rules, (*kinds)[edge.index()]);
}

// Two faces may share several edges, and a traveller crosses the cheapest, which may have the usual price.
void Tariff::price_edge_kinds(const Map& map, const RuleSet& rules) {
    const Texts* const kinds = edge_kinds(map);
    if (kinds == nullptr) return;
    ByFaces& prices = by_map_.to_change();
    for (const EdgeId edge : map.edges()) {
        const double price = edge_price(kinds, rules, edge);
        if (price == usual_) continue;
        for_each_pair_at(map, edge, [&](FaceId a, FaceId b) {
            double& least = prices.try_emplace(crossing_key({a, b}), price).first->second;
            least = std::min(least, price);
            learn_passage({a, b});
        });
    }
    for (const FaceId face : IdRange<FaceId>{prices.empty() ? 0 : face_count_}) {
        if (!is_marked(face)) continue;
        for (const EdgeId edge : map.borders(face)) {
            if (edge_price(kinds, rules, edge) != usual_) continue;
            for (const FaceId other : map.joins(edge)) {
                const auto known = prices.find(crossing_key({face, other}));
                if (known != prices.end() && known->second > usual_) prices.erase(known);
            }
        }
    }
}

void Tariff::raise_fences(const Map& map, const RuleSet& rules) {
    for (const Fence& fence : map.objects().fences) {
        if (stated_price(*fence.piece, rules.prices) != infinity) continue;
        for (const auto& [a, b] : fence.parted) {
            fenced_.to_change().insert(lower_first(a, b));
            if (!rules.opened_fences.contains(lower_first(a, b))) set_map_crossing(a, b, infinity);
        }
    }
}

void Tariff::set_map_crossing(FaceId a, FaceId b, double price) {
    if (crossing_by_map(a, b) != price)
        set_entry(by_map_, lower_first(a, b), price != usual_ ? std::optional{price} : std::nullopt);
}

double Tariff::kind_price(const Map& map, const RuleSet& rules, FaceId a, FaceId b) const {
    const Texts* const kinds = edge_kinds(map);
    if (kinds == nullptr) return usual_;
    double least = infinity;
    for (const EdgeId edge : map.borders(a)) {
        if (map.joins(edge).contains(b)) least = std::min(least, edge_price(kinds, rules, edge));
    }
    return least;
}

void Tariff::learn_map_crossing(const Map& map, const RuleSet& rules, FaceId a, FaceId b) {
    learn_road(map, rules, a, b);
    if (is_fenced(a, b) && !rules.opened_fences.contains(lower_first(a, b))) return;
    set_map_crossing(a, b, rules.waived_kinds.contains(lower_first(a, b)) ? 0 : kind_price(map, rules, a, b));
}

double Tariff::ruled_price(const TerrainLayer& layer, TerrainId terrain) const {
    return number_price(layer, terrain, *number_rules_).value_or(infinity);
}

double Tariff::crossing(FaceId from, FaceId to) const {
    if (from == to || !may_have_passage(from) || !may_have_passage(to)) return 0;
    if (!is_marked(from) || !is_marked(to)) return usual_;
    const std::uint64_t edge = crossing_key(lower_first(from, to));
    if (by_gate_->contains(edge) || by_sides_->contains(edge)) return infinity;
    const auto rule = by_rule_->find(crossing_key({from, to}));
    return crossing_by_map(from, to) + (rule == by_rule_->end() ? 0 : rule->second);
}

std::optional<double> Tariff::road(FaceId from, FaceId to) const {
    if (roads_->empty() || !is_marked(from)) return std::nullopt;
    const auto found = roads_->find(crossing_key(lower_first(from, to)));
    return found == roads_->end() ? std::nullopt : std::optional{found->second};
}

double Tariff::transition(FaceId from, FaceId to) const {
    if (transitions_->empty() || !is_marked(from) || road(from, to)) return 0;
    const auto found = transitions_->find(crossing_key({from, to}));
    return found == transitions_->end() ? 0 : found->second;
}

double Tariff::crossing_by_map(FaceId from, FaceId to) const {
    const auto found = by_map_->find(crossing_key(lower_first(from, to)));
    return found == by_map_->end() ? usual_ : found->second;
}

bool Tariff::is_wall(const Map& map, FaceId from, FaceId to) const {
    if (crossing(from, to) != infinity) return false;
    return usual_ != infinity || by_map_->contains(crossing_key(lower_first(from, to))) ||
           map.edge_between(from, to).has_value();
}

std::vector<FaceId> Tariff::exceptional_faces() const {
    std::vector<FaceId> faces;
    for (const ByFaces* prices : {&*by_map_, &*by_rule_, &*by_gate_, &*by_sides_, &*roads_, &*transitions_}) {
        for (const auto& [key, price] : *prices)
            faces.insert(faces.end(), {faces_of_key(key).first, faces_of_key(key).second});
    }
    return faces;
}

bool Tariff::has_closed_side(FaceId a, FaceId b) const {
    return by_sides_->contains(crossing_key(lower_first(a, b)));
}

std::vector<FaceId> Tariff::faces_at_closed_sides() const {
    std::vector<FaceId> faces;
    for (const auto& [key, price] : *by_sides_) faces.push_back(faces_of_key(key).first);
    return faces;
}

bool Tariff::has_tolls() const {
    const auto is_toll = [](double price) { return price != 0 && price != infinity; };
    const auto holds_toll = [&](const ByFaces& costs) {
        return std::ranges::any_of(costs, is_toll, &ByFaces::value_type::second);
    };
    return is_toll(usual_) || holds_toll(*by_map_) || holds_toll(*by_rule_) || holds_toll(*transitions_);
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
    set_entry(by_rule_, faces, extra != 0 ? std::optional{extra} : std::nullopt);
}

void Tariff::set_entry(CopyOnWrite<ByFaces>& entries, std::pair<FaceId, FaceId> faces,
                       std::optional<double> cost) {
    if (cost) {
        entries.to_change()[crossing_key(faces)] = *cost;
        learn_passage(faces);
    } else if (entries->contains(crossing_key(faces))) {
        entries.to_change().erase(crossing_key(faces));
    }
}

void Tariff::learn_passage(std::pair<FaceId, FaceId> faces) {
    for (const FaceId face : {faces.first, faces.second}) set_bit(passages_, face, true);
}

void Tariff::learn_gate(FaceId face, const Gate& gate) {
    set_bit(shut_faces_, face, !gate.admits({}));
}

void Tariff::learn_gate(const Map& map, std::pair<FaceId, FaceId> faces, const Gate& gate) {
    const bool is_wall = !gate.admits({}) && map.edge_between(faces.first, faces.second);
    set_entry(by_gate_, faces, is_wall ? std::optional{infinity} : std::nullopt);
}

void Tariff::set_bit(FaceBits& bits, FaceId face, bool value) const {
    if (has_bit(bits, face) == value) return;
    bits.grow_to(face_count_ / 64 + 1);
    bits.to_change()[face.index() / 64] ^= std::uint64_t{1} << (face.index() % 64);
}

std::size_t Tariff::memory_bytes() const {
    return prices_.memory_bytes() + passages_.memory_bytes() + shut_faces_.memory_bytes();
}

}  // namespace wayfield::detail
