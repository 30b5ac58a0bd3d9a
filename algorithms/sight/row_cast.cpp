// Shadowcasting by whole rows, above the viewer and then below. A beam that enters a row is cut into one for
// each run of clear squares, whose ends then trim it. In half squares from the viewer's centre, the square at
// column c and depth d spans 2c - 1 to 2c + 1, and 2d - 1 to 2d + 1.
//
// It is exact. A slope is one rounded quotient of whole numbers, which are so small on any map that equal
// fractions give equal doubles, and unequal ones unequal doubles.

#include "sight/row_cast.hpp"

namespace wayfield::detail {
namespace {

/// A place in a row is whole, or over 2^-26 from that. Its rounding is less than this.
constexpr double column_slack = 0x1p-27;

std::int64_t column_at_most(double place) {
    const double nudged = place + column_slack;
    const auto whole = static_cast<std::int64_t>(nudged);
    return whole - static_cast<std::int64_t>(nudged < static_cast<double>(whole));
}

std::int64_t column_at_least(double place) {
    return -column_at_most(-place);
}

double slope_of(std::int64_t across, std::int64_t down) {
    return static_cast<double>(across) / static_cast<double>(down);
}

}  // namespace

void RowCast::measure_to(std::int64_t depth) {
    while (std::ssize(half_widths_) <= depth) {
        const int row = static_cast<int>(half_widths_.size());
        int width = static_cast<int>(row == 0 ? std::min<double>(outlook_.radius, outlook_.ground.columns)
                                              : static_cast<double>(half_widths_.back()));
        while (width >= 0 && outlook_.distance_to(outlook_.viewer + Position{width, row}) > outlook_.radius)
            --width;
        half_widths_.push_back(width);
    }
}

template <bool only_opaque>
[[gnu::always_inline]] inline void RowCast::see(std::int64_t depth, Run run) {
    const std::int64_t half_width = half_widths_[static_cast<std::size_t>(depth)];
    const std::int64_t first = std::max(run.first, std::max(columns_.first, -half_width));
    const std::int64_t last = std::min(run.last, std::min(columns_.last, half_width));
    if (first > last) return;
    for_each_word(slot(depth, first), slot(depth, last), [&](std::size_t word, std::uint64_t bits) {
        if (only_opaque) bits &= occluders_.opaque().word(word);
        if (bits != 0) seen_.add_word(word, bits);
    });
}

[[gnu::always_inline]] inline void RowCast::see_centres(const Beam& beam, Run within) {
    const auto depth = static_cast<double>(beam.depth);
    see<false>(beam.depth, {std::max(within.first, column_at_least(beam.low * depth)),
                            std::min(within.last, column_at_most(beam.high * depth))});
}

/// The beam's corners on the far side of the row show the opaque squares that have them.
inline void RowCast::leave_row(Beam beam, Run clear) {
    const std::int64_t far = 2 * beam.depth + 1;
    beam.low = std::max(beam.low, slope_of(2 * clear.first - 1, far));
    beam.high = std::min(beam.high, slope_of(2 * clear.last + 1, far));
    if (beam.low > beam.high) return;
    const double half_far = 0.5 * static_cast<double>(far);
    const Run cornered{column_at_least(beam.low * half_far - 0.5),
                       column_at_most(beam.high * half_far + 0.5)};
    const bool has_corners = cornered.first < cornered.last;
    if (has_corners && (cornered.first < clear.first || cornered.last > clear.last))
        see<true>(beam.depth, cornered);
    if (beam.depth++ == last_depth_) return;
    if (std::ssize(half_widths_) <= beam.depth) measure_to(beam.depth);
    if (has_corners) see<true>(beam.depth, cornered);
    if (beam.low < beam.high) beams_.push_back(beam);
}

inline void RowCast::cross_row(const Beam& beam) {
    const std::int64_t near = 2 * beam.depth - 1;
    const auto depth = static_cast<double>(beam.depth);
    const Run touched{
        std::max(columns_.first, column_at_least(beam.low * depth - 0.5 * std::abs(beam.low) - 0.5)),
        std::min(columns_.last, column_at_most(beam.high * depth + 0.5 * std::abs(beam.high) + 0.5))};
    const std::size_t first = slot(beam.depth, touched.first);
    const std::size_t last = slot(beam.depth, touched.last);
    if (occluders_.has_walls() && occluders_.walled().next(true, first, last) <= last) meets_wall_ = true;

    const BitRuns& opaque = occluders_.opaque();
    std::size_t end = opaque.next(true, first, last);
    if (end > last) {
        see_centres(beam, touched);
        return leave_row(beam, touched);
    }
    // A steep line enters the square of its centre at once, so nothing in this row can hide that.
    see_centres(beam,
                {beam.low < -1 ? -beam.depth : 1 - beam.depth, beam.high > 1 ? beam.depth : beam.depth - 1});
    for (std::size_t start = first; start <= last;) {
        const Run clear{touched.first + static_cast<std::int64_t>(start - first),
                        touched.first + static_cast<std::int64_t>(end - first) - 1};
        const Beam part{beam.depth, std::max(beam.low, slope_of(2 * clear.first - 1, near)),
                        std::min(beam.high, slope_of(2 * clear.last + 1, near))};
        if (part.low < part.high) {
            if (part.low <= -1 || part.high >= 1) see_centres(part, {clear.first - 1, clear.last + 1});
            leave_row(part, clear);
        }
        start = opaque.next(false, end, last);
        end = opaque.next(true, start, last);
    }
}

bool RowCast::cast(const Outlook& outlook) {
    const Grid& ground = outlook.ground;
    if (tiling_of(ground.kind) != Tiling::square || is_staggered(ground.kind) || ground.wrap != Wrap::none)
        return false;
    const Position viewer = outlook.viewer;
    const std::size_t eye = occluders_.map().lattice().faces().cell_at(viewer);
    if (occluders_.opaque()[eye]) return false;

    if (outlook.radius != outlook_.radius) half_widths_.clear();
    outlook_ = outlook;
    measure_to(0);
    const auto reach = static_cast<int>(std::min<double>(outlook.radius, max_grid_side));
    columns_ = {std::max(-reach, ground.origin.col - viewer.col),
                std::min(reach, ground.origin.col + ground.columns - 1 - viewer.col)};
    origin_ = static_cast<std::int64_t>(eye);
    const std::size_t first = occluders_.opaque().clear_from(slot(0, columns_.first), eye);
    const std::size_t last = occluders_.opaque().next(true, eye, slot(0, columns_.last)) - 1;
    const Run clear{static_cast<std::int64_t>(first) - origin_, static_cast<std::int64_t>(last) - origin_};
    see<false>(0, {clear.first - 1, clear.last + 1});
    meets_wall_ = occluders_.walled().next(true, first, last) <= last;
    beams_.clear();
    for (const int side : {-1, 1}) {
        stride_ = std::int64_t{side} * occluders_.map().grid().columns;
        last_depth_ = std::min(reach, side < 0 ? viewer.row - ground.origin.row
                                               : ground.origin.row + ground.rows - 1 - viewer.row);
        leave_row({0, -infinity, infinity}, clear);
        while (!beams_.empty() && !meets_wall_) {
            const Beam beam = beams_.back();
            beams_.pop_back();
            cross_row(beam);
        }
    }
    return !meets_wall_;
}

}  // namespace wayfield::detail
