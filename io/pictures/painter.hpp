#pragma once

#include "pictures/scene.hpp"

namespace wayfield::io {

/// Paints one still picture: the title and caption, the faces and marks, and the legend beside them.
class Painter {
public:
    /// The picture must outlive the painter.
    Painter(const Picture& picture, Point corner, Room room);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// The far corner of all that is painted, with a margin.
    [[nodiscard]] Point extent() const;
    [[nodiscard]] const Viewport& view() const { return stage_.view(); }
    [[nodiscard]] Point pixel(FaceId face) const {
        return stage_.pixel(face) + view().shift(stage_.storey(face));
    }

    void paint(Canvas& canvas) const;

private:
    /// A swatch, a key to a layer, or with neither a heading.
    struct LegendRow {
        std::string text;
        std::optional<Colour> swatch{};
        const Layer* layer = nullptr;
    };

    /// The far corner of the map, with its labels.
    [[nodiscard]] Point map_end() const;
    void paint_shapes(Canvas& canvas) const;
    void paint_bitmap(Canvas& canvas, int storey) const;
    void paint_legend(Canvas& canvas) const;

    Point text_corner_;
    Stage stage_;
    std::string caption_;
    Scene scene_;
    std::vector<LegendRow> legend_;
};

}  // namespace wayfield::io
