// Where all open faces cost the same, a cheapest route needs to turn only at the corners of obstacles. So the
// graph of those faces, with the ones that each sees directly, keeps all costs (Uras, Koenig and Hernandez,
// 2013).
#pragma once

#include "search/jump_geometry.hpp"

namespace wayfield::detail {

template <class Geometry>
bool is_corner(const Geometry& geometry, Uv at) {
    if (!geometry.is_open(at)) return false;
    const auto sticks_out = [&](Uv blocked, Uv one_side, Uv other_side) {
        return !geometry.is_open(at + blocked) && geometry.is_open(at + one_side) &&
               geometry.is_open(at + other_side);
    };
    constexpr bool is_hex = Geometry::direction_count == 6;
    using Ring = std::conditional_t<is_hex, Geometry, JumpGeometry<Compass::square8>>;
    for (int direction = 1; direction <= Ring::direction_count; direction += is_hex ? 1 : 2) {
        if (sticks_out(Ring::step(direction), Ring::step(direction - 1), Ring::step(direction + 1)))
            return true;
    }
    return false;
}

/// Calls `visit` with each corner that every shortest way from a face reaches without meeting another.
/// `plain` has the open faces that are no corners.
template <class Geometry, class Visit>
void for_each_direct_corner(const Geometry& geometry, const OpenLines& plain, Uv from, const Visit& visit) {
    // Returns how far a later run in the same direction may go.
    const auto run = [&]<int direction>(Uv at, int most) {
        const int steps = Geometry::template free_steps<direction>(plain, at, most);
        const Uv end = Geometry::moved(at, direction, steps + 1);
        if (steps < most && geometry.is_open(end)) visit(end);
        return std::min(steps, most);
    };
    std::array<int, Geometry::direction_count> reach{};
    const auto sweep = [&]<int odd>() {
        constexpr int before = Geometry::turned(odd, -1);
        constexpr int after = Geometry::turned(odd, 1);
        std::pair most{reach[before], reach[after]};
        for (Uv at = from; geometry.can_step(at, odd);) {
            at = at + Geometry::step(odd);
            if (!plain.axes[0].bits().test(plain.axes[0].bit_of(at.col, at.row))) return visit(at);
            most = {run.template operator()<before>(at, most.first),
                    run.template operator()<after>(at, most.second)};
        }
    };
    Geometry::for_each_even([&]<int even>() {
        reach[even] = run.template operator()<even>(from, std::numeric_limits<int>::max());
    });
    Geometry::for_each_even([&]<int even>() { sweep.template operator()<even + 1>(); });
}

}  // namespace wayfield::detail
