// The triangle inequality over precomputed fields (Goldberg and Harrelson, 2005).
//
// A column need not hold true costs. Its differences are consistent bounds as long as no move changes its
// value by more than the move costs. So moves may become dearer with no work at all, and where one becomes
// cheaper, values are lowered until that holds again.
#pragma once

#include <wayfield/face_graph.hpp>
#include <wayfield/progress.hpp>

#include "index/paged_rows.hpp"
#include "search/aids.hpp"

namespace wayfield::detail {

/// It holds no reference to the graph. Copies are cheap, and independent.
class LandmarkTable {
public:
    LandmarkTable(const FaceGraph& graph, std::size_t count, const Progress& progress = {});

    /// Catches up with the graph's edits. If it throws, the table stays out of date until the next call.
    void update(const FaceGraph& graph);

    [[nodiscard]] Ticks bound(Node from, Node to) const {
        const Ticks units =
            wide_.empty() ? bound(narrow_.row(from), narrow_.row(to)) : bound(wide_.row(from), wide_.row(to));
        return std::min(units, most_units_) * unit_;
    }

    /// Those of the largest region.
    [[nodiscard]] const std::vector<FaceId>& faces() const { return faces_; }
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] std::size_t memory_bytes() const { return narrow_.memory_bytes() + wide_.memory_bytes(); }

private:
    template <class Value>
    [[nodiscard]] Ticks bound(const Value* start, const Value* goal) const {
        const std::size_t count = faces_.size();
        const std::size_t toward = width_ - count;
        Value best = 0;
        for (std::size_t i = 0; i < count; ++i)
            best = std::max(best, std::max<Value>(goal[i] - start[i], start[toward + i] - goal[toward + i]));
        return best;
    }

    /// False if the table is better computed anew.
    template <class Value>
    bool lower(const CompiledGraph& graph, std::span<const Node> changed, PagedRows<Value>& rows) const;

    std::size_t wanted_;
    std::vector<FaceId> faces_;
    // A row has the costs from each landmark, and then, unless they were the same, toward each.
    std::size_t width_ = 0;
    PagedRows<std::int32_t> narrow_;  // Only one of these two is filled.
    PagedRows<Ticks> wide_;
    // Rows count in the fields' ticks, which are as coarse as the moves allowed.
    int places_ = 0;
    Ticks unit_ = 1;
    Ticks most_units_ = max_step;
    std::uint64_t revision_;
    std::size_t changes_ = 0;  // The nodes that edits have touched since it was computed.
    bool is_damaged_ = false;  // By a repair that was broken off.
};

}  // namespace wayfield::detail
