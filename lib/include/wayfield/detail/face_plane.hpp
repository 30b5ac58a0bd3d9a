// The plane that fits the corners of a face best, by least squares.
#pragma once

#include <wayfield/detail/axes.hpp>
#include <wayfield/map.hpp>

namespace wayfield::detail {

struct FacePlane {
    /// Measures from the point whose height is wanted, so that large coordinates lose no digits.
    template <class HeightOfVertex>
    FacePlane(const Map& map, FaceId face, Point point, HeightOfVertex height_of) {
        const IdList<VertexId> corners = map.corners(face);
        const auto count = static_cast<double>(corners.size());
        for (const VertexId corner : corners) {
            mean_height += height_of(corner);
            const Point offset = map.center(corner) - point;
            middle = middle + Point{offset.x / count, offset.y / count};
        }
        mean_height /= count;
        for (const VertexId corner : corners) {
            const Point arm = map.center(corner) - point - middle;
            spread.add_moment(arm);
            tilt = tilt + (height_of(corner) - mean_height) * arm;
        }
    }

    /// Whether, seen from above, the square of its width is more than this share of that of its length.
    [[nodiscard]] bool is_wider_than(double share) const {
        return spread.determinant() > share * spread.trace() * spread.trace();
    }
    /// Precondition: it has some width.
    [[nodiscard]] double height_at_point() const {
        return mean_height - dot(middle, spread.inverse() * tilt);
    }

    Point middle;  // Of the corners, from the point.
    double mean_height = 0;
    Axes spread;
    Point tilt;
};

}  // namespace wayfield::detail
