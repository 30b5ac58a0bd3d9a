// What the moves within a tile cost, row by row. Prices, heights and stored moves all end up in the same
// lines, so that the kernels know none of them. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_TILE_COSTS) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_TILE_COSTS
#undef WAYFIELD_TILE_COSTS
#else
#define WAYFIELD_TILE_COSTS
#endif

#include "tiles/line_vectors-inl.hpp"
#include "tiles/step_pricer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

class TileCosts {
public:
    /// By heading: the cost of entering each face from its neighbour that way, or `barred`. A line whose
    /// neighbours lie above or below the tile means nothing.
    using Row = std::array<Line, headings.size()>;

    TileCosts(const CompiledGraph& graph, const Tile& tile, const MoveFilter* filter = nullptr)
        : graph_(graph),
          filter_(filter),
          tile_(tile),
          metric_(graph.metric),
          is_by_class_(metric_.is_tabled() && !metric_.charges_leaving),
          inner_moves_(Vectors::of([&](std::size_t part) HWY_ATTR {
              constexpr Ticks rightward = 0b1001'0001;
              constexpr Ticks leftward = 0b0110'0010;
              const Part col = hn::Iota(ticks_tag, static_cast<Ticks>(part * part_width));
              const Part last = hn::Set(ticks_tag, tile.columns - 1);
              const Part outward =
                  hn::Or(hn::IfThenElseZero(hn::Eq(col, hn::Zero(ticks_tag)), hn::Set(ticks_tag, leftward)),
                         hn::IfThenElseZero(hn::Eq(col, last), hn::Set(ticks_tag, rightward)));
              return hn::IfThenZeroElse(hn::Gt(col, last), hn::Not(outward));
          })) {
        for (int row = 0; row < tile.rows; ++row) {
            const Node first = tile.node(place_at(0, row));
            __builtin_prefetch(&graph.topology.cells[first.index()]);
            __builtin_prefetch(&graph.topology.cells[first.index() + tile_pitch]);
            graph.topology.links_in.prefetch(first);
        }
    }

    HWY_INLINE void load(int row, Row& costs) const {
        const Vectors cells = cells_at(row, {});
        if (is_by_class_) {
            HWY_UNROLL(4)
            for (std::size_t heading = 0; heading < headings.size(); heading += 2) {
                const Vectors shares = class_shares(heading / 2, cells);
                where_moves(heading, cells, shares).store(costs[heading]);
                where_moves(heading + 1, cells, shares).store(costs[heading + 1]);
            }
        } else {
            metric_.is_scaled() ? compute_scaled(row, costs) : compute(row, costs);
        }
        if (filter_ != nullptr) {
            if (const unsigned lanes = filter_->touched_from(tile_.node(place_at(0, row)), tile_.columns))
                filter_stencil(row, lanes, costs);
        }
        if (!graph_.topology.links_in.empty()) add_links(row, costs);
    }

private:
    [[nodiscard]] HWY_INLINE std::size_t first_node(int row, Position shift) const {
        return tile_.node(place_at(0, row + shift.row)).index() + static_cast<std::size_t>(shift.col);
    }

    [[nodiscard]] HWY_INLINE Vectors cells_at(int row, Position shift) const {
        const Cell* const cells = &graph_.topology.cells[first_node(row, shift)];
        return Vectors::of([&](std::size_t part) HWY_ATTR {
            using Tag = std::remove_const_t<decltype(ticks_tag)>;
            const auto narrow = hn::LoadU(hn::Rebind<Cell, Tag>{}, cells + part * part_width);
            return hn::PromoteTo(ticks_tag, hn::PromoteTo(hn::Rebind<std::int32_t, Tag>{}, narrow));
        });
    }

