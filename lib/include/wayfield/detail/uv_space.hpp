// Where the parts of each tiling lie in fractional (u, v), before a Layout maps them to the world.
#pragma once

#include <wayfield/detail/offset_tables.hpp>
#include <wayfield/point.hpp>

namespace wayfield::detail {

/// A place in sixths of (u, v), in which the centre of every part is whole.
struct Sixths {
    std::int64_t u = 0;
    std::int64_t v = 0;

    friend constexpr Sixths operator+(Sixths a, Sixths b) { return {a.u + b.u, a.v + b.v}; }
    friend constexpr Sixths operator-(Sixths a, Sixths b) { return {a.u - b.u, a.v - b.v}; }
};

constexpr Sixths center_in_sixths(Tiling tiling, PartKind kind, Coordinate part) {
    using ByLetter = std::array<Sixths, 3>;
    using ByKind = std::array<ByLetter, 3>;
    constexpr std::array<ByKind, 3> insets{
        ByKind{ByLetter{{{3, 3}}}, ByLetter{{{0, 3}, {3, 0}}}, ByLetter{}},
        ByKind{ByLetter{}, ByLetter{{{-3, 3}, {0, 3}, {3, 0}}}, ByLetter{{{-4, 2}, {4, -2}}}},
        ByKind{ByLetter{{{2, 2}, {4, 4}}}, ByLetter{{{0, 3}, {3, 0}, {3, 3}}}, ByLetter{}}};
    return Sixths{6 * std::int64_t{part.u}, 6 * std::int64_t{part.v}} +
           insets[static_cast<std::size_t>(tiling)][static_cast<std::size_t>(kind)][letter_row(part.letter)];
}

/// Precondition: such a part has its centre there.
constexpr Coordinate part_centered_at(Tiling tiling, PartKind kind, Sixths center) {
    for (const Letter letter : letters_of(tiling, kind)) {
        const Sixths whole = center - center_in_sixths(tiling, kind, {0, 0, letter});
        if (whole.u % 6 == 0 && whole.v % 6 == 0)
            return {static_cast<int>(whole.u / 6), static_cast<int>(whole.v / 6), letter};
    }
    return {};
}

constexpr Point uv_center(Tiling tiling, PartKind kind, Coordinate part) {
    const Sixths center = center_in_sixths(tiling, kind, part);
    return {static_cast<double>(center.u) / 6, static_cast<double>(center.v) / 6};
}

constexpr Coordinate uv_enclosing_face(Tiling tiling, Point at) {
    if (tiling == Tiling::hex) {
        // The lines through the hexes' corners cut the plane into triangles, six to a hex.
        const int a = floor_to_int(at.x - at.y);
        const int b = floor_to_int(at.x + 2 * at.y);
        const int c = floor_to_int(2 * at.x + at.y);
        return {floor_to_int((a + c + 2) / 3.0), floor_to_int((b - a + 1) / 3.0)};
    }
    const int u = floor_to_int(at.x);
    const int v = floor_to_int(at.y);
    if (tiling == Tiling::square) return {u, v};
    return {u, v, (at.x - u) + (at.y - v) < 1 ? Letter::L : Letter::R};
}

}  // namespace wayfield::detail
