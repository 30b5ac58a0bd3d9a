// One chunk of a field whose map is too large for one process. Its map is the chunk's core with a margin.
//
// Chunks trade *slacks*, which are a common top minus the distance, or 0 where unreached. A chunk only ever
// holds the costs of true routes, so offers may come in any order, and more than once.
#pragma once

#include <wayfield/detail/cost_survey.hpp>
#include <wayfield/field.hpp>

namespace wayfield::detail {

/// What all chunks agree on, so that they round as the whole field would.
struct ChunkTerms {
    int graphs_places = 0;
    int places = 0;
    Ticks top = 0;
    bool top_is_budget = false;
};

struct AgreedField {
    ChunkTerms terms;
    std::vector<Ticks> source_slacks;
};

/// From the summed counts of all chunks. Precondition: the starting costs are finite.
AgreedField agree_on_field(std::span<const std::int64_t> counts, const Grid& whole,
                           std::span<const double> starting_costs, double budget);

class FieldChunk {
public:
    FieldChunk(const Map& map, const Rules& rules, const Grid& core, Direction direction,
               const ChunkTerms& terms);

    /// Throws `Error` if one is blocked.
    void require_sources(std::span<const Position> sources) const;
    /// Spreads the slacks offered at these places, and replaces them by the best that it then knows.
    void trade_slacks(std::span<const Position> places, std::span<Ticks> slacks, const Progress& progress);
    /// The same for the numbers of nearest sources, with -1 for none. An offer counts only if its slack is
    /// the face's. Precondition: all slacks are final.
    void trade_nearest(std::span<const Position> places, std::span<const Ticks> slacks,
                       std::span<std::int64_t> nearest);

    // For the core, row by row.
    void copy_costs(std::span<double> costs) const;
    void copy_nearest(std::span<std::int64_t> nearest) const;

    [[nodiscard]] const Grid& core() const { return core_; }

private:
    Grid core_;
    std::shared_ptr<FieldData> field_;
};

}  // namespace wayfield::detail
