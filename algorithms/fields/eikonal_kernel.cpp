// Settles one tile of a continuous field by raster scans (Weber and others, "Parallel algorithms for
// approximation of distance maps on parametric surfaces", 2008).
//
// A face takes the cheapest way from the line before it: from the neighbour straight behind, from a diagonal
// one, or from any point between the two. So a whole line is one vector operation, and scans down, up, right
// and left cover all directions. A way between two neighbours pays the dearer of their steps' prices, and so
// cannot slip through a thin barrier.
//
// Highway compiles this file once for each instruction set. All give the same bits.
#include "fields/tile_kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "fields/eikonal_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "tiles/step_pricer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

class EikonalTile {
public:
    EikonalTile(const SweepContext<Ticks>& context, std::size_t corner, int rows)
        : context_(context),
          graph_(context.job.graph),
          stride_(static_cast<std::ptrdiff_t>(graph_.nodes.stride)),
          corner_(corner),
          rows_(rows),
          columns_(std::min(side, static_cast<int>(graph_.nodes.columns -
                                                   (corner - graph_.nodes.first) % graph_.nodes.stride))),
          slacks_(context.slacks + corner) {}

    HWY_INLINE bool relax(Offers<Ticks>& offers) {
        load_costs();
        load_ground();
        load_lengths();
        for (unsigned& lines : due_) lines = all_lines;
        while (((due_[0] | due_[1] | due_[2] | due_[3]) & all_lines) != 0) {
            scan<false, -1>();
            scan<false, 1>();
            scan<true, -1>();
            scan<true, 1>();
        }
        return write_back(offers);
    }

private:
    using D = hn::CappedTag<double, 8>;
    using V = hn::Vec<D>;
    static constexpr D d{};
    static constexpr int side = tile_rows;
    static constexpr unsigned all_lines = (1U << side) - 1;
    /// No cost, or no move. It is finite, and so is its square, so that no NaN arises.
    static constexpr double beyond = 1e100;
    /// A gain of less than this share of a step is not passed on.
    static constexpr double tolerance = 1e-5;

    /// A value for each face of the tile and of the ring around it.
    template <class Value>
    struct Ring {
        HWY_INLINE Value& at(int line, int lane) { return *((lines.data() + 1 + line)->data() + 1 + lane); }
        std::array<std::array<Value, side + 2>, side + 2> lines;
    };
    using ByRow = std::array<double, side + 1>;  // From the row above the tile.
    /// The tile by rows, or by columns.
    struct View {
        Ring<double> costs;  // In ticks, beyond the tile's least.
        Ring<double> prices;
        Ring<Ticks> moves;
    };

    [[nodiscard]] HWY_INLINE Ticks& slack_at(int row, int col) const { return slacks_[row * stride_ + col]; }

    HWY_INLINE void load_costs() {
        for (int row = -1; row <= rows_; ++row) {
            for (int col = -1; col <= columns_; ++col) best_ = std::max(best_, slack_at(row, col));
        }
        for (int row = -1; row <= side; ++row) {
            for (int col = -1; col <= side; ++col) {
                const Ticks slack = row <= rows_ && col <= columns_ ? slack_at(row, col) : 0;
                views_[0].costs.at(row, col) = views_[1].costs.at(col, row) =
                    slack == 0 ? beyond : static_cast<double>(best_ - slack);
            }
        }
    }

    HWY_INLINE void load_ground() {
        const bool has_diagonals = graph_.summary.features.has(Feature::diagonals);
        for (int row = -1; row <= side; ++row) {
            const std::size_t first = corner_ + static_cast<std::size_t>(std::min(row, rows_) * stride_);
            copy_step_prices<side + 2>(graph_, first - 1, &views_[0].prices.at(row, -1));
            for (int col = -1; col <= side; ++col)
                views_[1].prices.at(col, row) = views_[0].prices.at(row, col);
            if (row < 0 || row == side) continue;
            for (int col = 0; col < side; ++col) {
                const Node node{static_cast<std::uint32_t>(first) + static_cast<std::uint32_t>(col)};
                unsigned moves = 0;
                if (row < rows_ && col < columns_)
                    moves =
                        has_diagonals ? graph_.topology.stencil_moves(node) : continuous_moves(graph_, node);
                views_[0].moves.at(row, col) = views_[1].moves.at(col, row) = moves;
            }
        }
    }

