// Turning and mirroring the parts of a tiling, and passing between tilings. All of it is exact.
#pragma once

#include <wayfield/detail/uv_space.hpp>

namespace wayfield {
namespace detail {

template <Tiling tiling, PartKind kind>
constexpr Sixths sixths_of(Part<tiling, kind> part) {
    return center_in_sixths(tiling, kind, part.coordinate());
}

/// `turns` of the smallest angle under which the tiling looks the same around a face or a vertex.
constexpr Sixths turned(Tiling tiling, PartKind pivot, Sixths arm, int turns) {
    const bool is_threefold = tiling == (pivot == PartKind::face ? Tiling::triangle : Tiling::hex);
    const int steps =
        tiling == Tiling::square ? floor_mod(turns, 4) : floor_mod(turns, 6) * (is_threefold ? 2 : 1);
    for (int step = 0; step < steps; ++step) arm = {-arm.v, tiling == Tiling::square ? arm.u : arm.u + arm.v};
    return arm;
}

constexpr PartKind dual_kind(PartKind kind) {
    return static_cast<PartKind>(2 - static_cast<int>(kind));
}

}  // namespace detail

/// Turns a part about a face or a vertex, from u toward v. One turn is 90 degrees on squares, 60 about
/// a hex or a triangles' vertex, and 120 about a triangle or a hexes' vertex.
template <Tiling tiling, PartKind kind, PartKind pivot_kind>
    requires(pivot_kind != PartKind::edge)
constexpr Part<tiling, kind> rotated(Part<tiling, kind> part, Part<tiling, pivot_kind> pivot, int turns = 1) {
    const detail::Sixths center = detail::sixths_of(pivot);
    const detail::Sixths arm = detail::turned(tiling, pivot_kind, detail::sixths_of(part) - center, turns);
    return Part<tiling, kind>::from(detail::part_centered_at(tiling, kind, center + arm));
}

/// Mirrors a part in a line through a face or a vertex. Axis 0 lies midway between u and v, so it
/// swaps them; each next axis lies half a turn's angle further on.
template <Tiling tiling, PartKind kind, PartKind pivot_kind>
    requires(pivot_kind != PartKind::edge)
constexpr Part<tiling, kind> reflected(Part<tiling, kind> part, Part<tiling, pivot_kind> pivot,
                                       int axis = 0) {
    const detail::Sixths center = detail::sixths_of(pivot);
    const detail::Sixths arm = detail::sixths_of(part) - center;
    return Part<tiling, kind>::from(detail::part_centered_at(
        tiling, kind, center + detail::turned(tiling, pivot_kind, {arm.v, arm.u}, axis)));
}

/// The part at the same place in the dual tiling, where faces and vertices change roles. Hexes and
/// triangles are each other's duals.
template <Tiling tiling, PartKind kind>
    requires(tiling != Tiling::square)
constexpr auto dual(Part<tiling, kind> part) {
    constexpr Tiling other = tiling == Tiling::hex ? Tiling::triangle : Tiling::hex;
    constexpr PartKind other_kind = detail::dual_kind(kind);
    return Part<other, other_kind>::from(
        detail::part_centered_at(other, other_kind, detail::sixths_of(part)));
}

/// The square that holds a triangle, once the rhombus is set upright.
constexpr SquareFace to_square(TriangleFace face) {
    return {face.u, face.v};
}

/// The two triangles for which `to_square` gives this square.
constexpr std::array<TriangleFace, 2> to_triangles(SquareFace face) {
    return {{{face.u, face.v, Letter::L}, {face.u, face.v, Letter::R}}};
}

}  // namespace wayfield
