// Each face's colour, and the legend that explains it. Scales run from light to dark, and categories
// have Okabe and Ito's palette, so that all read with any colour vision.
#pragma once

#include <functional>

#include "pictures/face_colours.hpp"
#include "pictures/stage.hpp"

namespace wayfield::io {

inline constexpr Colour paper = 0xFFFFFF;
inline constexpr Colour ink = 0x1B1F24;
inline constexpr Colour route_colour = 0xD55E00;
inline constexpr Colour blue = 0x0072B2;
inline constexpr Colour sky_blue = 0x56B4E9;
inline constexpr Colour green = 0x009E73;
inline constexpr Colour yellow = 0xF0E442;
inline constexpr Colour orange = 0xE69F00;
inline constexpr Colour purple = 0xCC79A7;

struct LegendEntry {
    Colour colour = 0;
    std::string label;
};

struct Colouring {
    FaceColours of;  // Valid while the picture lives.
    std::string title;
    std::vector<LegendEntry> legend;
    /// Whether only the budget keeps the field from a face. Null without a field and a budget.
    std::function<bool(FaceId)> is_beyond_budget{};
};

Colouring colour_faces(const Stage& stage);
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