    HWY_INLINE void load_lengths() {
        const Metric& metric = graph_.metric;
        const std::size_t top = (corner_ - graph_.nodes.first) / graph_.nodes.stride;
        for (std::size_t line = 0; line <= side; ++line) {
            const auto& lengths =
                metric.has_uneven_rows
                    ? metric.row_lengths[std::min(top + line, metric.row_lengths.size() - 1)]
                    : metric.lengths;
            along_[line] = lengths[0] * per_unit_;
            down_[line] = lengths[1] * per_unit_;
            diagonal_[line] =
                (metric.has_uneven_rows ? lengths[2]
                                        : square_root(lengths[0] * lengths[0] + lengths[1] * lengths[1])) *
                per_unit_;
        }
    }

    /// Each due line takes from the one at its `behind` side.
    template <bool by_columns, int behind>
    HWY_INLINE void scan() {
        unsigned& due = due_[(by_columns ? 2 : 0) + (behind < 0 ? 0 : 1)];
        while ((due &= all_lines) != 0) {
            const int line = behind < 0 ? std::countr_zero(due) : 31 - std::countl_zero(due);
            due &= ~(1U << line);
            unsigned gained = 0;
            for (int lane = 0; lane < side; lane += static_cast<int>(hn::Lanes(d)))
                gained |= take<by_columns, behind>(line, lane) << lane;
            if (gained != 0) note_gains(by_columns, line, gained);
        }
    }

    template <bool by_columns>
    static constexpr Ticks bit_of(int behind, int aside) {
        return Ticks{1} << (std::ranges::find(
                                headings, by_columns ? Position{behind, aside} : Position{aside, behind}) -
                            headings.begin());
    }

    /// Returns a bit for each lane that has gained.
    template <bool by_columns, int behind>
    HWY_INLINE unsigned take(int line, int lane) {
        View& view = views_[by_columns ? 1 : 0];
        const hn::RebindToSigned<D> whole;
        // Of the faces' own row (0), or of the one above (-1).
        const auto of_row = [&](const ByRow& lengths, int shift) HWY_ATTR {
            return by_columns ? hn::LoadU(d, lengths.data() + 1 + lane + shift)
                              : hn::Set(d, *(lengths.data() + 1 + line + shift));
        };
        constexpr int between_rows = behind < 0 ? -1 : 0;
        const V ahead = by_columns ? of_row(along_, 0) : of_row(down_, between_rows);
        const V left_diagonal = of_row(diagonal_, by_columns ? -1 : between_rows);
        const V right_diagonal = of_row(diagonal_, by_columns ? 0 : between_rows);
        const auto moves = hn::LoadU(whole, &view.moves.at(line, lane));
        const V own_share = hn::LoadU(d, &view.prices.at(line, lane)) * hn::Set(d, own_weight_);
        const auto price = [&]<int shift>() HWY_ATTR {
            constexpr Ticks bit = bit_of<by_columns>(behind, shift);
            const V other = hn::LoadU(d, &view.prices.at(line + behind, lane + shift));
            return hn::IfThenElse(hn::RebindMask(d, hn::TestBit(moves, hn::Set(whole, bit))),
                                  own_share + other * hn::Set(d, 1 - own_weight_), hn::Set(d, beyond));
        };
        const V straight = hn::LoadU(d, &view.costs.at(line + behind, lane));
        const V left = hn::LoadU(d, &view.costs.at(line + behind, lane - 1));
        const V right = hn::LoadU(d, &view.costs.at(line + behind, lane + 1));
        const V straight_price = price.template operator()<0>();
        const V left_price = price.template operator()<-1>();
        const V right_price = price.template operator()<1>();
        const V by_left = left + left_price * left_diagonal;
        const V by_right = right + right_price * right_diagonal;
        const auto is_left = hn::Lt(by_left, by_right);
        const V corner_price = hn::IfThenElse(is_left, left_price, right_price);
        const V diagonal = hn::IfThenElse(is_left, left_diagonal, right_diagonal);
        const V aside =
            by_columns ? hn::IfThenElse(is_left, of_row(down_, -1), of_row(down_, 0)) : of_row(along_, 0);

        // Costs fall toward the corner at some rate, and the rest of the price is spent going ahead.
        const V dearer = hn::Max(straight_price, corner_price);
        const V fall = hn::Max(straight - hn::IfThenElse(is_left, left, right), hn::Zero(d)) / aside;
        const V rate = hn::Min(fall, dearer * hn::Min(aside / diagonal, hn::Set(d, 1)));
        const V between = straight + ahead * hn::Sqrt(dearer * dearer - rate * rate);
        const V best =
            hn::Min(hn::Min(between, straight + straight_price * ahead), hn::Min(by_left, by_right));

        const V before = hn::LoadU(d, &view.costs.at(line, lane));
        const auto gains =
            hn::Lt(best + hn::Min(straight_price, corner_price) * ahead * hn::Set(d, tolerance), before);
        hn::StoreU(hn::IfThenElse(gains, best, before), d, &view.costs.at(line, lane));
        std::array<std::uint8_t, 8> bits{};
        hn::StoreMaskBits(d, gains, bits.data());
        return bits[0];
    }

