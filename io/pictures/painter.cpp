#include "pictures/painter.hpp"

#include "pictures/caption.hpp"
#include "pictures/face_pixels.hpp"
#include "pictures/layer_painter.hpp"

namespace wayfield::io {
namespace {

constexpr double text_row = 20;
constexpr std::string_view sample_note =
    "This is a sample: the map has too many faces for each to get a pixel.";

double label_room(const Picture& picture) {
    return picture.labels.empty() ? 0 : 28;
}

/// From the title's corner to the map's.
Point map_inset(const Picture& picture) {
    const Map& map = picture.graph.map();
    const bool may_name_floors =
        map.floor_count() > 1 ||
        (!map.is_lattice() && map.original().values(PartKind::vertex, height_values) != nullptr);
    const double above = (picture.title.empty() ? 0 : text_row + 4) +
                         (has_caption(picture) ? text_row + 4 : 0) + (may_name_floors ? text_row : 0);
    return {label_room(picture), label_room(picture) + above};
}

}  // namespace

Painter::Painter(const Picture& picture, Point corner, Room room)
    : text_corner_(corner + Point{Viewport::margin, Viewport::margin}),
      stage_(picture, text_corner_ + map_inset(picture), room, true),
      caption_(caption_of(stage_)),
      scene_(compose(stage_)),
      legend_{{scene_.colouring.title}} {
    for (const auto& [colour, label] : scene_.colouring.legend) legend_.push_back({label, colour});
    // The entries under headings come last, so that no others seem to belong to them.
    for (const Layer& layer : scene_.layers) {
        if (!layer.name.empty() && layer.heading.empty()) legend_.push_back({layer.name, {}, &layer});
    }
    for (std::string heading; const Layer& layer : scene_.layers) {
        if (layer.heading.empty()) continue;
        if (std::exchange(heading, layer.heading) != layer.heading) legend_.push_back({heading});
        legend_.push_back({layer.name, {}, &layer});
    }
}

Point Painter::map_end() const {
    return view().corner() + view().size() + label_room(stage_.picture()) * Point{1, 1};
}

Point Painter::extent() const {
    const auto width_of = [](std::string_view text, double letter) {
        return letter * static_cast<double>(text.size());
    };
    double legend_width = 0;
    for (const LegendRow& row : legend_)
        legend_width =
            std::max(legend_width, width_of(row.text, 7.5) + (row.swatch || row.layer != nullptr ? 24 : 0));
    const double text_width = std::max({width_of(stage_.picture().title, 8.5), width_of(caption_, 7.5),
                                        view().is_sample() ? width_of(sample_note, 7.5) : 0});
    const double right =
        std::max(map_end().x + Viewport::margin + std::min(legend_width, 400.0), text_corner_.x + text_width);
    const double bottom =
        std::max(map_end().y, view().corner().y + text_row * static_cast<double>(legend_.size()));
    return {std::ceil(right + Viewport::margin),
            bottom + (view().is_sample() ? text_row + 4 : 0) + Viewport::margin};
}

void Painter::paint(Canvas& canvas) const {
    if (view().shows_shapes()) {
        paint_shapes(canvas);
    } else {
        for (int storey = 0; storey < view().panel_count(); ++storey) paint_bitmap(canvas, storey);
    }
    for (const Layer& layer : scene_.layers) paint_layer(canvas, layer, view());

    Point at = text_corner_ + Point{0, 8};
    if (const std::string& title = stage_.picture().title; !title.empty()) {
        canvas.text(at, title, {15, ink});
        at.y += text_row + 4;
    }
    if (!caption_.empty()) canvas.text(at, caption_, {13, ink});
    if (view().is_sample())
        canvas.text({at.x, extent().y - Viewport::margin - 8}, std::string{sample_note}, {13, ink});
    paint_legend(canvas);
}

void Painter::paint_shapes(Canvas& canvas) const {
    const Map& ground = stage_.ground();
    const bool is_plain = ground.is_lattice() && !stage_.map().is_dual() && stage_.picture().labels.empty();
    for (const FaceId face : ground.faces()) {
        std::vector<Ring> rings = stage_.outline(ground, face);
        for (Point& point : rings | std::views::join)
            point = point + view().shift(stage_.ground_storey(face));
        const Colour fill = scene_.colouring.of(face);
        canvas.polygon(rings, fill, {mix(fill, ink, is_plain ? 0.15 : 0.4), 0.7});
    }
}

void Painter::paint_bitmap(Canvas& canvas, int storey) const {
    canvas.bitmap(view().corner() + view().shift(storey), view().width(), view().height(),
                  [&](int row, std::span<Colour> pixels) {
                      paint_face_pixels(stage_, scene_.colouring.of, storey, row, pixels);
                  });
}

void Painter::paint_legend(Canvas& canvas) const {
    Point at{map_end().x + Viewport::margin, view().corner().y + text_row / 2};
    for (const auto& [text, swatch, layer] : legend_) {
        const bool is_heading = !swatch && layer == nullptr;
        canvas.text(at + Point{is_heading ? 0.0 : 22, 0}, text, {is_heading ? 13.0 : 12, ink});
        if (layer != nullptr) paint_key(canvas, *layer, at + Point{8, 0});
        if (swatch) {
            const Ring box{at + Point{0, -8}, at + Point{16, -8}, at + Point{16, 8}, at + Point{0, 8}};
            canvas.polygon({&box, 1}, *swatch, {mix(*swatch, ink, 0.3), 1});
        }
        at.y += text_row;
    }
}

}  // namespace wayfield::io
