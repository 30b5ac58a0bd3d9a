// The costs between one face and many: by Dijkstra's algorithm while few faces are touched, and otherwise by
// a whole field, which is many times cheaper for each face.
#pragma once

#include <wayfield/detail/estimator.hpp>

#include "fields/field_data.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

/// Keep one for each thread.
class Spread {
public:
    explicit Spread(FaceGraph graph);

    /// Precondition: the origin is open. With `wanted`, which must all be reachable, it may stop once it has
    /// their costs.
    void run(FaceId origin, Direction direction, double budget, std::span<const FaceId> wanted = {});

    /// `infinity` if it was not reached.
    [[nodiscard]] double cost(FaceId face) const;

    /// Calls `visit(node, ticks)` for each node reached.
    template <class Visit>
    void for_each_reached(const Visit& visit) const {
        if (!field_) {
            for (const State state : settled_) visit(Node{state}, loop_.label(state));
            return;
        }
        const FieldData& data = field_->data();
        for (const Node node : IdRange<Node>{graph_.compiled().nodes.count}) {
            if (data.slack(node) != 0) visit(node, data.distance(node));
        }
    }

    /// The same, in the order of the nodes.
    template <class Visit>
    void for_each_reached_in_order(const Visit& visit) const {
        if (field_) return for_each_reached(visit);
        std::vector<State> sorted = settled_;
        std::ranges::sort(sorted);
        for (const State state : sorted) visit(Node{state}, loop_.label(state));
    }

private:
    struct Problem;

    [[nodiscard]] bool seems_far(Node origin, Ticks budget, std::size_t most_expansions);

    FaceGraph graph_;
    BestFirst loop_;
    Estimator estimator_;
    std::vector<State> wanted_;  // Sorted.
    std::vector<State> settled_;
    std::optional<Field> field_;
};

}  // namespace wayfield::detail
