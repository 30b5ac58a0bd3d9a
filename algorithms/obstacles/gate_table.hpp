// A graph's gates by node. Equal gates share a number, so that a query asks each of them once.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>
#include <wayfield/obstacles.hpp>

namespace wayfield::detail {

/// Whether the unit may pass other gates than the graph's own moves do, which are those of no permission.
bool needs_gates(const FaceGraph& graph, const Obstacles& obstacles);

/// The graph whose moves a `MoveFilter` narrows down to the unit's.
inline FaceGraph moves_for(const FaceGraph& graph, const Obstacles& obstacles) {
    return needs_gates(graph, obstacles) ? graph.ungated() : graph;
}

class GateTable {
public:
    using Number = std::uint32_t;
    /// By number: whether the gate is shut.
    using Shut = std::vector<std::uint8_t>;
    using Pair = std::pair<Node, Node>;  // The lower first.

    GateTable() = default;
    explicit GateTable(const FaceGraph& graph);

    [[nodiscard]] const std::vector<Gate>& gates() const { return gates_; }
    void judge(const Permissions& held, Shut& shut) const;

    // Sorted.
    std::vector<std::pair<Node, Number>> on_faces;
    std::vector<std::pair<Pair, Number>> on_passages;

private:
    std::vector<Gate> gates_;
};

/// In a list that is sorted by its keys.
template <class Key, class Value>
const Value* value_at(const std::vector<std::pair<Key, Value>>& list, const Key& key) {
    const auto found = std::ranges::lower_bound(list, key, {}, &std::pair<Key, Value>::first);
    return found != list.end() && found->first == key ? &found->second : nullptr;
}

}  // namespace wayfield::detail
