#include "pictures/chart.hpp"

#include <cmath>
#include <numbers>
#include <set>

#include "pictures/axis_scale.hpp"
#include "pictures/colouring.hpp"

namespace wayfield::io {
namespace {

constexpr double chart_width = 520;
constexpr double chart_type_size = 14;
constexpr double chart_letter_width = 0.6 * chart_type_size;  // Generous, since a viewer chooses the font.
constexpr double key_row_height = 21;
constexpr double key_sample_width = 44;

/// The three cycles have different lengths, so a style repeats only after hundreds.
class CurveStyle {
public:
    explicit CurveStyle(std::size_t number) : number_(number) {}

    [[nodiscard]] Stroke stroke() const {
        constexpr std::array dashes{0.0, 7.0, 0.1, 14.0, 3.0};
        return {colour(), 1.8, dashes[number_ % dashes.size()]};
    }

    void mark(Canvas& canvas, Point at, double radius) const {
        struct Shape {
            int corners;  // None for a circle.
            double turn;  // Of the first corner from the top, in corners.
            bool is_hollow;
        };
        constexpr auto shapes = std::to_array<Shape>({{0, 0, false},
                                                      {3, 0, true},
                                                      {4, 0.5, false},
                                                      {4, 0, true},
                                                      {3, 0.5, false},
                                                      {0, 0, true},
                                                      {3, 0, false},
                                                      {4, 0.5, true}});
        const auto [corners, turn, is_hollow] = shapes[number_ % shapes.size()];
        const Colour fill = is_hollow ? paper : colour();
        const Stroke rim{colour(), 0.35 * radius};
        if (corners == 0) return canvas.circle(at, radius, fill, rim);
        Ring ring;
        for (int corner = 0; corner < corners; ++corner) {
            const double angle = 2 * std::numbers::pi * (corner + turn) / corners;
            ring.push_back({at.x + 1.3 * radius * std::sin(angle), at.y - 1.3 * radius * std::cos(angle)});
        }
        canvas.polygon({&ring, 1}, fill, rim);
    }

private:
    /// Okabe and Ito's, without the yellow, which is faint on paper.
    [[nodiscard]] Colour colour() const {
        constexpr std::array<Colour, 7> colours{0x0072B2, 0xD55E00, 0x009E73, 0x000000,
                                                0xCC79A7, 0xE69F00, 0x56B4E9};
        return colours[number_ % colours.size()];
    }

    std::size_t number_;
};

/// With an ellipsis in the middle, since names often differ at their ends.
std::string fitted(const std::string& text, double width) {
    const auto room = static_cast<std::size_t>(width / chart_letter_width);
    if (text.size() <= room) return text;
    const auto letter_start = [&](std::size_t byte) {
        while (byte > 0 && (static_cast<unsigned char>(text[byte]) & 0xC0U) == 0x80U) --byte;
        return byte;
    };
    return text.substr(0, letter_start(room / 2 - 1)) + "…" +
           text.substr(letter_start(text.size() - room / 2));
}

AxisScale scale_along(const Chart& chart, bool is_x) {
    std::vector<double> values;
    for (const Curve& curve : chart.curves) {
        for (const Point point : curve.points) {
            values.push_back(is_x ? point.x : point.y);
            if (chart.form == Chart::Form::scatter) values.push_back(is_x ? point.y : point.x);
        }
    }
    return {is_x ? chart.x : chart.y, values};
}

class ChartPainter {
public:
    explicit ChartPainter(const Chart& chart)
        : chart_(chart),
          x_(scale_along(chart, true)),
          y_(scale_along(chart, false)),
          panel_count_(std::max(chart.panels.size(), std::size_t{1})),
          abreast_(panel_count_ <= 3 ? panel_count_
                                     : static_cast<std::size_t>(std::ceil(std::sqrt(panel_count_)))),
          title_height_(chart.title.empty() ? 0 : heading_height),
          top_(chart.panels.empty() ? 16 : 16 + heading_height),
          bottom_(top_ + (chart.form == Chart::Form::scatter ? right - left : 290)) {
        for (std::set<std::string_view> names; const Curve& curve : chart.curves) {
            if (!names.insert(curve.name).second) continue;
            keys_.push_back(&curve);
            key_width_ =
                std::max(key_width_,
                         key_sample_width + 16 + chart_letter_width * static_cast<double>(curve.name.size()));
        }
        if (keys_.size() > most_keys)
            detail::fail("a plot can tell ", most_keys, " curves apart, not ", keys_.size());
        if (panel_count_ > most_panels)
            detail::fail("a plot has room for ", most_panels, " panels, not ", panel_count_);
        key_width_ = std::min(key_width_, key_room());
        key_columns_ = std::max(std::size_t{1},
                                std::min(keys_.size(), static_cast<std::size_t>(key_room() / key_width_)));
    }

