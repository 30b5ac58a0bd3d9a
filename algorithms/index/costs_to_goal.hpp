// The exact cost from any vertex of a hierarchy to one goal, worked out only when it is asked for. After
// one climb from the goal, a vertex's cost is its label there, or else the best by way of a higher vertex
// (Strasser and Zeitz, 2021). Neighbours share most of their higher vertices, so each costs little.
#pragma once

#include "index/climb.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

class CostsToGoal {
public:
    explicit CostsToGoal(const Hierarchy& hierarchy)
        : hierarchy_(hierarchy), climb_(hierarchy, 1), known_(hierarchy.vertex_count()) {}

    void aim_at(Vertex goal) {
        for (const Vertex vertex : touched_) known_[vertex] = 0;
        touched_.clear();
        climb_.run(std::array{End{goal, 0}});
    }

    /// `max_step` if there is no route.
    Ticks from(Vertex start) {
        for (waiting_.assign(1, start); !waiting_.empty();) {
            const Vertex vertex = waiting_.back();
            if (known_[vertex] != 0) {
                waiting_.pop_back();
            } else if (vertex >= hierarchy_.first_of_core()) {
                remember(vertex, across_core(vertex - hierarchy_.first_of_core()));
            } else {
                try_higher_vertices(vertex);
            }
        }
        return known_[start] - 1;
    }

private:
    void remember(Vertex vertex, Ticks cost) {
        touched_.push_back(vertex);
        known_[vertex] = cost + 1;
    }

    [[nodiscard]] Ticks across_core(Vertex in_core) const {
        const Ticks* const row = &hierarchy_.core_costs[in_core * hierarchy_.core_size];
        Ticks best = max_step;
        for (const End& out : climb_.entrances) best = std::min(best, row[out.vertex] + out.cost);
        return best;
    }

    /// Those that are not known yet go first.
    void try_higher_vertices(Vertex vertex) {
        Ticks best = climb_.label(vertex);
        for (const Hierarchy::Arc& arc : hierarchy_.arcs(0, vertex)) {
            if (known_[arc.other] == 0) waiting_.push_back(arc.other);
            best = std::min(best, arc.cost + known_[arc.other] - 1);
        }
        if (waiting_.back() == vertex) remember(vertex, best);
    }

    const Hierarchy& hierarchy_;
    Climb climb_;
    ZeroedArray<Ticks> known_;  // 1 + the cost.
    std::vector<Vertex> touched_;
    std::vector<Vertex> waiting_;
};

}  // namespace wayfield::detail
