#include "pictures/viewport.hpp"

#include <numbers>

#include <wayfield/layout.hpp>

namespace wayfield::io {

Viewport::Viewport(const Map& map, Point corner, double face_pixels, double usual_side) : corner_(corner) {
    constexpr double longest_side = 4096;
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

    double scale = usual_side / side;
    if (map.is_lattice()) {
        // Whole pixels to a face where they are few, so that squares come out alike.
        scale = std::min(std::clamp(std::floor(scale * face_width), 1.0, face_pixels) / face_width,
                         longest_side / side);
    } else {
        scale = std::min(scale, std::max(2 * face_pixels / face_width, scale / 3));
    }
    face_size_ = scale * face_width;
    shows_shapes_ = map.is_lattice() ? face_size_ >= 6 : map.face_count() <= most_polygons_drawn;

    const bool flipped = map.shape().is_y_up();
    world_corner_ = {box.min.x, flipped ? box.max.y : box.min.y};
    scale_ = {squeeze * scale, flipped ? -scale : scale};
    width_ = std::max(1, static_cast<int>(std::lround(size.x * scale)));
    height_ = std::max(1, static_cast<int>(std::lround(size.y * scale)));
}

}  // namespace wayfield::io
