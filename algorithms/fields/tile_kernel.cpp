// A tile is one vector wide. Each row takes the best of the row above or below, then spreads
// sideways by a scan that doubles its reach at each step. Passes alternate down and up, and redo only
// the rows beside a changed one. A missing move is a move that costs more than any slack.
//
// Highway compiles this file once for each instruction set.
#include "fields/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fields/tile_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "fields/tile_steps-inl.hpp"
#include "support/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

template <class Slack>
using Lanes = hn::CappedTag<Slack, row_alignment>;

/// What is known of the steps' costs at compile time: nothing, or that each is the price of the face that it
/// enters, in a field of one direction.
enum class Known : std::uint8_t { nothing, entries_from, entries_toward };

template <class Slack, int heading_count, Known known>
class Tile {
public:
    Tile(const SweepContext<Slack>& context, std::size_t corner, int rows)
        : context_(context),
          graph_(context.job.graph),
          stride_(static_cast<std::ptrdiff_t>(graph_.nodes.stride)),
          corner_(corner),
          rows_(rows),
          slacks_(context.slacks + corner),
          cells_(graph_.topology.cells.data() + corner) {}

    HWY_INLINE bool relax(Offers<Slack>& offers) {
        if (!is_scaled()) load_prices();
        if (has_own_steps()) steps_.load(context_.job, corner_, rows_, heading_count);
        hn::Store(hn::Zero(d), d, row_data(-1));
        hn::Store(hn::Zero(d), d, row_data(rows_));
        const bool flows_down =
            greatest(hn::LoadU(d, slacks_ - stride_)) >= greatest(hn::LoadU(d, slacks_ + rows_ * stride_));
        flows_down ? first_pass<-1>() : first_pass<1>();
        while (first_pending() < rows_ || pending_[1] != 0) {
            while (first_pending() < rows_) relax_row<-1>(first_pending());
            while (pending_[1] != 0) relax_row<1>(31 - std::countl_zero(pending_[1]));
        }
        const bool fits = write_back();
        offer_outward(offers);
        return fits;
    }

private:
    using D = Lanes<Slack>;
    using V = hn::Vec<D>;
    static constexpr D d{};
    static constexpr int max_columns = static_cast<int>(hn::MaxLanes(d));
    static constexpr auto barred = static_cast<Slack>(max_top<Slack>);
    static constexpr std::ptrdiff_t plane_stride =
        2 * std::ptrdiff_t{max_columns} + (max_columns == 1 ? 1 : 0);
    /// A value for each face of the tile and of the ring around it.
    using Plane = std::array<Slack, (tile_rows + 2) * plane_stride + max_columns>;
    using Rows = std::array<std::array<Slack, max_columns>, tile_rows + 2>;

    static HWY_INLINE int columns() { return static_cast<int>(hn::Lanes(d)); }
    static HWY_INLINE std::ptrdiff_t in_plane(int row, int col) {
        return (row + 1) * plane_stride + max_columns + col;
    }

    static constexpr bool is_general = known == Known::nothing;
    [[nodiscard]] HWY_INLINE bool is_scaled() const { return is_general && is_scaled_; }
    [[nodiscard]] HWY_INLINE bool has_own_steps() const { return is_general && has_own_steps_; }
    [[nodiscard]] HWY_INLINE bool is_from() const {
        return is_general ? context_.job.direction == Direction::from : known == Known::entries_from;
    }

    [[nodiscard]] HWY_INLINE int first_pending() const { return std::countr_zero(pending_[0]); }

    [[nodiscard]] HWY_INLINE V load_cells(std::ptrdiff_t offset) const {
        const hn::Rebind<Cell, D> narrow;
        const auto cells = hn::PromoteTo(hn::Rebind<std::int32_t, D>{}, hn::LoadU(narrow, cells_ + offset));
        if constexpr (sizeof(Slack) == 4) {
            return cells;
        } else {
            return hn::PromoteTo(d, cells);
        }
    }

