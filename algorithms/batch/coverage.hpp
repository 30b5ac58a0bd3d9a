#pragma once

#include <wayfield/batch.hpp>
#include <wayfield/detail/face_list.hpp>

#include "batch/spread.hpp"

namespace wayfield::detail {

/// What a finished spread has within each limit. The work follows the faces reached, however many the
/// targets are.
inline std::vector<Coverage> coverage_of(const Spread& spread, const CoverageQuestion& question,
                                         const CompiledGraph& graph, std::span<const Ticks> limits) {
    const FaceList& targets = question.targets;
    const TickScale& scale = graph.metric.scale;
    std::vector<Coverage> result(limits.size());
    std::size_t reached = 0;
    spread.for_each_reached([&](Node /*node*/, Ticks ticks) {
        ++reached;
        for (std::size_t i = 0; i < limits.size(); ++i) result[i].faces += ticks <= limits[i] ? 1 : 0;
    });
    if (!question.weights.empty()) {
        // In the order of the faces, so that the sums do not depend on how the spread was made.
        spread.for_each_reached_in_order([&](Node node, Ticks ticks) {
            const double weight = question.weights[graph.face(node).index()];
            for (std::size_t i = 0; i < limits.size(); ++i)
                result[i].weight += ticks <= limits[i] ? weight : 0;
        });
    }
    const auto add = [&](std::size_t place) {
        const double cost = spread.cost(targets.faces()[place]);
        for (std::size_t i = 0; i < limits.size(); ++i) {
            if (cost <= scale.cost(limits[i])) result[i].targets.push_back(place);
        }
    };
    // Looking a face up in the list takes about as long as reading this many targets' costs.
    constexpr std::size_t reads_a_search = 4;
    if (targets.faces().size() <= reads_a_search * reached) {
        for (std::size_t place = 0; place < targets.faces().size(); ++place) add(place);
        return result;
    }
    spread.for_each_reached([&](Node node, Ticks /*ticks*/) {
        for (const FaceList::Entry& entry : targets.entries_at(node)) add(entry.place);
    });
    for (Coverage& coverage : result) std::ranges::sort(coverage.targets);
    return result;
}

}  // namespace wayfield::detail
