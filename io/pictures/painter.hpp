#pragma once

#include <wayfield/symmetry.hpp>

#include "pictures/colouring.hpp"
#include "pictures/part_values.hpp"
#include "pictures/viewport.hpp"

namespace wayfield::io {

/// Paints one picture in layers: faces, edges and portals, answers, labels, and the legend beside them.
class Painter {
public:
    /// The picture must outlive the painter.
    Painter(const Picture& picture, Point corner, double usual_side);
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    /// The far corner of all that is painted, with a margin.
    [[nodiscard]] Point extent() const;
    [[nodiscard]] const Viewport& view() const { return view_; }
    /// A wrapped dual may keep a vertex of the seam on the other side than the original, which is the one
    /// shown.
    [[nodiscard]] Point center(FaceId face) const {
        return map_.is_dual() ? ground_.center(dual(face)) : map_.center(face);
    }
    [[nodiscard]] Point pixel(FaceId face) const { return view_.to_pixel(center(face)); }
    /// Whether a move goes through a portal or across a seam.
    [[nodiscard]] bool is_jump(FaceId from, FaceId to) const;

    /// The first things on the canvas are the faces in order, or their bitmap.
    void paint(Canvas& canvas) const;

private:
    struct MarkedEdge {
        EdgeId edge;
        Symbol symbol;
        FaceId open_side;  // Of a one-way edge, the face that can be entered.
    };

    void find_marked_edges();
    [[nodiscard]] double mark_size() const { return std::clamp(view_.face_size() * 0.28, 5.0, 10.0); }
    [[nodiscard]] double legend_left() const;
    void paint_faces(Canvas& canvas) const;
    void paint_bitmap(Canvas& canvas, const Map& map, const Colouring& colouring) const;
    [[nodiscard]] std::vector<Ring> pixels_of(const Map& map, FaceId face) const;
    void paint_edges_and_portals(Canvas& canvas) const;
    void paint_flow(Canvas& canvas, const Field& field) const;
    void paint_smooth_path(Canvas& canvas, double width) const;
    void paint_path(Canvas& canvas) const;
    void paint_labels(Canvas& canvas, PartKind kind) const;
    void paint_floor_names(Canvas& canvas) const;
    void paint_legend(Canvas& canvas) const;

    // For a dual.
    void find_marked_ways();
    [[nodiscard]] bool colours_vertices() const;
    void paint_ground(Canvas& canvas) const;
    void paint_vertices(Canvas& canvas) const;

    const Picture& picture_;
    Map map_;
    Map ground_;  // The map that is seen: the graph's, or for a dual the original.
    Viewport view_;
    Colouring colouring_;
    Colouring ground_colouring_;  // Of a dual.
    std::vector<MarkedEdge> edges_;
    PartValues values_{picture_};
};

/// The bytes of an interactive page.
std::string paint_page(const Picture& picture);

}  // namespace wayfield::io
