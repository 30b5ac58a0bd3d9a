#pragma once

#include <ranges>
#include <vector>

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <wayfield/detail/axes.hpp>
#include <wayfield/detail/uv_space.hpp>
#include <wayfield/grid.hpp>
#include <wayfield/relationships.hpp>

namespace wayfield {

/// Places a tiling in the world: world = origin + u i + v j, for any two independent vectors i, j.
/// Picking throws `Error` for a NaN, or a point more than `max_coordinate` faces away.
class Layout {
public:
    /// From an affine transform of (u, v), or from the origin and the two vectors. Throws `Error` unless the
    /// transform is finite and can be inverted.
    explicit Layout(const Eigen::Affine2d& uv_to_world);
    Layout(Point origin, Point i, Point j);

    /// Regular faces with y growing down the rows, and the box of position 0,0 starting at the
    /// world's origin. Squares and triangles have sides of 1; hexes have centres 1 apart.
    explicit Layout(GridKind kind);
    /// The same, stretched so that each face's box is `width` by `height`, as a sprite's is.
    Layout(GridKind kind, double width, double height);

    /// Squares as diamonds of this size, with the top corner of 0,0 at the world's origin.
    static Layout isometric(double width, double height) {
        return {{}, {width / 2, height / 2}, {-width / 2, height / 2}};
    }
    /// The same layout in a world whose y runs the other way.
    [[nodiscard]] Layout with_y_flipped() const;

    [[nodiscard]] const Eigen::Affine2d& transform() const { return to_world_; }
    // These convert a point between the tiling's (u, v) space and the world.
    [[nodiscard]] Point to_world(Point uv) const { return apply(to_world_, uv); }
    [[nodiscard]] Point to_uv(Point world) const { return apply(to_uv_, world); }

    /// A face's centre, an edge's midpoint, or a vertex itself.
    template <Tiling tiling, PartKind kind>
    [[nodiscard]] Point center(Part<tiling, kind> part) const {
        return to_world(detail::uv_center(tiling, kind, part.coordinate()));
    }

    /// The face's corners, in order.
    template <Tiling tiling>
    [[nodiscard]] auto outline(Face<tiling> face) const {
        const auto vertices = corners(face);
        std::array<Point, std::tuple_size_v<decltype(vertices)>> points;
        std::ranges::transform(vertices, points.begin(),
                               [this](auto vertex) { return this->center(vertex); });
        return points;
    }

    /// The enclosing face, or the edge or vertex that is nearest in world units: `pick<HexEdge>(mouse)`.
    template <class PartType>
    [[nodiscard]] PartType pick(Point world) const {
        return PartType::from(pick(PartType::tiling, PartType::kind, world));
    }
    [[nodiscard]] Coordinate pick(Tiling tiling, PartKind kind, Point world) const;

    /// The batch form of `center`: a column for each part.
    template <std::ranges::sized_range List>
    [[nodiscard]] Eigen::Matrix2Xd centers(const List& parts) const {
        Eigen::Matrix2Xd points{2, std::ranges::ssize(parts)};
        for (Eigen::Index column = 0; const auto part : parts) {
            const Point at = center(part);
            points.col(column++) << at.x, at.y;
        }
        return points;
    }

    /// The batch form of `pick`: a part for each column.
    template <class PartType>
    [[nodiscard]] std::vector<PartType> pick_all(const Eigen::Ref<const Eigen::Matrix2Xd>& points) const {
        std::vector<PartType> parts;
        parts.reserve(static_cast<std::size_t>(points.cols()));
        for (const auto& point : points.colwise()) parts.push_back(pick<PartType>({point.x(), point.y()}));
        return parts;
    }

    /// Not part of the stable interface.
    [[nodiscard]] detail::Axes axes() const { return axes_of(to_world_); }

private:
    static Point column(const Eigen::Affine2d& transform, int index) {
        return {transform(0, index), transform(1, index)};
    }
    static detail::Axes axes_of(const Eigen::Affine2d& transform) {
        return {column(transform, 0), column(transform, 1)};
    }
    static Point apply(const Eigen::Affine2d& transform, Point point) {
        return axes_of(transform) * point + column(transform, 2);
    }

    Eigen::Affine2d to_world_;
    Eigen::Affine2d to_uv_;
};

}  // namespace wayfield
