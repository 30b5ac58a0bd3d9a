// Breadth-first search on a bitboard. Each row of the block is a word, and each level grows the reached faces
// by one step, with no branch. Faces on the rim join at the level that the slacks outside give them. A face's
// level is kept as a Gray code, in eight more boards, of which each level changes only one.
//
// Highway compiles this file once for each instruction set.
#include "fields/block_flood.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fields/block_flood.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR

template <bool is_hex>
class Flood {
public:
    explicit Flood(const FloodJob& job)
        : job_(job),
          stride_(job.graph.nodes.stride),
          slacks_(job.slacks + job.block.corner.index()),
          cells_(job.graph.topology.cells.data() + job.block.corner.index()) {}

    HWY_INLINE bool run(std::array<RimLine, 4>& offers) {
        read_open_faces();
        for_each_side([&](auto side) { read_side<side>(); });
        if (!schedule_entries()) return false;
        const int levels = spread();
        if (levels == 0) return false;
        write_slacks(levels);
        for_each_side([&](auto side) { offer_side<side>(offers[side]); });
        return true;
    }

private:
    using D = hn::ScalableTag<std::uint64_t>;
    using V = hn::Vec<D>;
    static constexpr D d{};
    static constexpr std::size_t side_length = block_side;
    static constexpr std::size_t lanes = hn::MaxLanes(d);
    static constexpr std::size_t vectors = side_length / lanes;
    static constexpr int level_bits = 8;
    static constexpr int levels_between_checks = 4;
    static constexpr int most_levels = (1 << level_bits) - levels_between_checks;
    static constexpr int never = most_levels + 1;  // The level of a face that is not entered.

    /// A lane holds a run of rows, one in each vector, so that the rows beside a vector's are another vector.
    using Board = std::array<std::uint64_t, side_length>;
    static constexpr std::size_t place_of(std::size_t row) { return row % vectors * lanes + row / vectors; }

    using Line = std::array<std::int32_t, side_length>;

    template <class Work>
    static HWY_INLINE void for_each_side(const Work& work) {
        work(std::integral_constant<std::size_t, 0>{});
        work(std::integral_constant<std::size_t, 1>{});
        work(std::integral_constant<std::size_t, 2>{});
        work(std::integral_constant<std::size_t, 3>{});
    }

    static constexpr unsigned bit_of(Position step) {
        return 1U << (std::ranges::find(headings, step) - headings.begin());
    }
    /// The bit of the move that leaves by a side, and goes `along` it by -1, 0 or 1.
    static constexpr std::int32_t exit_bit(std::size_t side, int along) {
        const Position out = block_sides[side];
        if (!is_hex && along != 0) return 0;
        return static_cast<std::int32_t>(
            bit_of(out.col == 0 ? Position{along, out.row} : Position{out.col, along}));
    }

    /// From the corner to a face on a side, or with a `depth` of 1 to the one outside it.
    template <std::size_t side>
    [[nodiscard]] HWY_INLINE std::ptrdiff_t offset(std::size_t index, int depth) const {
        constexpr Position out = block_sides[side];
        const std::ptrdiff_t across = out.col + out.row < 0 ? -depth : block_side - 1 + depth;
        const auto along = static_cast<std::ptrdiff_t>(index) - depth;
        return out.col == 0 ? across * stride_ + along : along * stride_ + across;
    }

    template <std::size_t side>
    HWY_INLINE void read_side() {
        RimLine& outside = outside_[side];
        if ((side == 2 && !job_.block.has_left) || (side == 3 && !job_.block.has_right)) {
            outside = {slacks_[offset<side>(0, 1)]};
            outside.back() = slacks_[offset<side>(side_length + 1, 1)];
        } else {
            for (std::size_t i = 0; i < outside.size(); ++i) outside[i] = slacks_[offset<side>(i, 1)];
        }
        for (std::size_t i = 0; i < side_length; ++i) moves_[side][i] = cells_[offset<side>(i, 0)];
        constexpr std::array exits{exit_bit(side, -1), exit_bit(side, 0), exit_bit(side, 1)};
        for (std::size_t i = 0; i < side_length; ++i) {
            const auto by = [&](std::size_t exit) {
                return outside[i + exit] & -static_cast<std::int32_t>((moves_[side][i] & exits[exit]) != 0);
            };
            entries_[side][i] = std::max(std::max(by(0), by(1)), by(2));
        }
    }

