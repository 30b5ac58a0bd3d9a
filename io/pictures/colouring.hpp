// Each face's colour, and the legend that explains it. Scales run from light to dark, and categories
// have Okabe and Ito's palette, so that all read with any colour vision.
#pragma once

#include <functional>

#include <wayfield/io/picture.hpp>

#include "pictures/canvas.hpp"

namespace wayfield::io {

inline constexpr Colour paper = 0xFFFFFF;
inline constexpr Colour ink = 0x1B1F24;
inline constexpr Colour route_colour = 0xD55E00;

/// Those up to `cross` stand on a point; those up to `portal` lie along a line; the rest are for
/// the values of edges and vertices.
enum class Symbol : std::uint8_t {
    swatch,
    start,
    goal,
    cross,
    wall,
    one_way,
    toll,
    way,
    portal,
    stairway,
    heading,
    edge_value,
    vertex_value
};

struct LegendEntry {
    Colour colour = 0;
    std::string label;
    Symbol symbol = Symbol::swatch;
};

struct Colouring {
    std::function<Colour(FaceId)> of;  // Valid while the picture lives.
    std::string title;
    std::vector<LegendEntry> legend;
};

Colouring colour_faces(const Picture& picture);
/// By terrain alone, for a map that lies under a dual's routes. The map must outlive the colouring.
Colouring colour_ground(const Map& map);

/// From light at 0 to dark at 1.
Colour scale_colour(double share);
/// `share` is from 0, all `from`, to 1, all `to`.
Colour mix(Colour from, Colour to, double share);
/// Ink or paper, whichever shows better on this colour.
Colour contrast_with(Colour colour);
/// 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least);
/// At most six significant digits.
std::string short_number(double value);

}  // namespace wayfield::io
