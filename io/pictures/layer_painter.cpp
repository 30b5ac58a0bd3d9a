#include "pictures/layer_painter.hpp"

#include <map>
#include <numbers>

#include "pictures/colouring.hpp"
#include "readers/readers.hpp"

namespace wayfield::io {
namespace {

void paint_head(Canvas& canvas, Point tip, Point back, Stroke stroke) {
    const Point side = 0.75 * Point{-back.y, back.x};
    canvas.line(std::array{tip + back + side, tip, tip + back - side}, stroke);
}

/// Its first corner is at the top, unless `radius` is negative. Every other one is drawn in to `dent`.
Ring regular_ring(Point center, double radius, int corners, double dent = 1) {
    Ring ring;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * i / corners;
        ring.push_back(center +
                       (i % 2 == 0 ? radius : dent * radius) * Point{std::sin(angle), -std::cos(angle)});
    }
    return ring;
}

Ring box_ring(Point center, Point half) {
    return {center - half, center + Point{half.x, -half.y}, center + half, center + Point{-half.x, half.y}};
}

void paint_glyph(Canvas& canvas, const Layer& layer, Point at, double radius, const std::string& text,
                 double heading) {
    const Colour colour = layer.colour;
    const Stroke rim{radius < 3 ? colour : colour == ink ? paper : ink, colour == paper ? 2 : 1.2};
    const auto fill = [&](const Ring& ring) { canvas.polygon({&ring, 1}, colour, rim); };
    const auto letters = static_cast<double>(character_count(text));
    switch (layer.glyph) {
        case Glyph::label: {
            const Ring box = box_ring(at, {3.3 * letters + 3, 8});
            canvas.polygon({&box, 1}, paper, {colour, colour == ink ? 0.3 : 1});
            return canvas.text(at, text, {11, colour, true});
        }
        case Glyph::arrow: {
            const Point ahead = radius * Point{std::cos(heading), std::sin(heading)};
            const Stroke stroke{colour, layer.name.empty() ? 1.2 : 2};
            canvas.line(std::array{at - ahead, at + ahead}, stroke);
            return paint_head(canvas, at + ahead, -0.8 * ahead, stroke);
        }
        case Glyph::cross: {
            const Ring ends = box_ring(at, {0.7 * radius, 0.7 * radius});
            const std::array arms{ends[0], ends[2], at, ends[1], ends[3]};
            canvas.line(arms, {paper, radius / 2.5 + 2});
            return canvas.line(arms, {colour, radius / 2.5});
        }
        case Glyph::square:
            fill(box_ring(at, {0.85 * radius, 0.85 * radius}));
            break;
        case Glyph::diamond:
            fill(regular_ring(at, 1.2 * radius, 4));
            break;
        case Glyph::up:
        case Glyph::down:
            fill(regular_ring(at, (layer.glyph == Glyph::up ? 1.2 : -1.2) * radius, 3));
            break;
        case Glyph::star:
            fill(regular_ring(at, 1.45 * radius, 10, 0.5));
            break;
        default:
            canvas.circle(at, radius, colour, rim);
    }
    if (letters > 0 && radius >= 4)
        canvas.text(at, text, {radius * std::min(1.35, 2.6 / letters), contrast_with(colour), true});
}

/// `ends` has two points for each line. Lines that follow each other become one.
void paint_lines(Canvas& canvas, const Layer& layer, std::span<const Point> ends, Stroke stroke) {
    std::vector<Point> stretch;
    for (std::size_t i = 0; i < ends.size(); i += 2) {
        if (stretch.empty()) stretch.push_back(ends[i]);
        stretch.push_back(ends[i + 1]);
        if (!layer.has_head && i + 2 < ends.size() && ends[i + 2] == ends[i + 1]) continue;
        canvas.line(stretch, stroke);
        stretch.clear();
        const Point back = ends[i] - ends[i + 1];
        if (layer.has_head && back != Point{})
            paint_head(canvas, ends[i + 1], std::min(0.4, 9 / detail::length(back)) * back,
                       {stroke.colour, stroke.width});
    }
}

void paint_haloed_lines(Canvas& canvas, const Layer& layer, std::span<const Point> ends, double width) {
    if (layer.is_haloed) paint_lines(canvas, layer, ends, {paper, width + 2});
    paint_lines(canvas, layer, ends, {layer.colour, width, layer.is_dashed ? width : 0});
}

}  // namespace

void paint_layer(Canvas& canvas, const Layer& layer, const Viewport& view) {
    const double face = view.face_size();
    if (face < layer.least_face_size) return;
    const double radius = layer.size * std::min(std::clamp(0.28 * face, 5.0, 10.0),
                                                layer.fits_face ? std::max(0.4 * face, 2.5) : infinity);
    const double width = layer.size * std::min(std::clamp(0.16 * face, 2.0, 5.0),
                                               layer.fits_face ? std::max(face / 4, 1.0) : infinity);
    std::map<int, std::vector<std::size_t>> by_panel;
    for (std::size_t i = 0; i < layer.storeys.size(); ++i) by_panel[layer.storeys[i]].push_back(i);
    for (const auto& [panel, marks] : by_panel) {
        const Point shift = view.shift(panel);
        std::vector<Point> ends;
        for (const std::size_t i : marks) {
            if (layer.glyph == Glyph::line) {
                ends.insert(ends.end(), {layer.points[2 * i] + shift, layer.points[2 * i + 1] + shift});
            } else {
                paint_glyph(canvas, layer, layer.points[i] + shift, radius,
                            layer.texts.empty() ? "" : layer.texts[i],
                            layer.headings.empty() ? 0 : layer.headings[i]);
            }
        }
        paint_haloed_lines(canvas, layer, ends, width);
    }
}

void paint_key(Canvas& canvas, const Layer& layer, Point center) {
    if (layer.glyph != Glyph::line) {
        const std::string sign = layer.texts.empty() ? "" : layer.texts.front().substr(0, 1);
        return paint_glyph(canvas, layer, center, 6.5, sign, 0);
    }
    const std::array ends{center - Point{7, 0}, center + Point{7, 0}};
    if (layer.colour == paper) canvas.line(ends, {ink, 4 * layer.size + 2});
    paint_haloed_lines(canvas, layer, ends, 4 * layer.size);
}

}  // namespace wayfield::io
