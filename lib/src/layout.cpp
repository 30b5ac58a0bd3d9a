#include <wayfield/layout.hpp>

#include <cmath>

#include "picking.hpp"

namespace wayfield {
namespace {

constexpr double triangle_height = std::numbers::sqrt3 / 2;

Eigen::Affine2d affine(Point origin, Point i, Point j) {
    Eigen::Affine2d transform = Eigen::Affine2d::Identity();
    transform.linear() << i.x, j.x, i.y, j.y;
    transform.translation() << origin.x, origin.y;
    return transform;
}

Eigen::Affine2d inverse_of(const detail::Axes& axes, Point origin) {
    const detail::Axes inverse = axes.inverse();
    return affine(inverse * (-1.0 * origin), inverse.i, inverse.j);
}

Eigen::Affine2d regular_axes(GridKind kind) {
    if (detail::is_staggered(kind)) {
        constexpr double half = std::numbers::sqrt2 / 2;
        const bool by_rows = kind == GridKind::staggered_odd_r || kind == GridKind::staggered_even_r;
        return affine({}, {half, half}, by_rows ? Point{-half, half} : Point{half, -half});
    }
    if (tiling_of(kind) == Tiling::square) return affine({}, {1, 0}, {0, 1});
    const bool by_columns =
        kind == GridKind::hex_odd_q || kind == GridKind::hex_even_q || kind == GridKind::triangle_q;
    return by_columns ? affine({}, {triangle_height, 0.5}, {0, 1})
                      : affine({}, {1, 0}, {0.5, triangle_height});
}

/// The box around position 0,0.
Eigen::AlignedBox2d first_box(GridKind kind, const Eigen::Affine2d& transform) {
    const Layout layout{transform};
    Eigen::AlignedBox2d box;
    detail::with_tiling(tiling_of(kind), [&](auto tiling) {
        for (const auto corner : corners(Face<tiling()>::from(to_coordinate(kind, {0, 0})))) {
            const Point at = layout.center(corner);
            box.extend(Eigen::Vector2d{at.x, at.y});
        }
    });
    return box;
}

Eigen::Affine2d regular(GridKind kind) {
    const Eigen::Affine2d axes = regular_axes(kind);
    return Eigen::Translation2d{-first_box(kind, axes).min()} * axes;
}

Eigen::Affine2d stretched(GridKind kind, double width, double height) {
    const Eigen::Affine2d transform = regular(kind);
    const Eigen::Vector2d size = first_box(kind, transform).sizes();
    return affine({}, {width / size.x(), 0}, {0, height / size.y()}) * transform;
}

}  // namespace

Layout::Layout(const Eigen::Affine2d& uv_to_world)
    : to_world_(uv_to_world), to_uv_(inverse_of(axes_of(uv_to_world), column(uv_to_world, 2))) {
    if (!to_world_.matrix().allFinite() || !to_uv_.matrix().allFinite()) {
        detail::fail("a layout needs a finite origin and two finite axes that are not parallel");
    }
}

Layout::Layout(Point origin, Point i, Point j) : Layout(affine(origin, i, j)) {}

Layout::Layout(GridKind kind) : Layout(regular(kind)) {}

Layout::Layout(GridKind kind, double width, double height) : Layout(stretched(kind, width, height)) {}

Layout Layout::with_y_flipped() const {
    return Layout{affine({}, {1, 0}, {0, -1}) * to_world_};
}

Coordinate Layout::pick(Tiling tiling, PartKind kind, Point world) const {
    const Point uv = to_uv(world);
    const bool in_range = std::abs(uv.x) <= max_coordinate && std::abs(uv.y) <= max_coordinate;
    if (!in_range) {
        detail::fail("the point ", world.x, ',', world.y, " is not within ", max_coordinate,
                     " faces of the layout's origin");
    }
    const Coordinate face = detail::uv_enclosing_face(tiling, uv);
    if (kind == PartKind::face) return face;
    const auto exists = [](Coordinate /*part*/) { return true; };
    if (kind == PartKind::edge) return detail::nearest_border(*this, tiling, face, world, exists);
    return detail::nearest_vertex(*this, tiling, face, world, exists);
}

}  // namespace wayfield