    [[nodiscard]] HWY_INLINE Vectors where_moves(std::size_t heading, const Vectors& cells,
                                                 const Vectors& costs) const {
        return Vectors::of([&](std::size_t part) HWY_ATTR {
            const auto exists = hn::TestBit(hn::And(cells[part], inner_moves_[part]),
                                            hn::Set(ticks_tag, Ticks{1} << heading));
            return hn::IfThenElse(exists, costs[part], hn::Set(ticks_tag, barred));
        });
    }

    [[nodiscard]] HWY_INLINE Vectors class_shares(std::size_t axis, const Vectors& cells) const {
        const Ticks* const table = metric_.tables[axis].data();
        const bool fits_two_parts = metric_.classes_used <= 2 * part_width;
        return Vectors::of([&](std::size_t part) HWY_ATTR {
            const Part classes = hn::ShiftRight<8>(cells[part]);
            if (!fits_two_parts) return hn::GatherIndex(ticks_tag, table, classes);
            const Part lanes = hn::And(classes, hn::Set(ticks_tag, Ticks{part_width} - 1));
            return hn::IfThenElse(hn::Eq(lanes, classes), permuted(hn::LoadU(ticks_tag, table), lanes),
                                  permuted(hn::LoadU(ticks_tag, table + part_width), lanes));
        });
    }

    [[nodiscard]] HWY_INLINE Vectors shares(std::size_t axis, int row, Position shift) const {
        if (metric_.plane.empty()) return class_shares(axis, cells_at(row, shift));
        const auto first =
            static_cast<std::ptrdiff_t>(graph_.nodes.unpadded(tile_.node(place_at(0, row + shift.row))));
        Line rounded;
        rounder(axis).round(first + shift.col, tile_side, rounded.data());
        return Vectors::load(rounded);
    }

    /// As `Metric::climb_ticks`.
    [[nodiscard]] HWY_INLINE Vectors climbs(int row, Position shift) const {
        const double* const here = &metric_.heights[first_node(row, {})];
        const double* const there = &metric_.heights[first_node(row, shift)];
        const ShareRounder& rounding = rounder(0);
        return Vectors::of([&](std::size_t part) HWY_ATTR {
            const ShareRounder::D reals;
            const auto rise = hn::Sub(hn::LoadU(reals, here + part * part_width),
                                      hn::LoadU(reals, there + part * part_width));
            return rounding.ticks_of(hn::Max(hn::Mul(rise, hn::Set(reals, metric_.climb.up)),
                                             hn::Mul(rise, hn::Set(reals, -metric_.climb.down))));
        });
    }

    [[nodiscard]] const ShareRounder& rounder(std::size_t axis) const {
        std::optional<ShareRounder>& made = rounders_[axis];
        return made ? *made : made.emplace(graph_, axis);
    }

