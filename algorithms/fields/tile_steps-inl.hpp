// What the steps in and around a field's tile cost beyond their faces' shares: their climbs, and all of a
// scaled step. Highway includes this file once for each instruction set.
#if defined(WAYFIELD_TILE_STEPS) == defined(HWY_TARGET_TOGGLE)
#ifdef WAYFIELD_TILE_STEPS
#undef WAYFIELD_TILE_STEPS
#else
#define WAYFIELD_TILE_STEPS
#endif

#include "fields/tile_kernel.hpp"
#include "tiles/step_pricer-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace wayfield::detail::HWY_NAMESPACE {

/// The rows of the tile and of the ring around it lie end to end, so that all steps along an axis are one
/// run.
template <class Slack, int columns>
class TileSteps {
public:
    HWY_NOINLINE void load(const FieldJob& job, std::size_t corner, int rows, std::size_t heading_count) {
        const CompiledGraph& graph = job.graph;
        const auto lines = static_cast<std::size_t>(rows) + 2;
        const Ground ground{graph, corner - graph.nodes.stride - 1, lines};
        const ShareRounder rounder{graph, 0, job.to_field};
        const bool has_one_length = !graph.metric.has_uneven_rows;
        for (std::size_t heading = 0; heading < heading_count; heading += 2) {
            const auto offset = static_cast<std::size_t>(headings[heading].row * std::ptrdiff_t{width} +
                                                         headings[heading].col);
            const std::size_t first = heading == 0 ? width : 0;
            const std::size_t end = (lines - 1) * width;
            std::array<double, Ground::room> runs;
            if (!has_one_length) spread_runs(graph, corner, heading / 2, lines, runs);
            // Slack flows against the traveller in a field toward its sources.
            const bool is_forward = job.direction == Direction::from;
            Ticks* const into_near = wide_losses(heading) + first;
            Ticks* const into_far = wide_losses(heading + 1) + first + offset;
            for (std::size_t done = first; done < end; done += Steps::most) {
                const std::size_t skipped = done - first;
                price_steps(graph, rounder,
                            {std::min(Steps::most, end - done), &ground.prices[done], &ground.heights[done],
                             static_cast<std::ptrdiff_t>(offset), has_one_length ? nullptr : &runs[done],
                             graph.metric.lengths[heading / 2], (is_forward ? into_far : into_near) + skipped,
                             (is_forward ? into_near : into_far) + skipped});
            }
            if constexpr (is_narrow) {
                narrow(into_near, end - first, &losses_[heading][first]);
                narrow(into_far, end - first, &losses_[heading + 1][first + offset]);
            }
        }
    }

    /// The losses into this face and those after it, from their neighbours along the heading.
    [[nodiscard]] HWY_INLINE const Slack* into(int heading, int row, int col) const {
        return losses_[static_cast<std::size_t>(heading)].data() + (row + 1) * int{width} + col + 1;
    }

private:
    static constexpr std::size_t width = columns + 2;
    static constexpr bool is_narrow = sizeof(Slack) < sizeof(Ticks);
    using Ground = StepGround<width, tile_rows + 2>;

    HWY_INLINE Ticks* wide_losses(std::size_t heading) {
        if constexpr (is_narrow) {
            return scratch_[heading % 2].data();
        } else {
            return losses_[heading].data();
        }
    }

    static HWY_INLINE void spread_runs(const CompiledGraph& graph, std::size_t corner, std::size_t axis,
                                       std::size_t lines, std::array<double, Ground::room>& runs) {
        const std::size_t top = (corner - graph.nodes.first) / graph.nodes.stride;
        for (std::size_t line = 0; line < lines; ++line)
            std::fill_n(&runs[line * width], width, graph.metric.row_lengths[top + line][axis]);
        std::fill_n(&runs[lines * width], Steps::grain, 1);
    }

    static HWY_INLINE void narrow(const Ticks* costs, std::size_t count, Slack* losses) {
        std::transform(costs, costs + count, losses, [](Ticks cost) {
            return static_cast<Slack>(std::clamp<Ticks>(cost, 0, max_top<Slack>));
        });
    }

    std::array<std::array<Slack, Ground::room>, headings.size()> losses_;  // By heading.
    std::array<std::array<Ticks, is_narrow ? Ground::room : 0>, 2> scratch_;
};

}  // namespace wayfield::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
