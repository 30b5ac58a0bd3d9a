#include "rules/section.hpp"

namespace wayfield::io {
namespace {

void apply_passages(const Section& section, const Map& map, Rules& rules) {
    for (const RuleEntry& item : items_at(section, "edge_cost")) {
        const ListedRule edge{item, {"from", "to", "cost", "back"}};
        const auto [from, to] = edge.neighbors(map);
        rules.edge_cost(from, to, edge.get("cost").amount(),
                        edge.get(edge.has("back") ? "back" : "cost").amount());
    }
    for (const RuleEntry& item : items_at(section, "one_way")) {
        const auto [from, to] = ListedRule{item, {"from", "to"}}.neighbors(map);
        rules.one_way(from, to);
    }
    for (const RuleEntry& item : items_at(section, "wall")) {
        const auto [from, to] = ListedRule{item, {"from", "to"}}.neighbors(map);
        rules.wall(from, to);
    }
    for (const RuleEntry& item : items_at(section, "portal")) {
        const ListedRule portal{item, {"from", "to", "cost", "two_way"}};
        const auto [from, to] = portal.ends(map);
        rules.portal(from, to, portal.get("cost").amount());
        if (portal.has("two_way") && portal.get("two_way").flag())
            rules.portal(to, from, portal.get("cost").amount());
    }
}

void apply_edge_kind(const ListedRule& edges, const Map& map, Rules& rules) {
    const std::vector<RuleEntry> faces = edges.has_instead_of_ends("through")
                                             ? edges.get("through").items()
                                             : std::vector{edges.get("from"), edges.get("to")};
    if (faces.size() < 2) edges.get("through").fail("through must list two faces or more");
    for (std::size_t i = 1; i < faces.size(); ++i) {
        const auto [a, b] = edges.neighbors(map, {faces[i - 1].face(map), faces[i].face(map)});
        rules.edge_kind(a, b, edges.get("kind").name());
    }
}

void apply_transition(const ListedRule& transition, Rules& rules) {
    const std::string from = transition.get("from").name();
    const std::string to = transition.get("to").name();
    const double cost = transition.get("cost").amount();
    transition.entry.blame([&] { rules.transition_cost(from, to, cost); });
    if (transition.has("back")) rules.transition_cost(to, from, transition.get("back").amount());
}

Permissions permissions_at(const ListedRule& rule, const std::string& key) {
    Permissions names;
    for (const RuleEntry& item : items_at(rule.fields, key)) {
        if (names.emplace_back(item.name()).empty()) item.fail("a permission needs a name");
    }
    return names;
}

bool are_joined(const Map& map, const Rules& rules, FaceId a, FaceId b) {
    const auto& portals = rules.rule_set().portals;
    return map.edge_between(a, b) || portals.contains({a, b}) || portals.contains({b, a}) ||
           std::ranges::any_of(map.stairways(), [&](const Stairway& way) {
               return detail::lower_first(way.from, way.to) == detail::lower_first(a, b);
           });
}

void apply_gate(const ListedRule& rule, const Map& map, Rules& rules) {
    const Gate gate{permissions_at(rule, "open_to"), permissions_at(rule, "needs"),
                    permissions_at(rule, "closed_to")};
    if (gate == Gate{}) rule.entry.fail("this gate has none of 'open_to', 'needs' and 'closed_to'");
    if (rule.has_instead_of_ends("at")) {
        for (const FaceId face : rule.get("at").faces(map)) rules.gate(face, gate);
        return;
    }
    const std::pair<FaceId, FaceId> ends = rule.ends(map);
    rule.entry.blame([&] { rules.gate(ends.first, ends.second, gate); });
    if (!are_joined(map, rules, ends.first, ends.second))
        rule.entry.fail("no edge, portal or stairway joins ", map.label(ends.first), " and ",
                        map.label(ends.second));
}

void apply_key(const ListedRule& key, const Map& map, Rules& rules) {
    const FaceId face = key.get("at").face(map);
    if (key.get("grants").items().empty()) key.entry.fail("this key grants nothing");
    for (const std::string& name : permissions_at(key, "grants")) rules.key(face, name);
}

}  // namespace

void apply_listed_rules(const Section& section, const Map& map, Rules& rules) {
    apply_passages(section, map, rules);
    for (const RuleEntry& item : items_at(section, "edge_kind"))
        apply_edge_kind({item, {"kind", "from", "to", "through"}}, map, rules);
    for (const RuleEntry& item : items_at(section, "transition_cost"))
        apply_transition({item, {"from", "to", "cost", "back"}}, rules);
    for (const RuleEntry& item : items_at(section, "gate"))
        apply_gate({item, {"at", "from", "to", "open_to", "needs", "closed_to"}}, map, rules);
    for (const RuleEntry& item : items_at(section, "key")) apply_key({item, {"at", "grants"}}, map, rules);
    // After the gates, which would replace what a lock adds.
    for (const RuleEntry& item : items_at(section, "lock")) {
        const ListedRule lock{item, {"key", "door"}};
        const FaceId key = lock.get("key").face(map);
        rules.lock(key, lock.get("door").face(map));
    }
}

}  // namespace wayfield::io