    HWY_NOINLINE void compute(int row, Row& costs) const {
        const Vectors cells = cells_at(row, {});
        Vectors entering = Vectors::all(0);
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            const std::size_t axis = heading / 2;
            if (heading % 2 == 0 && (axis == 0 || metric_.lengths[axis] != metric_.lengths[axis - 1]))
                entering = shares(axis, row, {});
            const Position shift = headings[heading];
            if (!tile_.contains({0, row + shift.row})) continue;
            Vectors cost = entering;
            if (metric_.charges_leaving) cost = cost + shares(axis, row, shift);
            if (metric_.stencil_climbs) cost = cost + climbs(row, shift);
            where_moves(heading, cells, cost).store(costs[heading]);
        }
    }

    HWY_NOINLINE void compute_scaled(int row, Row& costs) const {
        const Vectors cells = cells_at(row, {});
        constexpr int width = tile_side + 2;
        const StepGround<width, 3> ground{graph_, first_node(row, {}) - tile_.stride - 1, 3};
        for (std::size_t heading = 0; heading < headings.size(); ++heading) {
            const Position shift = headings[heading];
            Line outward;
            price_steps(graph_, rounder(0),
                        {tile_side, &ground.prices[width + 1], &ground.heights[width + 1],
                         shift.row * width + shift.col, nullptr,
                         graph_.run_length(tile_.node(place_at(0, row)), static_cast<int>(heading)),
                         outward.data(), costs[heading].data()});
            where_moves(heading, cells, Vectors::load(costs[heading])).store(costs[heading]);
        }
    }

    /// A face that is shut has no way in, so the moves out of it can stay.
    HWY_NOINLINE void filter_stencil(int row, unsigned lanes, Row& costs) const {
        const unsigned within =
            (row > 0 ? 0xFFU : 0b0101'0111U) & (row + 1 < tile_.rows ? 0xFFU : 0b1010'1011U);
        for (; lanes != 0; lanes &= lanes - 1) {
            const auto col = static_cast<std::size_t>(std::countr_zero(lanes));
            const Node node = tile_.node(place_at(static_cast<int>(col), row));
            for (unsigned moves = filter_->touched_headings(node) & within; moves != 0; moves &= moves - 1) {
                const int heading = std::countr_zero(moves);
                Ticks& cost = costs[static_cast<std::size_t>(heading)][col];
                if (cost != barred)
                    cost = std::min(barred, filter_->cost(graph_.nodes.neighbor(node, heading), node, cost));
            }
        }
    }

    HWY_NOINLINE void add_links(int row, Row& costs) const {
        tile_.for_each_link(graph_.topology.links_in, 1U << row, [&](Place place, const Link& link) {
            const Position reach = reach_of(graph_.nodes, link);
            const auto heading =
                static_cast<std::size_t>(std::ranges::find(headings, reach) - headings.begin());
            if (heading == headings.size() || !tile_.contains(offset_of(place) + reach)) return;
            Ticks& cost = costs[heading][place % tile_side];
            cost = std::min(cost, filter_ != nullptr ? filter_->cost(link, Direction::toward) : link.cost);
        });
    }

    const CompiledGraph& graph_;
    const MoveFilter* const filter_;
    const Tile tile_;
    const Metric& metric_;
    const bool is_by_class_;
    const Vectors inner_moves_;  // The bits of the headings that stay within the tile's columns.
    mutable std::array<std::optional<ShareRounder>, 4> rounders_;  // By axis. Most graphs need none.
};

/// The three headings toward the row above (side -1) or below (1), by column: left, straight and right.
template <int side>
inline constexpr std::array<std::size_t, 3> headings_to_row =
    side < 0 ? std::array<std::size_t, 3>{5, 3, 7} : std::array<std::size_t, 3>{6, 2, 4};

/// Has passes go down and up by turns, each over the rows beside a changed one, until none is left.
/// `rows.relax<side>(row, is_fresh)` takes from the row on that side, if any, and says whether it changed.
template <class Rows>
HWY_INLINE unsigned settle(Rows& rows, const Tile& tile, FreshRows fresh) {
    unsigned changed = fresh.bits;
    std::array<unsigned, 2> pending{};  // The rows that have yet to take from above, and from below.
    const auto pass = [&]<int side>(unsigned allowed) HWY_ATTR {
        unsigned& own = pending[side < 0 ? 0 : 1];
        for (unsigned due = 0; (due = (own | fresh.bits) & allowed) != 0;) {
            const int row = side < 0 ? std::countr_zero(due) : 31 - std::countl_zero(due);
            const unsigned bit = 1U << row;
            const bool is_fresh = (fresh.bits & bit) != 0;
            own &= ~bit;
            fresh.bits &= ~bit;
            if (!rows.template relax<side>(row, is_fresh)) continue;
            changed |= bit;
            pending[0] |= bit << 1U;
            pending[1] |= bit >> 1U;
        }
    };
    const unsigned all = tile.all_rows();
    unsigned downward = all & ~((1U << fresh.first) - 1);
    while (((pending[0] | pending[1] | fresh.bits) & all) != 0) {
        pass.template operator()<-1>(std::exchange(downward, all));
        pass.template operator()<1>(all);
    }
    return changed;
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
