#pragma once

#include <wayfield/map.hpp>

namespace wayfield::io {

/// Fits a map's world into pixels, the right way up.
class Viewport {
public:
    static constexpr int margin = 12;

    /// The map's box starts at `corner`. A face is `face_pixels` wide if the map then fits in
    /// `usual_side`; a larger map gets smaller faces, and then a larger picture.
    Viewport(const Map& map, Point corner, double face_pixels, double usual_side);

    [[nodiscard]] Point to_pixel(Point world) const {
        return corner_ +
               Point{(world.x - world_corner_.x) * scale_.x, (world.y - world_corner_.y) * scale_.y};
    }
    [[nodiscard]] Point to_world(Point pixel) const {
        return world_corner_ + Point{(pixel.x - corner_.x) / scale_.x, (pixel.y - corner_.y) / scale_.y};
    }
    /// The face under the middle of a pixel, counted from the corner.
    [[nodiscard]] std::optional<FaceId> face_under(const Map& map, int col, int row) const {
        return map.pick<FaceId>(to_world(corner_ + Point{col + 0.5, row + 0.5}));
    }

    [[nodiscard]] Point corner() const { return corner_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// About how many pixels wide a face is.
    [[nodiscard]] double face_size() const { return face_size_; }
    /// Whether faces are drawn one by one, or sampled into a bitmap.
    [[nodiscard]] bool shows_shapes() const { return shows_shapes_; }

private:
    Point corner_;
    Point world_corner_;
    Point scale_;
    int width_ = 0;
    int height_ = 0;
    double face_size_ = 0;
    bool shows_shapes_ = false;
};

}  // namespace wayfield::io
