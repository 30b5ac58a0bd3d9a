#pragma once

#include <wayfield/map.hpp>

namespace wayfield::io {

/// Fits a map's world into pixels, with its first row at the top.
class Viewport {
public:
    static constexpr int margin = 12;

    /// `face_pixels` is how wide a face should be if the map is small enough.
    Viewport(const Map& map, double face_pixels);

    [[nodiscard]] Point to_pixel(Point world) const {
        return {margin + (world.x - corner_.x) * scale_.x, margin + (world.y - corner_.y) * scale_.y};
    }
    [[nodiscard]] Point to_world(Point pixel) const {
        return {corner_.x + (pixel.x - margin) / scale_.x, corner_.y + (pixel.y - margin) / scale_.y};
    }
    /// Without the margins.
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    /// About how many pixels wide a face is.
    [[nodiscard]] double face_size() const { return face_size_; }

private:
    Point corner_;
    Point scale_;
    int width_ = 0;
    int height_ = 0;
    double face_size_ = 0;
};

}  // namespace wayfield::io
