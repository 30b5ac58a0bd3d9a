#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <wayfield/detail/uv_space.hpp>
#include <wayfield/grid.hpp>

namespace wayfield {

/// Places a tiling in the world: world = origin + u i + v j, for any two independent vectors i, j.
class Layout {
public:
    /// Throws `Error` unless the transform is finite and can be inverted.
    explicit Layout(const Eigen::Affine2d& uv_to_world);
    Layout(Point origin, Point i, Point j);

    /// Regular faces with y growing down the rows, and the box of position 0,0 starting at the
    /// world's origin. Squares and triangles have sides of 1; hexes have centres 1 apart.
    explicit Layout(GridKind kind);
    /// The same, stretched so that each face's box is `width` by `height`, as a sprite's is.
    Layout(GridKind kind, double width, double height);

    [[nodiscard]] const Eigen::Affine2d& transform() const { return to_world_; }

    [[nodiscard]] Point to_world(Point uv) const { return apply(to_world_, uv); }
    [[nodiscard]] Point to_uv(Point world) const { return apply(to_uv_, world); }

    template <Tiling tiling>
    [[nodiscard]] Point center(Face<tiling> face) const {
        return to_world(detail::uv_center(tiling, face.coordinate()));
    }

    template <Tiling tiling>
    [[nodiscard]] Point location(Vertex<tiling> vertex) const {
        return to_world(detail::uv_location(tiling, vertex.coordinate()));
    }

    /// The face that encloses a point. Throws `Error` for a NaN, or beyond `max_coordinate`.
    template <Tiling tiling>
    [[nodiscard]] Face<tiling> face_at(Point world) const {
        return Face<tiling>::from(detail::uv_enclosing_face(tiling, checked_uv(world)));
    }

private:
    static Point apply(const Eigen::Affine2d& transform, Point point) {
        const Eigen::Vector2d result = transform * Eigen::Vector2d{point.x, point.y};
        return {result.x(), result.y()};
    }
    [[nodiscard]] Point checked_uv(Point world) const;

    Eigen::Affine2d to_world_;
    Eigen::Affine2d to_uv_;
};

}  // namespace wayfield