    /// Notes at which level each face of the rim is entered from outside.
    HWY_INLINE bool schedule_entries() {
        std::int32_t best = 0;
        for (const Line& line : entries_) {
            for (const std::int32_t slack : line) best = std::max(best, slack);
        }
        const std::int32_t step = job_.step;
        if (best - job_.floor <= Ticks{most_levels + 1} * step) return false;
        first_slack_ = best - step;

        const std::int32_t half_step = step / 2;
        const float per_step = 1 / static_cast<float>(step);
        std::int32_t misfits = 0;
        std::int32_t last_entry = 0;
        for (Line& line : entries_) {
            for (std::int32_t& entry : line) {
                const std::int32_t is_entry = -static_cast<std::int32_t>(entry != 0);
                const std::int32_t lag = (best - entry) & is_entry;
                // Rounding is harmless, since the level is checked.
                const auto near = static_cast<std::int32_t>(static_cast<float>(lag + half_step) * per_step);
                const std::int32_t level = std::min(near, most_levels - 1);
                misfits |= lag - level * step;
                last_entry = std::max(last_entry, level);
                entry = level | (~is_entry & never);
            }
        }
        if (misfits != 0) return false;

        last_entry_ = last_entry;
        // One more, which stays empty, serves all later levels.
        std::fill_n(joiners_.begin(), last_entry + 2, Joiners{});
        joiners_[never] = {};
        for (std::size_t i = 0; i < side_length; ++i) {
            const auto joiners = [&](std::size_t side) -> Joiners& {
                return joiners_[static_cast<std::size_t>(entries_[side][i])];
            };
            joiners(0).top |= std::uint64_t{1} << i;
            joiners(1).bottom |= std::uint64_t{1} << i;
            joiners(2).ends[i / vectors] |= std::uint64_t{2} << (2 * (i % vectors));
            joiners(3).ends[i / vectors] |= std::uint64_t{1} << (2 * (i % vectors));
        }
        return true;
    }

    HWY_INLINE void read_open_faces() {
        const hn::ScalableTag<Cell> cells;
        constexpr std::size_t width = hn::MaxLanes(cells);
        for (std::size_t row = 0; row < side_length; ++row) {
            std::array<std::uint8_t, 2 * sizeof(std::uint64_t)> bits;
            for (std::size_t col = 0; col < side_length; col += width) {
                const auto loaded =
                    hn::LoadU(cells, cells_ + static_cast<std::ptrdiff_t>(row) * stride_ + col);
                // A face with no move is as good as blocked.
                hn::StoreMaskBits(cells, hn::Not(hn::Eq(hn::ShiftLeft<8>(loaded), hn::Zero(cells))),
                                  bits.data() + col / 8);
            }
            std::memcpy(&open_[place_of(row)], bits.data(), sizeof(std::uint64_t));
        }
    }

    /// The faces of a row whose neighbour in the next row, above or below, lies one column along.
    [[nodiscard]] HWY_INLINE std::uint64_t slanted(int row, Position step) const {
        const Position at = job_.graph.nodes.position(job_.block.corner);
        const auto if_offered = [&](int col, std::uint64_t faces) {
            return (job_.graph.topology.offered_headings(at + Position{col, row}) & bit_of(step)) != 0 ? faces
                                                                                                       : 0;
        };
        return if_offered(0, 0x5555555555555555) | if_offered(1, 0xAAAAAAAAAAAAAAAA);
    }

    /// Lane i gets lane i + by, or 0.
    template <int by>
    static HWY_INLINE V from_lane(V rows) {
        const hn::RebindToSigned<D> numbers;
        const auto wanted = hn::Iota(numbers, by);
        const auto wrapped = hn::And(wanted, hn::Set(numbers, lanes - 1));
        return hn::IfThenElseZero(hn::RebindMask(d, hn::Eq(wanted, wrapped)),
                                  hn::TableLookupLanes(rows, hn::IndicesFromVec(d, wrapped)));
    }

