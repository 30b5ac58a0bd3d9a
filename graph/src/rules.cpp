#include <wayfield/rules.hpp>

#include <bit>

#include "gates.hpp"

namespace wayfield {
namespace {

template <class... Subject>
void require_cost(double cost, const Subject&... subject) {
    const bool is_cost = cost >= 0;
    if (!is_cost) detail::fail(subject..., " is ", cost, "; it must be 0 or more");
}

void add_permission(Permissions& permissions, std::string name) {
    if (std::ranges::count(permissions, name) == 0) permissions.push_back(std::move(name));
}

}  // namespace

Rules& Rules::cost(const std::string& terrain, double price) {
    require_cost(price, "the price of terrain '", terrain, '\'');
    rule_set_to_change().prices.set(terrain, price);
    return *this;
}

Rules& Rules::transition_cost(const std::string& from, const std::string& to, double extra) {
    require_cost(extra, "the cost of passing from '", from, "' to '", to, '\'');
    if (from == "*" && to == "*") detail::fail("a transition must name a terrain on one side at least");
    rule_set_to_change().transitions.set({from, to, extra});
    return *this;
}

Rules& Rules::closed_sides(const std::string& terrain, const std::vector<Facing>& sides) {
    if (terrain == "*")
        detail::fail("closed sides need the name of a terrain or a pattern, and not '*' alone");
    unsigned bits = 0;
    for (const Facing side : sides) bits |= 1U << static_cast<unsigned>(side);
    rule_set_to_change().closed_sides.set(terrain, bits);
    return *this;
}

std::vector<Facing> detail::sides_in(double bits) {
    std::vector<Facing> sides;
    for (auto left = static_cast<unsigned>(bits); left != 0; left &= left - 1)
        sides.push_back(static_cast<Facing>(std::countr_zero(left)));
    return sides;
}

Rules& Rules::step_cost(StepCost step_cost) {
    rule_set_to_change().step_cost = step_cost;
    return *this;
}

Rules& Rules::diagonals(Diagonals diagonals) {
    rule_set_to_change().diagonals = diagonals;
    rule_set_to_change().asks_for_diagonals = true;
    return *this;
}

Rules& Rules::diagonal_length(double length) {
    const bool is_length = length > 0 && length < infinity;
    if (!is_length) detail::fail("the diagonal's length is ", length, "; it must be positive and finite");
    rule_set_to_change().diagonal_length = length;
    return *this;
}

Rules& Rules::edge_cost(FaceId a, FaceId b, double extra_a_to_b, double extra_b_to_a) {
    for (const double extra : {extra_a_to_b, extra_b_to_a}) {
        require_cost(extra, "the cost of the edge between faces ", a.index(), " and ", b.index());
    }
    rule_set_to_change().edge_costs[{a, b}] = extra_a_to_b;
    rule_set_to_change().edge_costs[{b, a}] = extra_b_to_a;
    return *this;
}

Rules& Rules::edge_kind_cost(const std::string& kind, double extra) {
    require_cost(extra, "the cost of edges of kind '", kind, '\'');
    rule_set_to_change().edge_kind_costs.set(kind, extra);
    return *this;
}

Rules& Rules::road_cost(const std::string& kind, double price) {
    require_cost(price, "the price of roads of kind '", kind, '\'');
    if (price == infinity)
        detail::fail("the price of roads of kind '", kind,
                     "' must be finite; to bar them, give that kind of edge an infinite cost");
    rule_set_to_change().road_prices.set(kind, price);
    return *this;
}

Rules& Rules::edge_kind(FaceId a, FaceId b, std::string kind) {
    rule_set_to_change().edge_kinds[detail::lower_first(a, b)] = std::move(kind);
    return *this;
}

Rules& Rules::unit_size(int size) {
    if (size < 1) detail::fail("the unit's size is ", size, "; it must be 1 or more");
    rule_set_to_change().unit_size = size;
    return *this;
}

Rules& Rules::unit_radius(double radius) {
    const bool is_radius = radius >= 0 && radius < infinity;
    if (!is_radius) detail::fail("the unit's radius is ", radius, "; it must be 0 or more, and finite");
    rule_set_to_change().unit_radius = radius;
    return *this;
}

Rules& Rules::touching(bool counts) {
    rule_set_to_change().touching = counts;
    return *this;
}

Rules& Rules::climb(double up, double down) {
    require_cost(up, "the cost of climbing");
    require_cost(down, "the cost of descending");
    rule_set_to_change().climb_up = up;
    rule_set_to_change().climb_down = down;
    return *this;
}

Rules& Rules::slope(SlopeModel model) {
    rule_set_to_change().slope = std::move(model);
    return *this;
}

Rules& Rules::max_slope(double slope) {
    require_cost(slope, "the steepest slope");
    rule_set_to_change().max_slope = slope;
    return *this;
}

Rules& Rules::one_way(FaceId from, FaceId to) {
    rule_set_to_change().edge_costs[{to, from}] = infinity;
    return *this;
}

Rules& Rules::portal(FaceId from, FaceId to, double cost) {
    require_cost(cost, "the cost of the portal from face ", from.index(), " to face ", to.index());
    rule_set_to_change().portals.erase({from, to});
    rule_set_to_change().portals.insert({from, to, cost});
    return *this;
}

Rules& Rules::gate(FaceId face, Gate gate) {
    detail::replace_entry(rule_set_to_change().face_gates, face, detail::checked_gate(std::move(gate)));
    return *this;
}

Rules& Rules::gate(FaceId a, FaceId b, Gate gate) {
    detail::replace_entry(rule_set_to_change().passage_gates, detail::checked_passage(a, b),
                          detail::checked_gate(std::move(gate)));
    return *this;
}

Rules& Rules::key(FaceId face, std::string permission) {
    detail::checked_permissions({permission});
    add_permission(rule_set_to_change().keys[face], std::move(permission));
    return *this;
}

Permissions Rules::keys_at(FaceId face) const {
    const auto found = rules_->keys.find(face);
    return found == rules_->keys.end() ? Permissions{} : found->second;
}

Rules& Rules::lock(FaceId key, FaceId door) {
    add_permission(rule_set_to_change().face_gates[door].needs, detail::key_of_lock(key));
    return this->key(key, detail::key_of_lock(key));
}

}  // namespace wayfield