    [[nodiscard]] std::string paint(bool as_svg) {
        const double height = key_place(std::max(keys_.size(), std::size_t{1}) - 1).y + 16;
        const auto canvas = (as_svg ? make_svg_canvas : make_fine_png_canvas)(static_cast<int>(width()),
                                                                              static_cast<int>(height));
        for (std::size_t panel = 0; panel < panel_count_; ++panel) {
            corner_ = corner_of(panel);
            paint_axes(*canvas);
            if (!chart_.panels.empty())
                canvas->text(corner_ + Point{(left + right) / 2, 24},
                             fitted(chart_.panels[panel], right - left + 48), centred);
        }
        if (!chart_.title.empty())
            canvas->text({(left + width() - chart_width + right) / 2, 19}, fitted(chart_.title, width() - 44),
                         centred);
        for (const Curve& curve : chart_.curves) {
            corner_ = corner_of(curve.panel);
            chart_.form == Chart::Form::steps ? paint_steps(*canvas, curve) : paint_points(*canvas, curve);
            if (const auto key = std::ranges::find(keys_, &curve); key != keys_.end())
                paint_key(*canvas, curve, key_place(static_cast<std::size_t>(key - keys_.begin())));
        }
        return canvas->finish();
    }

private:
    static constexpr std::size_t most_keys = 280;
    static constexpr std::size_t most_panels = 1000;
    static constexpr double heading_height = 24;
    // These two, `top_` and `bottom_` are a frame's sides, from the corner of its panel.
    static constexpr double left = 66;
    static constexpr double right = chart_width - 26;
    static constexpr TextStyle centred{.size = chart_type_size, .centred = true};

    [[nodiscard]] double width() const { return chart_width * static_cast<double>(abreast_); }
    [[nodiscard]] double key_room() const { return width() - 16; }
    [[nodiscard]] Point corner_of(std::size_t panel) const {
        const std::size_t line = panel / abreast_;
        return {chart_width * static_cast<double>(panel % abreast_),
                title_height_ + (bottom_ + 56) * static_cast<double>(line)};
    }
    [[nodiscard]] Point at_shares(double x, double y) const {
        return corner_ + Point{left + x * (right - left), bottom_ - y * (bottom_ - top_)};
    }
    [[nodiscard]] Point place(Point value) const { return at_shares(x_.share(value.x), y_.share(value.y)); }
    [[nodiscard]] Point key_place(std::size_t curve) const {
        const double spare = width() - static_cast<double>(key_columns_) * key_width_;
        const std::size_t row = curve / key_columns_;
        return {spare / 2 + static_cast<double>(curve % key_columns_) * key_width_,
                corner_of(panel_count_ - 1).y + bottom_ + 70 + static_cast<double>(row) * key_row_height};
    }

