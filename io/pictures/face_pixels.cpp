// Along a row of pixels, a lattice's u and v grow by even steps. In fixed point, the face at each pixel then
// takes a few whole-number operations.
#include "pictures/face_pixels.hpp"

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

constexpr int fraction_bits = 32;

struct FixedUv {
    explicit FixedUv(Point uv)
        : u(std::llround(std::ldexp(uv.x, fraction_bits))),
          v(std::llround(std::ldexp(uv.y, fraction_bits))) {}

    std::int64_t u;
    std::int64_t v;
};

int whole_part(std::int64_t fixed) {
    return static_cast<int>(fixed >> fraction_bits);
}

/// Rounds down. Unsigned, it takes one multiplication.
int floor_third(int number) {
    constexpr unsigned lift = 1U << 29U;
    return static_cast<int>((static_cast<unsigned>(number) + 3 * lift) / 3 - lift);
}

/// As `detail::uv_enclosing_face`.
template <Tiling tiling>
Coordinate enclosing_face(FixedUv at) {
    if constexpr (tiling == Tiling::hex) {
        const int a = whole_part(at.u - at.v);
        return {floor_third(a + whole_part(2 * at.u + at.v) + 2),
                floor_third(whole_part(at.u + 2 * at.v) - a + 1)};
    }
    const int u = whole_part(at.u);
    const int v = whole_part(at.v);
    if constexpr (tiling == Tiling::square) return {u, v};
    return {u, v, whole_part(at.u + at.v) == u + v ? Letter::L : Letter::R};
}

template <GridKind kind>
void paint_lattice_row(const detail::LatticeFaces& faces, const FaceColours& colours, FixedUv at,
                       FixedUv step, std::span<Colour> pixels) {
    for (Colour& pixel : pixels) {
        if (const auto face = faces.find(to_position(kind, enclosing_face<tiling_of(kind)>(at))))
            pixel = colours(*face);
        at.u += step.u;
        at.v += step.v;
    }
}

/// By `GridKind`.
constexpr auto lattice_row_painters = []<std::size_t... kinds>(std::index_sequence<kinds...>) {
    return std::array{paint_lattice_row<static_cast<GridKind>(kinds)>...};
}(std::make_index_sequence<static_cast<std::size_t>(GridKind::triangle_q) + 1>{});

}  // namespace

void paint_face_pixels(const Stage& stage, const FaceColours& colours, int storey, int row,
                       std::span<Colour> pixels) {
    const Viewport& view = stage.view();
    const auto middle = [&](std::size_t col) {
        return view.corner() + Point{static_cast<double>(col) + 0.5, row + 0.5};
    };
    const Map& map = stage.filled();
    if (map.is_lattice() && map.floor_count() == 1) {
        const auto kind = static_cast<std::size_t>(map.grid().kind);
        const Point start = map.layout().to_uv(view.to_world(middle(0)));
        const Point step = map.layout().axes().inverse() * Point{1 / view.to_pixels({1, 0}).x, 0};
        const auto fits = [](Point uv) {
            return std::abs(uv.x) <= max_coordinate && std::abs(uv.y) <= max_coordinate;
        };
        if (kind < lattice_row_painters.size() && fits(start) &&
            fits(start + static_cast<double>(pixels.size()) * step))
            return lattice_row_painters[kind](map.lattice().faces(), colours, FixedUv{start}, FixedUv{step},
                                              pixels);
    }
    for (std::size_t col = 0; col < pixels.size(); ++col) {
        if (const auto face = stage.face_at(middle(col), storey)) pixels[col] = colours(*face);
    }
}

}  // namespace wayfield::io
