#include <wayfield/rules.hpp>

namespace wayfield {
namespace {

template <class... Subject>
void require_cost(double cost, const Subject&... subject) {
    const bool is_cost = cost >= 0;
    if (!is_cost) detail::fail(subject..., " is ", cost, "; it must be 0 or more");
}

}  // namespace

Rules& Rules::cost(const std::string& terrain, double price) {
    require_cost(price, "the price of terrain '", terrain, '\'');
    rule_set_to_change().prices.set(terrain, price);
    return *this;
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

}  // namespace wayfield
