// Cairo only draws: its own encoder has no fast setting.
#include <algorithm>
#include <array>
#include <numbers>

#include <cairo.h>

#include <wayfield/detail/message.hpp>

#include "pictures/canvas.hpp"
#include "pictures/png_encoder.hpp"
#include "writers/escape.hpp"

namespace wayfield::io {
namespace {

/// Cairo and Fontconfig can crash where an allocation fails, so what they need must be there beforehand.
void require_spare_memory(std::size_t corners = 0) {
    constexpr std::size_t spare = std::size_t{16} << 20U;
    void* volatile const block = ::operator new(spare + 2048 * corners);
    ::operator delete(block);
}

class PngCanvas final : public Canvas {
public:
    PngCanvas(int width, int height, int dots = 1)
        : image_(width, height),
          surface_(
              cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(image_.pixels().data()),
                                                  CAIRO_FORMAT_RGB24, width, height, 4 * width),
              cairo_surface_destroy),
          context_(cairo_create(surface_.get()), cairo_destroy) {
        require_spare_memory();
        cairo_scale(pen(), dots, dots);
        cairo_set_fill_rule(pen(), CAIRO_FILL_RULE_EVEN_ODD);
        cairo_set_line_join(pen(), CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_cap(pen(), CAIRO_LINE_CAP_ROUND);
    }

    void polygon(std::span<const Ring> rings, Colour fill, Stroke outline) override {
        std::size_t corners = 0;
        for (const Ring& ring : rings) {
            trace(ring);
            cairo_close_path(pen());
            corners += ring.size();
        }
        if (corners > piece) require_spare_memory(corners);
        paint(fill, outline);
    }
    void line(std::span<const Point> points, Stroke stroke) override {
        for (std::size_t first = 0; first == 0 || first + 1 < points.size(); first += piece) {
            trace(points.subspan(first, std::min(piece + 1, points.size() - first)));
            paint(std::nullopt, stroke);
        }
    }
    void circle(Point center, double radius, Colour fill, Stroke outline) override {
        cairo_arc(pen(), center.x, center.y, radius, 0, 2 * std::numbers::pi);
        paint(fill, outline);
    }
    void text(Point at, const std::string& text, TextStyle style) override {
        const std::string words = printable(text);
        cairo_set_font_size(pen(), style.size);
        cairo_text_extents_t extents{};
        cairo_text_extents(pen(), words.c_str(), &extents);
        const double before = style.ends_here ? extents.x_advance : 0;
        set_colour(style.colour);
        cairo_save(pen());
        cairo_translate(pen(), at.x, at.y);
        if (style.runs_upward) cairo_rotate(pen(), -std::numbers::pi / 2);
        cairo_move_to(pen(), -(style.centred ? extents.x_advance / 2 : before), 0.35 * style.size);
        cairo_show_text(pen(), words.c_str());
        cairo_restore(pen());
        cairo_new_path(pen());
    }
    void bitmap(Point corner, int width, int height, const RowPainter& painter) override {
        cairo_surface_flush(surface_.get());
        image_.paint(static_cast<int>(corner.x), static_cast<int>(corner.y), width, height, painter);
        cairo_surface_mark_dirty(surface_.get());
        require_spare_memory();  // Again, since the threads have taken some.
    }
    std::string finish() override {
        cairo_surface_flush(surface_.get());
        if (cairo_status(pen()) != CAIRO_STATUS_SUCCESS)
            detail::fail("drawing failed: ", cairo_status_to_string(cairo_status(pen())));
        return encode_png(image_);
    }

private:
    static constexpr std::size_t piece = 1024;  // So many corners at a time fit in the spare memory.

    cairo_t* pen() { return context_.get(); }
    void set_colour(Colour colour) {
        cairo_set_source_rgb(pen(), (colour >> 16U & 255U) / 255.0, (colour >> 8U & 255U) / 255.0,
                             (colour & 255U) / 255.0);
    }
    void trace(std::span<const Point> points) {
        cairo_new_sub_path(pen());
        for (const Point point : points) cairo_line_to(pen(), point.x, point.y);
    }
    void paint(std::optional<Colour> fill, Stroke stroke) {
        if (fill) {
            set_colour(*fill);
            cairo_fill_preserve(pen());
        }
        set_colour(stroke.colour);
        cairo_set_line_width(pen(), stroke.width);
        const std::array dashes{stroke.dash, dash_gap * stroke.width};
        cairo_set_dash(pen(), dashes.data(), stroke.dash > 0 ? 2 : 0, 0);
        cairo_stroke(pen());
    }

    Bitmap image_;
    std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_;
    std::unique_ptr<cairo_t, void (*)(cairo_t*)> context_;
};

}  // namespace

std::unique_ptr<Canvas> make_png_canvas(int width, int height) {
    return std::make_unique<PngCanvas>(width, height);
}

std::unique_ptr<Canvas> make_fine_png_canvas(int width, int height) {
    constexpr double most_dots = 1e8;
    const int dots = std::clamp(static_cast<int>(std::sqrt(most_dots / width / height)), 1, 3);
    return std::make_unique<PngCanvas>(dots * width, dots * height, dots);
}

}  // namespace wayfield::io
