#include "pictures/viewport.hpp"

#include <numbers>

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

/// The least scale at which each face of a lattice covers the middle of a pixel, wherever the pixels lie:
/// that at which an upright square of one pixel fits in it.
double scale_for_every_face(const Map& map, double squeeze) {
    const Ring corners = map.outline(FaceId{0}).front();  // The others are alike, or turned by half.
    const auto from_center = [&, center = map.center(FaceId{0})](Point corner) {
        return Point{squeeze * (corner.x - center.x), corner.y - center.y};
    };
    double scale = 0;
    bool is_upright_square = corners.size() == 4;
    for (Point from = from_center(corners.back()); const Point corner : corners) {
        const Point to = from_center(corner);
        const double reach = std::abs(to.x - from.x) + std::abs(to.y - from.y);
        scale = std::max(scale, reach / (2 * std::abs(detail::cross(from, to))));
        is_upright_square = is_upright_square && std::abs(std::abs(to.x) - std::abs(to.y)) < 1e-7 * reach;
        from = to;
    }
    // Unless faces and pixels coincide, rounding may take a middle that lies on a border from a face.
    return is_upright_square && map.floor_count() == 1 && !map.is_dual() ? scale : 1.01 * scale;
}

}  // namespace

Viewport::Viewport(const Map& map, Point corner, Room room, int panels)
    : corner_(corner), panels_(panels), abreast_(static_cast<int>(std::ceil(std::sqrt(panels)))) {
    constexpr double most_pixels = 4096.0 * 4096;
    constexpr double panel_gap = 32;
    constexpr std::size_t most_polygons_drawn = 200'000;
    Box box = map.bounds();
    if (map.is_dual()) {  // The original lies under it, and may jut out at a seam.
        const Box under = map.dual().bounds();
        box.extend(under.min);
        box.extend(under.max);
    }
    // A degree of longitude is shorter than one of latitude.
    const double squeeze =
        map.is_geographic() ? std::max(0.1, std::cos((box.min.y + box.max.y) * std::numbers::pi / 360)) : 1;
    const Point size{squeeze * (box.max.x - box.min.x), box.max.y - box.min.y};
    const double side = std::max({size.x, size.y, 1e-200});
    const auto cells = static_cast<double>(map.is_lattice() ? map.grid().cell_count() : map.face_count());
    double face_area = size.x * size.y / cells;
    if (map.floor_count() > 1) {  // Their box holds the space between them too.
        face_area = std::abs(map.layout().transform().linear().determinant()) /
                    (map.lattice().tiling() == Tiling::triangle ? 2 : 1);
    }
    const double face_width = std::max(std::sqrt(face_area), side * 1e-9);

    double scale = room.usual_side / side;
    is_sample_ = true;
    if (map.is_lattice()) {
        double needed = scale_for_every_face(map, squeeze);
        if (map.is_dual()) needed = std::max(needed, scale_for_every_face(map.dual(), squeeze));
        const double largest = std::min(room.longest_side / side, std::sqrt(most_pixels / size.x / size.y));
        // Whole pixels to a face where they are few, so that squares come out alike.
        scale = std::min(std::floor(scale * face_width), room.face_pixels) / face_width;
        scale = std::min(std::max(scale, needed), largest);
        is_sample_ = scale < needed * (1 - 1e-9);
    } else {
        if (panels > 1) scale *= 1.4 / abreast_;
        scale = std::min(scale, std::max(2 * room.face_pixels / face_width, scale / 3));
    }
    face_size_ = scale * face_width;
    shows_shapes_ = map.face_count() <= most_polygons_drawn && (!map.is_lattice() || face_size_ >= 6);
    is_sample_ = is_sample_ && !shows_shapes_;

    const bool flipped = map.shape().is_y_up();
    world_corner_ = {box.min.x, flipped ? box.max.y : box.min.y};
    scale_ = {squeeze * scale, flipped ? -scale : scale};
    width_ = std::max(1, static_cast<int>(std::lround(size.x * scale)));
    height_ = std::max(1, static_cast<int>(std::lround(size.y * scale)));
    stride_ = {width_ + panel_gap, height_ + panel_gap};
}

}  // namespace wayfield::io
