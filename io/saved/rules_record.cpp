// Rules are read back through their setters, which check them.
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
                 opened_fences] = rules.rule_set();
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
    out.number(unit_radius);
    out.flag(asks_for_diagonals);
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
    if (in.bytes_left() == 0) return rules;  // Version 1 ends here.
    rules.unit_radius(in.number());
    rules.rule_set_to_change().asks_for_diagonals = in.flag();
    return rules;
}

}  // namespace wayfield::io