    HWY_INLINE void note_gains(bool by_columns, int line, unsigned lanes) {
        const std::size_t own = by_columns ? 1 : 0;
        due_[2 * own] |= 2U << line;
        due_[2 * own + 1] |= 1U << line >> 1U;
        due_[2 - 2 * own] |= lanes << 1U;
        due_[3 - 2 * own] |= lanes >> 1U;
        for (; lanes != 0; lanes &= lanes - 1) {
            const int lane = std::countr_zero(lanes);
            views_[1 - own].costs.at(lane, line) = views_[own].costs.at(line, lane);
            gained_[static_cast<std::size_t>(by_columns ? lane : line)] |= 1U << (by_columns ? line : lane);
        }
    }

    HWY_INLINE bool write_back(Offers<Ticks>& offers) {
        bool fits = true;
        for (int row = 0; row < rows_; ++row) {
            for (unsigned lanes = gained_[static_cast<std::size_t>(row)]; lanes != 0; lanes &= lanes - 1) {
                const int col = std::countr_zero(lanes);
                const Ticks slack =
                    best_ - static_cast<Ticks>(std::rint(std::min(views_[0].costs.at(row, col), 0x1p62)));
                fits &= slack > context_.overflow_margin || context_.job.top_is_budget;
                if (slack <= slack_at(row, col)) continue;
                slack_at(row, col) = slack;
                if (row == 0 || row == side - 1 || col == 0 || col == side - 1)
                    wake_neighbors(row, col, offers);
            }
        }
        return fits;
    }

    /// Only a face that costs more than this one can gain from it.
    HWY_INLINE void wake_neighbors(int row, int col, Offers<Ticks>& offers) {
        const auto tile_of = [](int index) -> std::size_t { return index < 0 ? 0 : index < side ? 1 : 2; };
        const Ticks slack = slack_at(row, col);
        for (auto moves = static_cast<unsigned>(views_[0].moves.at(row, col)); moves != 0;
             moves &= moves - 1) {
            const Position to =
                Position{col, row} + headings[static_cast<std::size_t>(std::countr_zero(moves))];
            if ((tile_of(to.row) == 1 && tile_of(to.col) == 1) || slack_at(to.row, to.col) >= slack) continue;
            Ticks& offer = offers[tile_of(to.row)][tile_of(to.col)];
            offer = std::max(offer, slack);
        }
    }

    // Scratch that is written before it is read.
    std::array<View, 2> views_;
    ByRow along_;  // Lengths in ticks at price 1: along a row, and to the next.
    ByRow down_;
    ByRow diagonal_;

    const SweepContext<Ticks>& context_;
    const CompiledGraph& graph_;
    std::ptrdiff_t stride_;
    std::size_t corner_;
    int rows_;
    int columns_;
    Ticks* slacks_;
    double per_unit_ = graph_.metric.scale.per_unit() * context_.job.to_field.factor();
    /// How much a face's own price counts in the step that gives it its cost.
    double own_weight_ = graph_.metric.charges_leaving               ? 0.5
                         : context_.job.direction == Direction::from ? 1
                                                                     : 0;
    Ticks best_ = 0;
    std::array<unsigned, 4> due_{};        // For the scans down, up, right and left: a bit for each line.
    std::array<unsigned, side> gained_{};  // By row, a bit for each column.
};

bool relax_eikonal(const SweepContext<Ticks>& context, std::size_t corner, int rows, Offers<Ticks>& offers) {
    return EikonalTile{context, corner, rows}.relax(offers);
}

void choose_eikonal(TileKernel<Ticks>* kernel) {
    *kernel = {tile_rows, &relax_eikonal};
}

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace wayfield::detail {

HWY_EXPORT(choose_eikonal);

TileKernel<Ticks> choose_eikonal_kernel() {
    TileKernel<Ticks> kernel;
    HWY_DYNAMIC_DISPATCH(choose_eikonal)(&kernel);
    return kernel;
}

}  // namespace wayfield::detail
#endif
