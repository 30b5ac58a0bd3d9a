#pragma once

#include <wayfield/detail/uv_space.hpp>

#include "sight/occluders.hpp"
#include "sight/outlook.hpp"

namespace wayfield::detail {

/// The directions from `low` round to `high`, which is less than half a turn.
struct SightCone {
    Sixths low;
    Sixths high;
};

/// A cone as it enters a face.
struct ConeArrival {
    std::int64_t distance = 0;  // Of the centre, squared.
    Sixths centre;              // From the eye.
    Coordinate face;
    SightCone cone;
};

/// Sight on any lattice, with walls, seams and viewers in opaque faces.
class ConeCast {
public:
    explicit ConeCast(const Occluders& occluders) : occluders_(occluders) {}

    /// Adds the slots in sight.
    void cast(const Outlook& outlook, Gathered& seen);
    /// Follows only the cones that lead to the target, which may lie beyond a seam. Precondition: the viewer
    /// is clear, or the target is opaque too.
    bool reaches(Outlook outlook, Position target);

private:
    const Occluders& occluders_;
    std::vector<ConeArrival> queue_;
};

}  // namespace wayfield::detail
