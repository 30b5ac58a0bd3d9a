#include "pictures/viewport.hpp"

#include <cmath>

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

bool y_points_up(const Map& map) {
    const Coordinate below = to_coordinate(map.grid().kind, {0, 2});
    const Coordinate top = to_coordinate(map.grid().kind, {0, 0});
    return map.layout().to_world({1.0 * below.u, 1.0 * below.v}).y <
           map.layout().to_world({1.0 * top.u, 1.0 * top.v}).y;
}

}  // namespace

Viewport::Viewport(const Map& map, double face_pixels) {
    constexpr double usual_side = 1200;
    constexpr double longest_side = 4096;
    const Box box = map.bounds();
    const Point size = box.max - box.min;
    const double side = std::max({size.x, size.y, 1e-300});
    const double face_width =
        std::max(std::sqrt(size.x * size.y / static_cast<double>(map.grid().cell_count())), side * 1e-9);

    // Whole pixels to a face where they are few, so that squares come out alike.
    face_size_ = std::clamp(std::floor(usual_side * face_width / side), 1.0, face_pixels);
    const double scale = std::min(face_size_ / face_width, longest_side / side);
    face_size_ = scale * face_width;
    const bool flipped = y_points_up(map);
    corner_ = {box.min.x, flipped ? box.max.y : box.min.y};
    scale_ = {scale, flipped ? -scale : scale};
    width_ = std::max(1, static_cast<int>(std::lround(size.x * scale)));
    height_ = std::max(1, static_cast<int>(std::lround(size.y * scale)));
}

}  // namespace wayfield::io
