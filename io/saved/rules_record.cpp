// Rules are read back through their setters, which check them.
#include <wayfield/io/slope_text.hpp>

#include "saved/records.hpp"

namespace wayfield::io {
namespace {

void pack_named_costs(Packer& out, const detail::NamedCosts& costs) {
    // The order decides between patterns of one length.
    out.list(costs.in_order(), [&](const auto& rule) {
        out.text(rule.first);
        out.number(rule.second);
    });
}

void pack_passage(Packer& out, FaceId from, FaceId to, double cost) {
    out.whole(from.index());
    out.whole(to.index());
    out.number(cost);
}

void pack_place(Packer& out, FaceId face) {
    out.whole(face.index());
}

void pack_place(Packer& out, std::pair<FaceId, FaceId> faces) {
    pack_place(out, faces.first);
    pack_place(out, faces.second);
}

template <class Entries, class Pack>
void pack_by_place(Packer& out, const Entries& entries, const Pack& pack) {
    out.list(entries, [&](const auto& entry) {
        pack_place(out, entry.first);
        pack(entry.second);
    });
}

void pack_permissions(Packer& out, const Permissions& names) {
    out.list(names, [&](const std::string& name) { out.text(name); });
}

void pack_gate(Packer& out, const Gate& gate) {
    const auto& [open_to, needs, closed_to] = gate;
    for (const Permissions* names : {&open_to, &needs, &closed_to}) pack_permissions(out, *names);
}

Permissions unpack_permissions(Unpacker& in) {
    Permissions names;
    in.list([&] { names.push_back(in.text()); });
    return names;
}

Gate unpack_gate(Unpacker& in) {
    return {unpack_permissions(in), unpack_permissions(in), unpack_permissions(in)};
}

void unpack_gates_and_keys(Unpacker& in, const Map& map, Rules& rules) {
    in.list([&] {
        const FaceId face = in.face(map);
        rules.gate(face, unpack_gate(in));
    });
    in.list([&] {
        const std::array ends{in.face(map), in.face(map)};
        rules.gate(ends[0], ends[1], unpack_gate(in));
    });
    in.list([&] {
        const FaceId face = in.face(map);
        in.list([&] { rules.key(face, in.text()); });
    });
}

void unpack_tactics(Unpacker& in, const Map& map, Rules& rules) {
    in.list([&] {
        const detail::Transition rule{in.text(), in.text(), in.number()};
        rules.transition_cost(rule.from, rule.to, rule.extra);
    });
    in.list([&] {
        const std::string terrain = in.text();
        std::vector<Facing> sides;
        in.list([&] { sides.push_back(in.choice<Facing>("side")); });
        rules.closed_sides(terrain, sides);
    });
    in.list([&] {
        const std::string kind = in.text();
        rules.road_cost(kind, in.number());
    });
    in.list([&] {
        const std::array ends{in.face(map), in.face(map)};
        rules.edge_kind(ends[0], ends[1], in.text());
    });
}

detail::FacePairs unpack_face_pairs(Unpacker& in, const Map& map) {
    detail::FacePairs pairs;
    in.list([&] {
        const FaceId one = in.face(map);
        pairs.insert(detail::lower_first(one, in.face(map)));
    });
    return pairs;
}

}  // namespace

void pack_rules(Packer& out, const Rules& rules) {
    const auto& [prices, edge_costs, edge_kind_costs, portals, climb_up, climb_down, unit_size, unit_radius,
                 asks_for_diagonals, touching, diagonals, diagonal_length, step_cost, waived_kinds,
                 opened_fences, face_gates, passage_gates, keys, transitions, closed_sides, road_prices,
                 edge_kinds, slope, max_slope] = rules.rule_set();
    pack_named_costs(out, prices);
    pack_named_costs(out, edge_kind_costs);
    out.list(edge_costs,
             [&](const auto& rule) { pack_passage(out, rule.first.first, rule.first.second, rule.second); });
    out.list(portals,
             [&](const detail::Portal& portal) { pack_passage(out, portal.from, portal.to, portal.cost); });
    out.number(climb_up);
    out.number(climb_down);
    out.whole(static_cast<std::uint64_t>(unit_size));
    out.flag(touching);
    out.text(word_for(diagonals));
    out.optional_number(diagonal_length);
    out.flag(step_cost.has_value());
    if (step_cost) out.text(word_for(*step_cost));
    out.face_pairs(waived_kinds);
    out.face_pairs(opened_fences);
    pack_by_place(out, face_gates, [&](const Gate& gate) { pack_gate(out, gate); });
    pack_by_place(out, passage_gates, [&](const Gate& gate) { pack_gate(out, gate); });
    pack_by_place(out, keys, [&](const Permissions& granted) { pack_permissions(out, granted); });
    out.list(transitions.in_order(), [&](const detail::Transition& rule) {
        out.text(rule.from);
        out.text(rule.to);
        out.number(rule.extra);
    });
    out.list(closed_sides.in_order(), [&](const auto& rule) {
        out.text(rule.first);
        out.list(detail::sides_in(rule.second), [&](Facing side) { out.text(word_for(side)); });
    });
    pack_named_costs(out, road_prices);
    pack_by_place(out, edge_kinds, [&](const std::string& kind) { out.text(kind); });
    out.number(unit_radius);
    out.flag(asks_for_diagonals);
    out.text(slope.text());
    out.optional_number(max_slope);
}

Rules unpack_rules(Unpacker& in, const Map& map) {
    Rules rules;
    for (const auto set : {&Rules::cost, &Rules::edge_kind_cost}) {
        in.list([&] {
            const std::string name = in.text();
            (rules.*set)(name, in.number());
        });
    }
    in.list([&] {
        // No setter takes one direction alone.
        const Move rule{in.face(map), in.face(map), in.number()};
        const bool is_cost = rule.cost >= 0;
        if (!is_cost) detail::fail("the cost of an edge is ", rule.cost);
        rules.rule_set_to_change().edge_costs[{rule.from, rule.to}] = rule.cost;
    });
    in.list([&] {
        const Move portal{in.face(map), in.face(map), in.number()};
        rules.portal(portal.from, portal.to, portal.cost);
    });
    const double climb_up = in.number();
    rules.climb(climb_up, in.number());
    rules.unit_size(static_cast<int>(in.below(std::uint64_t{1} << 31U, "unit's size")));
    rules.touching(in.flag());
    rules.rule_set_to_change().diagonals = in.choice<Diagonals>("rule for diagonals");
    if (const std::optional<double> length = in.optional_number()) rules.diagonal_length(*length);
    if (in.flag()) rules.step_cost(in.choice<StepCost>("step cost"));
    rules.rule_set_to_change().waived_kinds = unpack_face_pairs(in, map);
    rules.rule_set_to_change().opened_fences = unpack_face_pairs(in, map);
    if (in.version() < 2) return rules;
    unpack_gates_and_keys(in, map, rules);
    unpack_tactics(in, map, rules);
    rules.unit_radius(in.number());
    rules.rule_set_to_change().asks_for_diagonals = in.flag();
    if (in.version() < 3) return rules;
    rules.slope(parse_slope(in.text()));
    if (const std::optional<double> steepest = in.optional_number()) rules.max_slope(*steepest);
    return rules;
}

}  // namespace wayfield::io
