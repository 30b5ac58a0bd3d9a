#include "obstacles/gate_table.hpp"

namespace wayfield::detail {

namespace {

[[noreturn]] void fail_for_keys(const FaceGraph& graph, const char* answer, const char* remedy) {
    fail(answer, " cannot allow for keys that are picked up on the way, as the one at ",
         graph.map().label(graph.rules().rule_set().keys.begin()->first), " would be", remedy,
         Setting{"takes_keys"});
}

}  // namespace

void require_no_keys(const FaceGraph& graph, const char* answer) {
    if (fetches_keys(graph, {})) fail_for_keys(graph, answer, "");
}

void require_no_keys(const FaceGraph& graph, const char* answer, const Obstacles& obstacles) {
    if (fetches_keys(graph, obstacles))
        fail_for_keys(graph, answer, ", unless the option 'takes_keys' of its obstacles is off");
}

bool needs_gates(const FaceGraph& graph, const Obstacles& obstacles) {
    const RuleSet& rules = graph.rules().rule_set();
    const bool has_gates = !rules.face_gates.empty() || !rules.passage_gates.empty();
    return has_gates && (!obstacles.permissions.empty() || fetches_keys(graph, obstacles));
}

GateTable::GateTable(const FaceGraph& graph) {
    const CompiledGraph& compiled = graph.compiled();
    const RuleSet& rules = graph.rules().rule_set();
    std::map<std::array<Permissions, 3>, Number> numbers;
    const auto number_of = [&](const Gate& gate) {
        const auto [entry, is_new] = numbers.try_emplace({gate.open_to, gate.needs, gate.closed_to},
                                                         static_cast<Number>(gates_.size()));
        if (is_new) gates_.push_back(gate);
        return entry->second;
    };
    for (const auto& [face, gate] : rules.face_gates)
        on_faces.emplace_back(compiled.node(face), number_of(gate));
    for (const auto& [faces, gate] : rules.passage_gates) {
        on_passages.emplace_back(std::minmax({compiled.node(faces.first), compiled.node(faces.second)}),
                                 number_of(gate));
    }
    std::ranges::sort(on_faces);
    std::ranges::sort(on_passages);
}

void GateTable::judge(const Permissions& held, Shut& shut) const {
    shut.clear();
    for (const Gate& gate : gates_) shut.push_back(gate.admits(held) ? 0 : 1);
}

}  // namespace wayfield::detail
