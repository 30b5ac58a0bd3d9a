#pragma once

#include <wayfield/map.hpp>

namespace wayfield::io {

/// A face is `face_pixels` wide if the map then fits in `usual_side`. A larger map gets smaller faces, down
/// to a pixel each, and then a larger picture, up to `longest_side` and 4096 x 4096 pixels in all.
struct Room {
    double face_pixels = 40;
    double usual_side = 1200;
    double longest_side = 30'000;  // Cairo's limit is 32,767.
};

/// Fits a map's world into pixels, the right way up.
class Viewport {
public:
    static constexpr int margin = 12;

    /// The map's box starts at `corner`. It is repeated in so many panels, one for each storey.
    Viewport(const Map& map, Point corner, Room room, int panels = 1);

    /// In the first panel.
    [[nodiscard]] Point to_pixel(Point world) const { return corner_ + to_pixels(world - world_corner_); }
    [[nodiscard]] Point to_pixels(Point way) const { return {way.x * scale_.x, way.y * scale_.y}; }
    [[nodiscard]] Point to_world(Point pixel) const {
        return world_corner_ + Point{(pixel.x - corner_.x) / scale_.x, (pixel.y - corner_.y) / scale_.y};
    }
    /// From the first panel to this one.
    [[nodiscard]] Point shift(int panel) const {
        const int line = panel / abreast_;
        return {panel % abreast_ * stride_.x, line * stride_.y};
    }

    [[nodiscard]] Point corner() const { return corner_; }
    // Of one panel.
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] int panel_count() const { return panels_; }
    /// Of all panels together.
    [[nodiscard]] Point size() const {
        return Point{shift(abreast_ - 1).x + width_, shift(panels_ - 1).y + height_};
    }
    /// About how many pixels wide a face is.
    [[nodiscard]] double face_size() const { return face_size_; }
    /// Whether faces are drawn one by one, or as a bitmap.
    [[nodiscard]] bool shows_shapes() const { return shows_shapes_; }
    /// Whether that bitmap may lack some faces.
    [[nodiscard]] bool is_sample() const { return is_sample_; }

private:
    Point corner_;
    Point world_corner_;
    Point scale_;
    Point stride_;
    int panels_;
    int abreast_;
    int width_ = 0;
    int height_ = 0;
    double face_size_ = 0;
    bool shows_shapes_ = false;
    bool is_sample_ = false;
};

}  // namespace wayfield::io