    /// The tile's continuous prices, and those of the ring around it, as shares of a step along an axis.
    HWY_INLINE void round_prices(std::size_t axis, Slack* plane) const {
        const ShareRounder rounder{graph_, axis, context_.job.to_field};
        const auto across = static_cast<std::ptrdiff_t>(graph_.nodes.columns);
        const auto corner =
            static_cast<std::ptrdiff_t>(graph_.nodes.unpadded(Node{static_cast<std::uint32_t>(corner_)}));
        for (int row = -1, rows = rows_; row <= rows; ++row) {
            Slack* const shares = plane + in_plane(row, -1);
            // Wide slacks hold any share, and no move reads that of a blocked face.
            if constexpr (sizeof(Slack) == sizeof(Ticks)) {
                rounder.round(corner + row * across - 1, columns() + 2, shares);
            } else {
                std::array<Ticks, max_columns + 2> wide;
                rounder.round(corner + row * across - 1, columns() + 2, wide.data());
                std::transform(wide.begin(), wide.begin() + columns() + 2, shares, [](Ticks share) {
                    return static_cast<Slack>(std::clamp<Ticks>(share, 0, barred));
                });
            }
        }
    }

    HWY_INLINE void load_plane(int axis, Slack* plane) const {
        if (!graph_.metric.plane.empty()) return round_prices(static_cast<std::size_t>(axis), plane);
        const Slack* const table = context_.tables[static_cast<std::size_t>(axis)].data();
        const bool fits_a_vector = graph_.metric.classes_used <= hn::Lanes(d);
        for (int row = -1; row <= rows_; ++row) {
            if constexpr (HWY_TARGET == HWY_WASM) {  // It has no gather.
                const Cell* const cells = cells_ + row * stride_;
                HWY_UNROLL(8)
                for (int col = -1; col <= max_columns; ++col)
                    plane[in_plane(row, col)] = table[cells[col] >> 8U];
                continue;
            }
            const V terrain = hn::ShiftRight<8>(load_cells(row * stride_));
            const V shares = fits_a_vector
                                 ? hn::TableLookupLanes(hn::LoadU(d, table), hn::IndicesFromVec(d, terrain))
                                 : hn::GatherIndex(d, table, terrain);
            hn::StoreU(shares, d, plane + in_plane(row, 0));
            plane[in_plane(row, -1)] = table[cells_[row * stride_ - 1] >> 8U];
            plane[in_plane(row, columns())] = table[cells_[row * stride_ + columns()] >> 8U];
        }
    }

    HWY_INLINE void load_prices() {
        for (std::size_t axis = 0; axis < heading_count / 2; ++axis) {
            const auto twin = static_cast<std::size_t>(
                std::ranges::find(graph_.metric.lengths, graph_.metric.lengths[axis]) -
                graph_.metric.lengths.begin());
            if (twin == axis) load_plane(static_cast<int>(axis), planes_[axis].data());
            plane_of_[axis] = planes_[twin].data();
        }
    }

    /// What slack loses between each face of a row and its neighbour, on its way in or out.
    template <int heading, bool inward>
    [[nodiscard]] HWY_INLINE V loss(int row, V cells) const {
        V cost = is_scaled() ? hn::Zero(d) : shared_loss<heading, inward>(row);
        if (has_own_steps()) {
            constexpr Position offset = inward ? Position{} : headings[heading];
            cost = hn::Add(cost, hn::LoadU(d, steps_.into(inward ? heading : heading ^ 1, row + offset.row,
                                                          offset.col)));
            if constexpr (sizeof(Slack) < sizeof(Ticks)) cost = hn::Min(cost, hn::Set(d, barred));
        }
        return hn::IfThenElse(hn::TestBit(cells, hn::Set(d, Slack{1} << heading)), cost, hn::Set(d, barred));
    }

    template <int heading, bool inward>
    [[nodiscard]] HWY_INLINE V shared_loss(int row) const {
        constexpr Position offset = headings[heading];
        const Slack* const here = plane_of_[heading / 2] + in_plane(row, 0);
        const Slack* const there = here + offset.row * plane_stride + offset.col;
        // Slack flows against the traveller in a field toward its sources.
        const bool enters_here = inward == is_from();
        return is_general && graph_.metric.charges_leaving
                   ? cheaper_lanes(hn::Set(d, barred), hn::Add(hn::LoadU(d, here), hn::LoadU(d, there)))
                   : hn::LoadU(d, enters_here ? here : there);
    }

