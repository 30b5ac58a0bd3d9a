#pragma once

#include "sight/occluders.hpp"
#include "sight/outlook.hpp"

namespace wayfield::detail {

/// The field of view of a clear face among plain squares, at the cost of a few words for each row of each
/// beam.
class RowCast {
public:
    RowCast(const Occluders& occluders, Gathered& seen) : occluders_(occluders), seen_(seen) {}

    /// Adds the slots in sight. False, with only some added, where this method does not apply.
    bool cast(const Outlook& outlook);

private:
    /// The lines between two slopes, which are columns for each row, as they enter a row.
    struct Beam {
        std::int64_t depth = 0;
        double low = 0;
        double high = 0;
    };
    /// Columns, counted from the viewer's. Both ends are included.
    struct Run {
        std::int64_t first = 0;
        std::int64_t last = 0;
    };

    [[nodiscard]] std::size_t slot(std::int64_t depth, std::int64_t col) const {
        return static_cast<std::size_t>(origin_ + depth * stride_ + col);
    }
    void measure_to(std::int64_t depth);
    template <bool only_opaque>
    void see(std::int64_t depth, Run run);
    void see_centres(const Beam& beam, Run within);
    void leave_row(Beam beam, Run clear);
    void cross_row(const Beam& beam);

    const Occluders& occluders_;
    Gathered& seen_;
    Outlook outlook_{};
    std::vector<Beam> beams_;
    std::vector<std::int64_t> half_widths_;  // Of the radius, by depth. They are kept until it changes.
    Run columns_;
    std::int64_t origin_ = 0;  // The viewer's slot.
    std::int64_t stride_ = 0;  // To the next row away from the viewer.
    std::int64_t last_depth_ = 0;
    bool meets_wall_ = false;
};

}  // namespace wayfield::detail
