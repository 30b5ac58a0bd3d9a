// Curves on two axes, with a legend, sized for a column of a paper. Each curve has a colour, a mark and a
// dash of its own, so that it can be told apart with any colour vision, and in grey.
#pragma once

#include "pictures/canvas.hpp"

namespace wayfield::io {

struct ChartAxis {
    std::string label;
    /// A logarithmic axis shows 0 at its lower end. Any other starts at 0.
    bool is_logarithmic = false;
    double at_least = 0;  ///< It reaches so far, whatever the points.
};

struct Curve {
    std::string name;
    std::size_t style = 0;
    std::vector<Point> points{};  ///< Finite, and 0 or more.
    std::size_t panel = 0;
};

struct Chart {
    enum class Form : std::uint8_t {
        lines,
        steps,   ///< Each rises from 0, and keeps its height up to the next point.
        scatter  ///< Both axes have one scale, and a diagonal shows where they are equal.
    };

    ChartAxis x;
    ChartAxis y;
    Form form = Form::lines;
    std::vector<Curve> curves{};
    std::string title{};
    /// The headings of panels that share the axes and the legend. Without any, there is one panel.
    std::vector<std::string> panels{};
};

/// The bytes of an SVG or PNG file.
std::string draw_chart(const Chart& chart, bool as_svg);

}  // namespace wayfield::io
