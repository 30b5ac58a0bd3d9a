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
    const auto [u, v] = layout.axes();
    const bool by_columns = kind == GridKind::hex_odd_q || kind == GridKind::triangle_q;
    const Point one = by_columns ? u : v;
    const Point other = is_staggered(kind) ? u : u - v;
    return std::abs(length(one) - length(other)) <= 1e-13 * length(one);
}

}  // namespace wayfield::detail