    void paint_axes(Canvas& canvas) const {
        constexpr Stroke faint{0xE4E4E4, 0.8};
        constexpr Stroke firm{0, 1};
        for (const auto& [share, label] : x_.ticks()) {
            const Point foot = at_shares(share, 0);
            canvas.line(std::array{foot, Point{foot.x, foot.y + (label.empty() ? 2.5 : 5)}}, firm);
            if (label.empty()) continue;
            canvas.line(std::array{foot, at_shares(share, 1)}, faint);
            canvas.text({foot.x, foot.y + 17}, label, centred);
        }
        for (const auto& [share, label] : y_.ticks()) {
            const Point foot = at_shares(0, share);
            canvas.line(std::array{foot, Point{foot.x - (label.empty() ? 2.5 : 5), foot.y}}, firm);
            if (label.empty()) continue;
            canvas.line(std::array{foot, at_shares(1, share)}, faint);
            canvas.text({foot.x - 8, foot.y}, label, {.size = chart_type_size, .ends_here = true});
        }
        canvas.line(
            std::array{at_shares(0, 0), at_shares(1, 0), at_shares(1, 1), at_shares(0, 1), at_shares(0, 0)},
            firm);
        if (chart_.form == Chart::Form::scatter)
            canvas.line(std::array{at_shares(0, 0), at_shares(1, 1)}, {0x555555, 1, 5});
        const Point middle = at_shares(0.5, 0.5);
        canvas.text({middle.x, corner_.y + bottom_ + 41}, fitted(chart_.x.label, right - left), centred);
        canvas.text({corner_.x + 14, middle.y}, fitted(chart_.y.label, bottom_ - top_),
                    {.size = chart_type_size, .centred = true, .runs_upward = true});
    }

    void paint_points(Canvas& canvas, const Curve& curve) const {
        const CurveStyle style{curve.style};
        const bool is_scatter = chart_.form == Chart::Form::scatter;
        std::vector<Point> places;
        std::set<std::pair<long, long>> taken;  // A mark on another adds only to the file's size.
        for (const Point point : curve.points) {
            const Point at = place(point);
            if (taken.emplace(std::lround(at.x), std::lround(at.y)).second) places.push_back(at);
        }
        if (!is_scatter && places.size() > 1) canvas.line(places, style.stroke());
        for (const Point at : places) style.mark(canvas, at, is_scatter ? 2.5 : 3.6);
    }

    void paint_steps(Canvas& canvas, const Curve& curve) const {
        constexpr std::size_t marks = 5;
        const CurveStyle style{curve.style};
        std::vector<Point> corners{at_shares(curve.points.empty() ? 0 : x_.share(curve.points.front().x), 0)};
        for (const Point point : curve.points) {
            const Point at = place(point);
            if (corners.size() > 1 && at.x - corners.back().x < 0.5) {
                corners.back().y = at.y;
            } else {
                corners.insert(corners.end(), {{at.x, corners.back().y}, at});
            }
        }
        corners.push_back({corner_.x + right, corners.back().y});
        canvas.line(corners, style.stroke());
        // Staggered, so that those of equal curves do not hide each other.
        for (std::size_t mark = 0; mark < marks && !curve.points.empty(); ++mark)
            style.mark(
                canvas,
                place(curve.points[(4 * mark + curve.style % 3 + 1) * curve.points.size() / (4 * marks)]),
                3.6);
    }

    void paint_key(Canvas& canvas, const Curve& curve, Point at) const {
        const CurveStyle style{curve.style};
        const double end = at.x + key_sample_width - 6;
        if (chart_.form != Chart::Form::scatter)
            canvas.line(std::array{at, Point{end, at.y}}, style.stroke());
        style.mark(canvas, {(at.x + end) / 2, at.y}, 3.6);
        canvas.text({at.x + key_sample_width, at.y}, fitted(curve.name, key_room() - key_sample_width),
                    {chart_type_size});
    }

    const Chart& chart_;
    AxisScale x_;
    AxisScale y_;
    std::size_t panel_count_;
    std::size_t abreast_;
    double title_height_;
    double top_;
    double bottom_;
    Point corner_;                    // Of the panel that is being painted.
    std::vector<const Curve*> keys_;  // The first curve of each name.
    double key_width_ = key_sample_width;
    std::size_t key_columns_ = 1;
};

}  // namespace

std::string draw_chart(const Chart& chart, bool as_svg) {
    return ChartPainter{chart}.paint(as_svg);
}

}  // namespace wayfield::io