    /// A little at each level, so that the search need not wait. Squares take twice as many levels as rows.
    HWY_INLINE void prefetch(int level) const {
        const int row = is_hex ? level : level / 2;
        if (row >= block_side) return;
        const std::ptrdiff_t first = row * stride_;
        if (is_hex || level % 2 == 0) {
            for (int col = 0; col < block_side; col += 16) __builtin_prefetch(slacks_ + first + col, 1, 2);
            if (!is_hex) return;
        }
        const std::ptrdiff_t next = first + job_.next.corner.index() - job_.block.corner.index();
        for (const int col : {0, 32, 63}) __builtin_prefetch(cells_ + next + col, 0, 2);
        if (job_.next.has_left) __builtin_prefetch(slacks_ + next - 1, 0, 2);
        if (job_.next.has_right) __builtin_prefetch(slacks_ + next + block_side, 0, 2);
    }

    /// The number of levels, or 0 if there are too many.
    HWY_INLINE int spread() {
        // By the parity of the row that is entered: the faces above and below it that step right, and left.
        std::array<std::array<std::uint64_t, 4>, 2> slants{};
        for (int row = 0; is_hex && row < 2; ++row) {
            slants[static_cast<std::size_t>(row)] = {slanted(row + 1, {1, 1}), slanted(row + 1, {1, -1}),
                                                     slanted(row + 1, {-1, 1}), slanted(row + 1, {-1, -1})};
        }
        const V row_ends = hn::Set(d, std::uint64_t{1} << 63U | 1U);
        const V first_lane = hn::VecFromMask(d, hn::FirstN(d, 1));
        const V last_lane = hn::Not(hn::VecFromMask(d, hn::FirstN(d, lanes - 1)));
        std::array<V, vectors> reached;
        reached.fill(hn::Zero(d));
        codes_ = {};

        for (int level = 0; level < most_levels; ++level) {
            prefetch(level);
            const Joiners& joiners = joiners_[static_cast<std::size_t>(std::min(level, last_entry_ + 1))];
            Board& code =
                codes_[static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(level + 1)))];
            V ends = hn::RotateRight<1>(hn::LoadU(d, joiners.ends.data()));
            V above = from_lane<-1>(reached.back());
            const V last_below = from_lane<1>(reached.front());
            HWY_UNROLL(8)
            for (std::size_t i = 0; i < vectors; ++i) {
                const V here = reached[i];
                const V below = i + 1 < vectors ? reached[i + 1] : last_below;
                const auto sliding = [&](std::size_t first) {
                    if constexpr (!is_hex) return here;
                    return hn::OrAnd(hn::OrAnd(here, above, hn::Set(d, slants[i % 2][first])), below,
                                     hn::Set(d, slants[i % 2][first + 1]));
                };
                V grown = hn::Or3(hn::Or3(above, here, below), hn::Add(sliding(0), sliding(0)),
                                  hn::ShiftRight<1>(sliding(2)));
                grown = hn::OrAnd(grown, ends, row_ends);
                if (i == 0) grown = hn::OrAnd(grown, hn::Set(d, joiners.top), first_lane);
                if (i + 1 == vectors) grown = hn::OrAnd(grown, hn::Set(d, joiners.bottom), last_lane);
                reached[i] = hn::And(grown, hn::Load(d, &open_[i * lanes]));
                hn::Store(hn::Xor(reached[i], hn::Load(d, &code[i * lanes])), d, &code[i * lanes]);
                ends = hn::RotateRight<2>(ends);
                above = here;
            }
            if ((level + 1) % levels_between_checks != 0 || level < last_entry_) continue;
            if (has_stopped(reached)) return level + 1;
        }
        return 0;
    }

    /// Whether no face has been reached since the last call.
    HWY_INLINE bool has_stopped(const std::array<V, vectors>& reached) {
        V fresh = hn::Zero(d);
        HWY_UNROLL(8)
        for (std::size_t i = 0; i < vectors; ++i) {
            fresh = hn::Or(fresh, hn::Xor(reached[i], hn::Load(d, &checked_[i * lanes])));
            hn::Store(reached[i], d, &checked_[i * lanes]);
        }
        return hn::AllTrue(d, hn::Eq(fresh, hn::Zero(d)));
    }

    HWY_INLINE void write_slacks(int levels) {
        // Each face then has its level XOR `levels` in binary, or 0 if it is unreached.
        for (std::size_t bit = level_bits - 1; bit > 0; --bit) {
            for (std::size_t i = 0; i < side_length; ++i) codes_[bit - 1][i] ^= codes_[bit][i];
        }
        const hn::ScalableTag<std::uint8_t> bytes;
        const hn::ScalableTag<std::int32_t> wide;
        const hn::Rebind<std::uint8_t, decltype(wide)> quarter;
        HWY_ALIGN_MAX std::array<std::array<std::uint8_t, side_length>, side_length> numbers;
        for (std::size_t row = 0; row < side_length; ++row) {
            for (std::size_t col = 0; col < side_length; col += hn::Lanes(bytes)) {
                auto number = hn::Zero(bytes);
                HWY_UNROLL(8)
                for (std::size_t bit = 0; bit < level_bits; ++bit) {
                    const std::uint64_t faces = codes_[bit][place_of(row)] >> col;
                    const auto has_bit =
                        hn::LoadMaskBits(bytes, reinterpret_cast<const std::uint8_t*>(&faces));
                    const auto weight = hn::Set(bytes, static_cast<std::uint8_t>(1U << bit));
                    number = hn::IfThenElse(has_bit, hn::Add(number, weight), number);
                }
                hn::Store(number, bytes, &numbers[row][col]);
            }
        }
        const auto first = hn::Set(wide, first_slack_);
        const auto step = hn::Set(wide, job_.step);
        for (std::size_t row = 0; row < side_length; ++row) {
            for (std::size_t col = 0; col < side_length; col += hn::Lanes(wide)) {
                const auto number = hn::PromoteTo(wide, hn::LoadU(quarter, &numbers[row][col]));
                const auto slack = hn::Sub(first, hn::Mul(hn::Xor(number, hn::Set(wide, levels)), step));
                hn::StoreU(hn::IfThenZeroElse(hn::Eq(number, hn::Zero(wide)), slack), wide,
                           slacks_ + static_cast<std::ptrdiff_t>(row) * stride_ + col);
            }
        }
    }

    template <std::size_t side>
    HWY_INLINE void offer_side(RimLine& offers) const {
        Line inside;
        for (std::size_t i = 0; i < side_length; ++i) inside[i] = slacks_[offset<side>(i, 0)] - job_.step;
        offers = {};
        constexpr std::array exits{exit_bit(side, -1), exit_bit(side, 0), exit_bit(side, 1)};
        for (std::size_t exit = is_hex ? 0 : 1; exit < (is_hex ? 3 : 2); ++exit) {
            for (std::size_t i = 0; i < side_length; ++i) {
                const std::int32_t offer =
                    inside[i] & -static_cast<std::int32_t>((moves_[side][i] & exits[exit]) != 0);
                offers[i + exit] = std::max(offers[i + exit], offer > outside_[side][i + exit] ? offer : 0);
            }
        }
    }

    /// The faces of the rim that join at one level. `ends` has two bits for each row of a lane, which are
    /// rotated onto the row's two ends.
    struct Joiners {
        std::array<std::uint64_t, lanes> ends;
        std::uint64_t top;
        std::uint64_t bottom;
    };

    // Scratch that is written before it is read.
    HWY_ALIGN_MAX Board open_;
    HWY_ALIGN_MAX std::array<Board, level_bits> codes_;
    std::array<Joiners, never + 1> joiners_;
    std::array<RimLine, 4> outside_;
    std::array<Line, 4> moves_;
    std::array<Line, 4> entries_;  // The greatest slack beside each face of the rim, and then its level.

    HWY_ALIGN_MAX Board checked_{};
    const FloodJob& job_;
    std::ptrdiff_t stride_;
    std::int32_t* slacks_;
    const Cell* cells_;
    std::int32_t first_slack_ = 0;  // At level 0.
    int last_entry_ = 0;
};

template <bool is_hex>
bool flood_block(const FloodJob& job, std::array<RimLine, 4>& offers) {
    return Flood<is_hex>{job}.run(offers);
}

BlockFlood flood_for(bool is_hex) {
    return is_hex ? &flood_block<true> : &flood_block<false>;
}

#else

BlockFlood flood_for(bool /*is_hex*/) {
    return nullptr;
}

#endif

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield::detail {

HWY_EXPORT(flood_for);

BlockFlood choose_block_flood(const CompiledGraph& graph) {
    return HWY_DYNAMIC_DISPATCH(flood_for)(tiling_of(graph.map.grid().kind) == Tiling::hex);
}

}  // namespace wayfield::detail
#endif
