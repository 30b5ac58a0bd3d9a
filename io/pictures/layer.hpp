// The marks that lie over the faces. SVG, PNG and the page all show one list of these, which mirror `Layer`
// in web/viewer/scene.ts.
#pragma once

#include "pictures/canvas.hpp"

namespace wayfield::io {

enum class Glyph : std::uint8_t { line, circle, square, diamond, cross, up, down, star, arrow, label };

/// Marks that look alike. Places are in the pixels of the first panel.
struct Layer {
    void add(Point at, int storey) {
        points.push_back(at);
        storeys.push_back(storey);
    }
    void add(Segment line, int storey) {
        points.push_back(line.from);
        add(line.to, storey);
    }

    Glyph glyph = Glyph::line;
    Colour colour = 0;
    std::string name{};      // Its entry in the legend, if any.
    double size = 1;         // As a share of the size of a route's ends, or of its width.
    bool fits_face = false;  // Whether it shrinks further on very small faces.
    bool is_dashed = false;
    bool is_haloed = false;
    bool has_head = false;
    double least_face_size = 0;  // In pixels. On smaller faces it is left out.
    std::string heading{};       // Over its entry in the legend.

    std::vector<Point> points{};       // One for each glyph, or two for each line.
    std::vector<int> storeys{};        // For each mark.
    std::vector<std::string> texts{};  // Empty, or for each glyph.
    std::vector<double> headings{};    // For each arrow, in radians from x toward y.
};

/// A later one covers an earlier one.
using Layers = std::vector<Layer>;

}  // namespace wayfield::io
