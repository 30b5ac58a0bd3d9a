// Something to draw on, in pixels from the top left, so that SVG and PNG show the same picture.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wayfield/point.hpp>

#include "pictures/bitmap.hpp"

namespace wayfield::io {

struct Stroke {
    Colour colour = 0;
    double width = 1;
    double dash = 0;  // The length of each dash, or 0 for a solid line.
};

/// Between two dashes, in widths of the line.
inline constexpr double dash_gap = 2.5;

struct TextStyle {
    double size = 13;
    Colour colour = 0;
    bool centred = false;  // Otherwise the text starts at its point. It is always centred vertically.
    bool ends_here = false;
    bool runs_upward = false;
};

using Ring = std::vector<Point>;

class Canvas {
public:
    virtual ~Canvas() = default;

    /// A ring inside another is a hole.
    virtual void polygon(std::span<const Ring> rings, Colour fill, Stroke outline) = 0;
    virtual void line(std::span<const Point> points, Stroke stroke) = 0;
    virtual void circle(Point center, double radius, Colour fill, Stroke outline) = 0;
    virtual void text(Point at, const std::string& words, TextStyle style) = 0;
    virtual void bitmap(Point corner, int width, int height, const RowPainter& painter) = 0;

    /// The file's bytes.
    virtual std::string finish() = 0;
};

std::unique_ptr<Canvas> make_svg_canvas(int width, int height);
std::unique_ptr<Canvas> make_png_canvas(int width, int height);
/// The same with several dots to a pixel, for print, unless it is huge. It takes no bitmap.
std::unique_ptr<Canvas> make_fine_png_canvas(int width, int height);

}  // namespace wayfield::io
