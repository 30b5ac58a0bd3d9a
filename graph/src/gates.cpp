#include "gates.hpp"

namespace wayfield {

bool Gate::admits(const Permissions& held) const {
    const auto is_held = [&](const std::string& name) { return std::ranges::find(held, name) != held.end(); };
    return (open_to.empty() || std::ranges::any_of(open_to, is_held)) &&
           std::ranges::all_of(needs, is_held) && std::ranges::none_of(closed_to, is_held);
}

namespace detail {

Permissions checked_permissions(Permissions permissions) {
    if (std::ranges::any_of(permissions, &std::string::empty)) fail("a permission needs a name");
    return permissions;
}

Gate checked_gate(Gate gate) {
    return {checked_permissions(std::move(gate.open_to)), checked_permissions(std::move(gate.needs)),
            checked_permissions(std::move(gate.closed_to))};
}

std::pair<FaceId, FaceId> checked_passage(FaceId a, FaceId b) {
    if (a == b) fail("a gate cannot stand between face ", a.index(), " and itself");
    return lower_first(a, b);
}

std::string key_of_lock(FaceId key) {
    return concat("key of face ", key.index());
}

Rules without_gates(Rules rules) {
    RuleSet& set = rules.rule_set_to_change();
    set.face_gates.clear();
    set.passage_gates.clear();
    set.keys.clear();
    return rules;
}

}  // namespace detail
}  // namespace wayfield
