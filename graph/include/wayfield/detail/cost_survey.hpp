// Finds the tick scale of a lattice that is only ever held in parts: the one that its whole graph would have.
#pragma once

#include <wayfield/detail/ticks.hpp>
#include <wayfield/rules.hpp>

namespace wayfield::detail {

/// Those of the parts add up, place by place, to those of the whole.
using CostCounts = std::vector<std::int64_t>;

/// Counts the costs of the faces in `core`. Precondition: the map holds all that their moves depend on, and
/// has a face in each cell. Throws `Error` for what `FaceGraph` would refuse at any scale.
CostCounts count_costs(const Map& map, const Rules& rules, const Grid& core);

struct SurveyedScale {
    TickScale scale;
    int places_used = 0;  // As in `Summary`.
};

/// The grid may be beyond the limit on faces.
SurveyedScale scale_for_counts(std::span<const std::int64_t> counts, const Grid& whole);

}  // namespace wayfield::detail