    template <int heading>
    [[nodiscard]] HWY_INLINE V neighbors(int row) const {
        return hn::LoadU(d, slacks_ + (row + headings[heading].row) * stride_ + headings[heading].col);
    }

    /// The lanes whose neighbour `step` columns along is outside the tile.
    template <int step>
    static HWY_INLINE auto outer_lanes() {
        return hn::Eq(hn::Iota(d, 0), hn::Set(d, static_cast<Slack>(step < 0 ? 0 : columns() - 1)));
    }

    /// Lane i gets lane i + step. The lanes that wrap around are always barred.
    template <int step>
    static HWY_INLINE V from_lane(V values) {
        if constexpr (step == 0) return values;
#if HWY_TARGET == HWY_WASM
        // The compiler would work out a table's indices at run time.
        if constexpr (step != 0)
            return hn::CombineShiftRightLanes<(step + max_columns) % max_columns>(d, values, values);
#endif
        const V lanes =
            hn::And(hn::Iota(d, step + max_columns), hn::Set(d, static_cast<Slack>(columns() - 1)));
        return hn::TableLookupLanes(values, hn::IndicesFromVec(d, lanes));
    }

    template <int heading = 0>
    HWY_INLINE V pull_row(int row, V cells, V best) {
        if constexpr (heading == heading_count) {
            return best;
        } else {
            constexpr int step = headings[heading].col;
            V cost = loss<heading, true>(row, cells);
            best = greater_lanes(best, hn::Sub(neighbors<heading>(row), cost));
            if constexpr (step != 0) cost = hn::IfThenElse(outer_lanes<step>(), hn::Set(d, barred), cost);
            hn::Store(cost, d, losses_[heading][static_cast<std::size_t>(row)].data());
            return pull_row<heading + 1>(row, cells, best);
        }
    }

    /// Takes a step from every neighbour, inside the tile or not, and notes the moves within it. That work
    /// fills the time in which each row waits for the scan of the one before.
    template <int side>
    HWY_INLINE void first_pass() {
        unsigned changed = 0;
        V values = hn::Zero(d);
        for (int done = 0; done < rows_; ++done) {
            const int row = side < 0 ? done : rows_ - 1 - done;
            const V before = hn::LoadU(d, slacks_ + row * stride_);
            const V pulled = pull_row(row, load_cells(row * stride_), before);
            values = scan_row(row, take_from_row<side>(row, values, pulled));
            changed |= (hn::AllTrue(d, hn::Eq(before, values)) ? 0U : 1U) << row;
        }
        changed_ = changed;
        pending_[side < 0 ? 1 : 0] = side < 0 ? changed >> 1U : changed << 1U;
    }

    HWY_INLINE Slack* row_data(int row) { return values_[static_cast<std::size_t>(row) + 1].data(); }
    [[nodiscard]] HWY_INLINE V stored_loss(int heading, int row) const {
        return hn::Load(d, losses_[static_cast<std::size_t>(heading)][static_cast<std::size_t>(row)].data());
    }

    template <int side, int heading = 2>
    HWY_INLINE V take_from_row(int row, V other, V best) {
        if constexpr (heading == heading_count) {
            return best;
        } else {
            if constexpr (headings[heading].row == side)
                best = greater_lanes(
                    best, hn::Sub(from_lane<headings[heading].col>(other), stored_loss(heading, row)));
            return take_from_row<side, heading + 1>(row, other, best);
        }
    }

    template <int step>
    static HWY_INLINE V scan(V best, V cost) {
        if constexpr (magnitude(step) >= max_columns) {
            return best;
        } else {
            best = greater_lanes(best, hn::Sub(from_lane<step>(best), cost));
            return scan<2 * step>(best,
                                  cheaper_lanes(hn::Set(d, barred), hn::Add(cost, from_lane<step>(cost))));
        }
    }

    HWY_INLINE V scan_row(int row, V values) {
        values = greater_lanes(scan<1>(values, stored_loss(0, row)), scan<-1>(values, stored_loss(1, row)));
        hn::Store(values, d, row_data(row));
        return values;
    }

