#include "lattice_steps.hpp"

#include <cmath>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/nodes.hpp>
#include <wayfield/detail/stencil.hpp>
#include <wayfield/layout.hpp>

namespace wayfield::detail {
namespace {

double step_length(const Map& map, const RuleSet& rules, Position from, Position to, bool diagonal) {
    const double diagonal_length = rules.diagonal_length.value_or(std::numbers::sqrt2);
    if (map.step_length() == StepLength::unit) return diagonal ? diagonal_length : 1;
    const GridKind kind = map.grid().kind;
    const Point uv = uv_center(tiling_of(kind), PartKind::face, to_coordinate(kind, to)) -
                     uv_center(tiling_of(kind), PartKind::face, to_coordinate(kind, from));
    const Point step = map.layout().axes() * uv;
    return hypotenuse(step.x, step.y) * (diagonal ? diagonal_length / std::numbers::sqrt2 : 1) *
           map.ground_scale({}).x;
}

}  // namespace

LatticeSteps::LatticeSteps(const Map& map, const RuleSet& rules) {
    const GridKind kind = map.grid().kind;
    for (std::size_t parity = 0; parity < headings.size(); ++parity) {
        const Position from{static_cast<int>(parity % 2), static_cast<int>(parity / 2)};
        for (std::size_t heading = 0; heading < detail::headings.size(); ++heading) {
            const Position to = from + detail::headings[heading];
            bool across_edge = false;
            for_each_neighbor(kind, from, [&](Position next) { across_edge |= next == to; });
            if (!across_edge && kind != GridKind::square8) continue;

            const double length = step_length(map, rules, from, to, !across_edge);
            double& shared = lengths[heading / 2];
            if (shared == 0) shared = length;
            if (std::abs(length - shared) > 1e-12 * shared) {
                fail("steps on a ", kind, " grid cannot take their lengths from a sheared layout");
            }
            headings[parity] |= static_cast<std::uint8_t>(1U << heading);
        }
    }
    std::ranges::replace(lengths, 0.0,
                         double{*std::ranges::find_if(lengths, [](double length) { return length != 0; })});
}

}  // namespace wayfield::detail
