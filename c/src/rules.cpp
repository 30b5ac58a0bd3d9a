// Rules and gates.
#include <wayfield/io/slope_text.hpp>

#include "arguments.hpp"

wayfield_status wayfield_gate_create(const char* const* open_to, size_t open_to_count,
                                     const char* const* needs, size_t need_count,
                                     const char* const* closed_to, size_t closed_to_count,
                                     wayfield_gate** gate) {
    return create(gate, [&] {
        return Gate{texts_of(open_to, open_to_count, "permissions"),
                    texts_of(needs, need_count, "permissions"),
                    texts_of(closed_to, closed_to_count, "permissions")};
    });
}

void wayfield_gate_free(wayfield_gate* gate) {
    release(gate);
}

wayfield_status wayfield_rules_create(wayfield_rules** rules) {
    return create(rules, [&] { return Rules{}; });
}

void wayfield_rules_free(wayfield_rules* rules) {
    release(rules);
}

wayfield_status wayfield_rules_cost(wayfield_rules* rules, const char* terrain, double price) {
    return perform([&] { of(rules).cost(text_of(terrain, "terrain"), price); });
}

wayfield_status wayfield_rules_block(wayfield_rules* rules, const char* terrain) {
    return perform([&] { of(rules).block(text_of(terrain, "terrain")); });
}

wayfield_status wayfield_rules_transition_cost(wayfield_rules* rules, const char* from, const char* to,
                                               double extra) {
    return perform(
        [&] { of(rules).transition_cost(text_of(from, "terrain"), text_of(to, "terrain"), extra); });
}

wayfield_status wayfield_rules_closed_sides(wayfield_rules* rules, const char* terrain,
                                            const wayfield_facing* sides, size_t side_count) {
    return perform([&] {
        of(rules).closed_sides(text_of(terrain, "terrain"),
                               converted(list_of(sides, side_count, "sides"), facing_of));
    });
}

wayfield_status wayfield_rules_step_cost(wayfield_rules* rules, wayfield_step_cost step_cost) {
    return perform([&] { of(rules).step_cost(choice_of(step_cost, StepCost::mean, "cost of a step")); });
}

wayfield_status wayfield_rules_diagonals(wayfield_rules* rules, wayfield_diagonals diagonals) {
    return perform(
        [&] { of(rules).diagonals(choice_of(diagonals, Diagonals::never, "rule for diagonals")); });
}

wayfield_status wayfield_rules_diagonal_length(wayfield_rules* rules, double length) {
    return perform([&] { of(rules).diagonal_length(length); });
}

wayfield_status wayfield_rules_touching(wayfield_rules* rules, wayfield_bool counts) {
    return perform([&] { of(rules).touching(counts != 0); });
}

wayfield_status wayfield_rules_unit_size(wayfield_rules* rules, int32_t size) {
    return perform([&] { of(rules).unit_size(size); });
}

wayfield_status wayfield_rules_unit_radius(wayfield_rules* rules, double radius) {
    return perform([&] { of(rules).unit_radius(radius); });
}

wayfield_status wayfield_rules_climb(wayfield_rules* rules, double up, double down) {
    return perform([&] { of(rules).climb(up, down); });
}

wayfield_status wayfield_rules_slope(wayfield_rules* rules, const char* model) {
    return perform([&] { of(rules).slope(parse_slope(text_of(model, "model"))); });
}

wayfield_status wayfield_rules_max_slope(wayfield_rules* rules, double slope) {
    return perform([&] { of(rules).max_slope(slope); });
}

wayfield_status wayfield_rules_edge_kind(wayfield_rules* rules, uint32_t a, uint32_t b, const char* kind) {
    return perform([&] { of(rules).edge_kind(FaceId{a}, FaceId{b}, text_of(kind, "kind")); });
}

wayfield_status wayfield_rules_edge_kind_cost(wayfield_rules* rules, const char* kind, double extra) {
    return perform([&] { of(rules).edge_kind_cost(text_of(kind, "kind"), extra); });
}

wayfield_status wayfield_rules_road_cost(wayfield_rules* rules, const char* kind, double price) {
    return perform([&] { of(rules).road_cost(text_of(kind, "kind"), price); });
}

wayfield_status wayfield_rules_edge_cost(wayfield_rules* rules, uint32_t a, uint32_t b, double a_to_b,
                                         double b_to_a) {
    return perform([&] { of(rules).edge_cost(FaceId{a}, FaceId{b}, a_to_b, b_to_a); });
}

wayfield_status wayfield_rules_wall(wayfield_rules* rules, uint32_t a, uint32_t b) {
    return perform([&] { of(rules).wall(FaceId{a}, FaceId{b}); });
}

wayfield_status wayfield_rules_one_way(wayfield_rules* rules, uint32_t from, uint32_t to) {
    return perform([&] { of(rules).one_way(FaceId{from}, FaceId{to}); });
}

wayfield_status wayfield_rules_portal(wayfield_rules* rules, uint32_t from, uint32_t to, double cost) {
    return perform([&] { of(rules).portal(FaceId{from}, FaceId{to}, cost); });
}

wayfield_status wayfield_rules_gate(wayfield_rules* rules, uint32_t face, const wayfield_gate* gate) {
    return perform([&] { of(rules).gate(FaceId{face}, of_optional(gate)); });
}

wayfield_status wayfield_rules_gate_between(wayfield_rules* rules, uint32_t a, uint32_t b,
                                            const wayfield_gate* gate) {
    return perform([&] { of(rules).gate(FaceId{a}, FaceId{b}, of_optional(gate)); });
}

wayfield_status wayfield_rules_key(wayfield_rules* rules, uint32_t face, const char* permission) {
    return perform([&] { of(rules).key(FaceId{face}, text_of(permission, "permission")); });
}

wayfield_status wayfield_rules_lock(wayfield_rules* rules, uint32_t key, uint32_t door) {
    return perform([&] { of(rules).lock(FaceId{key}, FaceId{door}); });
}
