#include <cmath>

#include <wayfield/detail/message.hpp>

#include "files/encodings.hpp"
#include "pictures/canvas.hpp"
#include "pictures/png_encoder.hpp"
#include "writers/xml_element.hpp"

namespace wayfield::io {
namespace {

using detail::concat;

double to_tenth(double pixels) {
    return std::round(pixels * 10) / 10;
}

std::string css(Colour colour) {
    std::string text = "#";
    for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[(colour >> shift) & 15U];
    return text;
}

std::string path_data(std::span<const Point> points) {
    std::string data;
    for (const Point point : points)
        data += concat(data.empty() ? 'M' : 'L', to_tenth(point.x), ' ', to_tenth(point.y));
    return data;
}

class SvgCanvas final : public Canvas {
public:
    SvgCanvas(int width, int height)
        : svg_(concat("<svg xmlns='http://www.w3.org/2000/svg' width='", width, "' height='", height,
                      "' viewBox='0 0 ", width, ' ', height,
                      "' font-family='sans-serif' fill-rule='evenodd' stroke-linejoin='round' "
                      "stroke-linecap='round'>\n"
                      "<rect width='100%' height='100%' fill='#ffffff'/>\n")) {}

    void polygon(std::span<const Ring> rings, Colour fill, Stroke outline) override {
        std::string data;
        for (const Ring& ring : rings) data += path_data(ring) + 'Z';
        add({"path",
             {{"d", data},
              {"fill", css(fill)},
              {"stroke", css(outline.colour)},
              {"stroke-width", to_tenth(outline.width)}}});
    }
    void line(std::span<const Point> points, Stroke stroke) override {
        if (stroke.dash > 0)
            svg_ += concat("<g stroke-dasharray='", to_tenth(stroke.dash), ' ',
                           to_tenth(dash_gap * stroke.width), "'>\n");
        add({"path",
             {{"d", path_data(points)},
              {"fill", "none"},
              {"stroke", css(stroke.colour)},
              {"stroke-width", to_tenth(stroke.width)}}});
        if (stroke.dash > 0) svg_ += "</g>\n";
    }
    void circle(Point center, double radius, Colour fill, Stroke outline) override {
        add({"circle",
             {{"cx", to_tenth(center.x)},
              {"cy", to_tenth(center.y)},
              {"r", to_tenth(radius)},
              {"fill", css(fill)},
              {"stroke", css(outline.colour)},
              {"stroke-width", to_tenth(outline.width)}}});
    }
    void text(Point at, const std::string& words, TextStyle style) override {
        const char* const side = style.ends_here ? "end" : "start";
        if (style.runs_upward)
            svg_ += concat("<g transform='rotate(-90 ", to_tenth(at.x), ' ', to_tenth(at.y), ")'>\n");
        add({"text",
             {{"x", to_tenth(at.x)},
              {"y", to_tenth(at.y + 0.35 * style.size)},
              {"font-size", to_tenth(style.size)},
              {"fill", css(style.colour)},
              {"text-anchor", style.centred ? "middle" : side}},
             words});
        if (style.runs_upward) svg_ += "</g>\n";
    }
    void bitmap(Point corner, int width, int height, const RowPainter& painter) override {
        Bitmap image{width, height};
        image.paint(0, 0, width, height, painter);
        add({"image",
             {{"x", corner.x},
              {"y", corner.y},
              {"width", width},
              {"height", height},
              {"style", "image-rendering:pixelated"},
              {"href", "data:image/png;base64,", to_base64(encode_png(image))}}});
    }
    std::string finish() override { return std::move(svg_) + "</svg>\n"; }

private:
    void add(const XmlElement& element) { svg_ += element.line(pugi::format_attribute_single_quote); }

    std::string svg_;
};

}  // namespace

std::unique_ptr<Canvas> make_svg_canvas(int width, int height) {
    return std::make_unique<SvgCanvas>(width, height);
}

}  // namespace wayfield::io
