#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// What it costs, beyond length times price, to pass between two open faces over an edge that they share.
class CrossingExtras {
public:
    explicit CrossingExtras(const CompiledGraph& graph) : graph_(graph), rules_(graph.rules.rule_set()) {
        if (rules_.climb_up + rules_.climb_down > 0)
            heights_ = std::get_if<Numbers>(graph.map.values(PartKind::face, height_values));
    }

    /// Tolls and climbing; `infinity` for a wall, or against a one-way edge.
    [[nodiscard]] double between(FaceId from, FaceId to) const {
        if (from == to) return 0;
        return graph_.crossing(from, to) + climb(from, to);
    }

private:
    [[nodiscard]] double climb(FaceId from, FaceId to) const {
        if (heights_ == nullptr) return 0;
        const double rise = (*heights_)[to.index()] - (*heights_)[from.index()];
        const double rate = rise > 0 ? rules_.climb_up : rules_.climb_down;
        return std::abs(rise) > 0 ? std::abs(rise) * rate : 0;
    }

    const CompiledGraph& graph_;
    const RuleSet& rules_;
    const Numbers* heights_ = nullptr;
};

}  // namespace wayfield::detail
