#include "dual_layout.hpp"

#include <cmath>

namespace wayfield::detail {
namespace {

Layout with_squares_moved(const Layout& layout, Tiling tiling, double faces) {
    return tiling == Tiling::square ? Layout{layout.transform() * Eigen::Translation2d{faces, faces}}
                                    : layout;
}

}  // namespace

Layout dual_layout(const Layout& original, Tiling tiling) {
    return with_squares_moved(original, tiling, -0.5);
}

Layout original_layout(const Layout& dual, Tiling tiling) {
    return with_squares_moved(dual, tiling, 0.5);
}

bool has_one_length_an_axis(GridKind kind, const Layout& layout) {
    if (kind == GridKind::square4 || kind == GridKind::hex_axial) return true;
    // The others zigzag, by two steps that mirror each other: in the line of u, of v, or midway between them.
    const Eigen::Vector2d u = layout.transform().linear().col(0);
    const Eigen::Vector2d v = layout.transform().linear().col(1);
    const bool by_columns = kind == GridKind::hex_odd_q || kind == GridKind::triangle_q;
    const Eigen::Vector2d one = by_columns ? u : v;
    const Eigen::Vector2d other = is_staggered(kind) ? u : Eigen::Vector2d{u - v};
    return std::abs(one.norm() - other.norm()) <= 1e-13 * one.norm();
}

}  // namespace wayfield::detail