    /// `side` is -1 to take from the row above, and 1 from the row below.
    template <int side>
    HWY_INLINE void relax_row(int row) {
        const unsigned bit = 1U << row;
        pending_[side < 0 ? 0 : 1] &= ~bit;
        const V before = hn::Load(d, row_data(row));
        const V best = take_from_row<side>(row, hn::Load(d, row_data(row + side)), before);
        if (hn::AllTrue(d, hn::Eq(before, best))) return;
        scan_row(row, best);
        changed_ |= bit;
        pending_[0] |= bit << 1U;
        pending_[1] |= bit >> 1U;
    }

    template <int heading = 0>
    HWY_INLINE void offer_row(int row, V cells, V values, V& left, V& right, Offers<Slack>& offers) const {
        if constexpr (heading < heading_count) {
            constexpr Position offset = headings[heading];
            const bool leaves_rows = offset.row != 0 && row + offset.row == (offset.row < 0 ? -1 : rows_);
            if (leaves_rows || offset.col != 0) {
                V offer = hn::Sub(values, loss<heading, false>(row, cells));
                offer = hn::IfThenElseZero(hn::Gt(offer, neighbors<heading>(row)), offer);
                if (leaves_rows) {
                    note_offers<offset.col>(offer, offers[offset.row + 1]);
                } else {
                    V& side = offset.col < 0 ? left : right;
                    side = greater_lanes(side, offer);
                }
            }
            offer_row<heading + 1>(row, cells, values, left, right, offers);
        }
    }

    template <int step>
    static HWY_INLINE void note_offers(V offer, std::array<Slack, 3>& tiles) {
        if (hn::AllTrue(d, hn::Eq(offer, hn::Zero(d)))) return;
        if constexpr (step != 0) {
            tiles[1 + step] =
                std::max(tiles[1 + step], greatest(hn::IfThenElseZero(outer_lanes<step>(), offer)));
            offer = hn::IfThenZeroElse(outer_lanes<step>(), offer);
        }
        tiles[1] = std::max(tiles[1], greatest(offer));
    }

    static HWY_INLINE Slack greatest(V values) { return hn::GetLane(hn::MaxOfLanes(d, values)); }

    HWY_INLINE bool write_back() {
        V least = hn::Set(d, barred);
        for (unsigned rows = changed_; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            const V values = hn::Load(d, row_data(row));
            hn::StoreU(values, d, slacks_ + row * stride_);
            least = hn::IfThenElse(hn::Eq(values, hn::Zero(d)), least, lesser_lanes(least, values));
        }
        return hn::AllTrue(d, hn::Gt(least, hn::Set(d, context_.overflow_margin)));
    }

    HWY_INLINE void offer_outward(Offers<Slack>& offers) {
        // The tile has settled, so only its outer lanes can still have anything to offer.
        V left = hn::Zero(d);
        V right = hn::Zero(d);
        for (unsigned rows = changed_; rows != 0; rows &= rows - 1) {
            const int row = std::countr_zero(rows);
            offer_row(row, load_cells(row * stride_), hn::Load(d, row_data(row)), left, right, offers);
        }
        offers[1][0] = greatest(left);
        offers[1][2] = greatest(right);
    }

    // Scratch that is written before it is read: clearing it would cost as much as a pass.
    HWY_ALIGN_MAX std::array<Plane, heading_count / 2> planes_;
    TileSteps<Slack, max_columns> steps_;
    HWY_ALIGN_MAX std::array<Rows, heading_count> losses_;
    HWY_ALIGN_MAX Rows values_;
    std::array<const Slack*, heading_count / 2> plane_of_;

    const SweepContext<Slack>& context_;
    const CompiledGraph& graph_;
    std::ptrdiff_t stride_;
    std::size_t corner_;
    int rows_;
    Slack* slacks_;
    const Cell* cells_;
    bool is_scaled_ = graph_.metric.is_scaled();
    bool has_own_steps_ = is_scaled_ || graph_.metric.stencil_climbs;
    unsigned changed_ = 0;               // A bit for each row.
    std::array<unsigned, 2> pending_{};  // Those that have yet to take from above, and from below.
};

