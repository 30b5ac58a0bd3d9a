// Settles the labels of one tile, a lane for each column. A row takes the best of the row above or below,
// and then spreads sideways in one go: with the costs summed along the row, that is a running minimum.
// Highway includes this file once for each instruction set.
#if defined(WAYFIELD_TILE_SWEEP) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_TILE_SWEEP
#undef WAYFIELD_TILE_SWEEP
#else
#define WAYFIELD_TILE_SWEEP
#endif

#include "tiles/tile_costs-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

template <Direction direction>
class TileSweep {
public:
    TileSweep(const CompiledGraph& graph, const MoveFilter* filter, const Tile& tile, TileLabels& labels)
        : source_(graph, tile, filter), labels_(labels), rows_(tile.rows) {}

    template <int side>
    HWY_INLINE bool relax(int row, bool is_fresh) {
        Line& line = labels_.rows[static_cast<std::size_t>(row)];
        const Vectors before = Vectors::load(line);
        const bool has_other = side < 0 ? row > 0 : row + 1 < rows_;
        const Vectors taken = has_other ? cheaper(before, offers<side>(row)) : before;
        if (!is_fresh && !differ(before, taken)) return false;
        spread_sideways(taken, costs_of(row)).store(line);
        return true;
    }

private:
    /// Its first two lines are for the moves that lead left, and those that lead right: what they add to a
    /// label on the way to the row's end, give or take a constant. Neither is negative.
    HWY_INLINE const TileCosts::Row& costs_of(int row) {
        TileCosts::Row& costs = costs_[static_cast<std::size_t>(row)];
        if ((loaded_ >> row & 1U) == 0) load(row, costs);
        return costs;
    }

    HWY_NOINLINE void load(int row, TileCosts::Row& costs) {
        loaded_ |= 1U << row;
        source_.load(row, costs);
        rest_of_row(running<Running::sum, 1>(Vectors::load(costs[0]))).store(costs[0]);
        rest_of_row(running<Running::sum, -1>(Vectors::load(costs[1]))).store(costs[1]);
    }

    static HWY_INLINE Vectors rest_of_row(const Vectors& sums) {
        return direction == Direction::from ? Vectors::all(tile_side * barred) - sums : sums;
    }

    /// A lane that comes round the end of the line is barred.
    template <int side>
    HWY_INLINE Vectors offers(int row) {
        constexpr bool is_forward = direction == Direction::from;
        const int other_row = row + side;
        const TileCosts::Row& costs = costs_of(is_forward ? row : other_row);
        constexpr auto ways = headings_to_row<(is_forward ? side : -side)>;
        const Vectors other = Vectors::load(labels_.rows[static_cast<std::size_t>(other_row)]);
        const Vectors left = Vectors::load(costs[ways[0]]);
        const Vectors right = Vectors::load(costs[ways[2]]);
        const Vectors straight = other + Vectors::load(costs[ways[1]]);
        if constexpr (is_forward)
            return cheaper(straight, cheaper(rotated<-1>(other) + left, rotated<1>(other) + right));
        return cheaper(straight, cheaper(rotated<1>(other + left), rotated<-1>(other + right)));
    }

    static HWY_INLINE Vectors spread_sideways(const Vectors& labels, const TileCosts::Row& costs) {
        const Vectors leftward = Vectors::load(costs[0]);
        const Vectors rightward = Vectors::load(costs[1]);
        constexpr int side = direction == Direction::from ? -1 : 1;
        return cheaper(running<Running::least, side>(labels + rightward) - rightward,
                       running<Running::least, -side>(labels + leftward) - leftward);
    }

    std::array<TileCosts::Row, tile_side> costs_;  // Only the rows that are needed get written.
    TileCosts source_;
    TileLabels& labels_;
    int rows_;
    unsigned loaded_ = 0;
};

template <Direction direction>
unsigned sweep_one_way(const CompiledGraph& graph, const MoveFilter* filter, const Tile& tile,
                       TileLabels& labels, FreshRows fresh) {
    TileSweep<direction> rows{graph, filter, tile, labels};
    return settle(rows, tile, fresh);
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