template <class Slack, int heading_count>
bool relax_tile(const SweepContext<Slack>& context, std::size_t corner, int rows, Offers<Slack>& offers) {
    if constexpr (HWY_TARGET == HWY_WASM) {
        // Rows are so short here that asking in each how steps are priced would take a fifth of the time.
        const Metric& metric = context.job.graph.metric;
        if (!metric.is_scaled() && !metric.stencil_climbs && !metric.charges_leaving) {
            return context.job.direction == Direction::from
                       ? Tile<Slack, heading_count, Known::entries_from>{context, corner, rows}.relax(offers)
                       : Tile<Slack, heading_count, Known::entries_toward>{context, corner, rows}.relax(
                             offers);
        }
    }
    return Tile<Slack, heading_count, Known::nothing>{context, corner, rows}.relax(offers);
}

template <class Slack>
void copy_tile(const Slack* corner, std::ptrdiff_t stride, int rows, TileCopy<Slack>& copy) {
    const Lanes<Slack> d;
    Slack* out = copy.data();
    for (int row = 0; row < rows; ++row, out += hn::Lanes(d))
        hn::StoreU(hn::LoadU(d, corner + row * stride), d, out);
}

template <class Slack>
TileChange<Slack> take_back(Slack* corner, std::ptrdiff_t stride, int rows, const TileCopy<Slack>& copy,
                            Slack amount) {
    const Lanes<Slack> d;
    const auto none = hn::Set(d, std::numeric_limits<Slack>::max());
    auto least = none;
    auto all_kept = hn::Zero(d);
    unsigned kept_rows = 0;
    const Slack* before = copy.data();
    for (int row = 0; row < rows; ++row, before += hn::Lanes(d)) {
        const auto now = hn::LoadU(d, corner + row * stride);
        const auto is_same = hn::Eq(now, hn::LoadU(d, before));
        const auto kept = hn::IfThenElseZero(is_same, now);
        const auto lowered = greater_lanes(hn::Sub(now, hn::Set(d, amount)), hn::Zero(d));
        hn::StoreU(hn::IfThenElse(is_same, now, lowered), d, corner + row * stride);
        least = hn::Min(least, hn::IfThenElse(is_same, none, now));
        all_kept = hn::Or(all_kept, kept);
        kept_rows |= (hn::AllTrue(d, hn::Eq(kept, hn::Zero(d))) ? 0U : 1U) << row;
    }
    std::array<Slack, row_alignment> columns{};
    hn::StoreU(all_kept, d, columns.data());
    const Slack lowest = hn::GetLane(hn::MinOfLanes(d, least));
    return {lowest == hn::GetLane(none) ? 0 : lowest, kept_rows, columns[0] != 0,
            columns[hn::Lanes(d) - 1] != 0};
}

template <class Slack>
TileKernel<Slack> kernel_for(bool straight_only) {
    return {static_cast<int>(hn::Lanes(Lanes<Slack>{})),
            straight_only ? &relax_tile<Slack, 4> : &relax_tile<Slack, 8>, &copy_tile<Slack>,
            &take_back<Slack>};
}

void choose_narrow(bool straight_only, TileKernel<std::int32_t>* kernel) {
    *kernel = kernel_for<std::int32_t>(straight_only);
}

void choose_wide(bool straight_only, TileKernel<std::int64_t>* kernel) {
    *kernel = kernel_for<std::int64_t>(straight_only);
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield::detail {

HWY_EXPORT(choose_narrow);
HWY_EXPORT(choose_wide);

template <class Slack>
TileKernel<Slack> choose_tile_kernel(const CompiledGraph& graph) {
    const GridKind kind = graph.map.grid().kind;
    const bool straight_only =
        kind == GridKind::square4 || kind == GridKind::triangle || kind == GridKind::triangle_q;
    TileKernel<Slack> kernel;
    if constexpr (sizeof(Slack) == 4) {
        HWY_DYNAMIC_DISPATCH(choose_narrow)(straight_only, &kernel);
    } else {
        HWY_DYNAMIC_DISPATCH(choose_wide)(straight_only, &kernel);
    }
    return kernel;
}

template TileKernel<std::int32_t> choose_tile_kernel(const CompiledGraph&);
template TileKernel<std::int64_t> choose_tile_kernel(const CompiledGraph&);

}  // namespace wayfield::detail
#endif
