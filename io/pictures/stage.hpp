#pragma once

#include <wayfield/io/picture.hpp>

#include "pictures/viewport.hpp"

namespace wayfield::io {

/// Where the parts of a picture's map lie: in which pixels, and on which storey of a mesh. The floors of a
/// lattice lie side by side on storey 0.
class Stage {
public:
    /// Each storey has a panel if it `spreads_storeys`. The picture must outlive the stage.
    Stage(const Picture& picture, Point corner, Room room, bool spreads_storeys);

    [[nodiscard]] const Picture& picture() const { return picture_; }
    /// The graph's, whose faces the answers name.
    [[nodiscard]] const Map& map() const { return map_; }
    /// The map that users know: the graph's, or for a dual the original.
    [[nodiscard]] const Map& ground() const { return ground_; }
    /// The one whose faces are filled: the ground, unless a dual's numbers have no room for dots.
    [[nodiscard]] const Map& filled() const { return fills_ground() ? ground_ : map_; }
    [[nodiscard]] bool fills_ground() const;
    [[nodiscard]] const Viewport& view() const { return view_; }
    /// Of the picture's field, if any. Making it reads the whole field.
    [[nodiscard]] const Field::Summary& field_summary() const { return field_summary_; }

    /// A wrapped dual may keep a vertex of the seam on the other side than the original, which is the one
    /// shown.
    [[nodiscard]] Point center(FaceId face) const {
        return map_.is_dual() ? ground_.center(dual(face)) : map_.center(face);
    }
    [[nodiscard]] Point pixel(FaceId face) const { return view_.to_pixel(center(face)); }
    [[nodiscard]] Segment segment(EdgeId edge) const;
    /// In pixels, of a face of `map()` or `ground()`.
    [[nodiscard]] std::vector<Ring> outline(const Map& of, FaceId face) const;
    /// Whether a move goes through a portal or across a seam.
    [[nodiscard]] bool is_jump(FaceId from, FaceId to) const;

    [[nodiscard]] int storey_count() const { return storey_count_; }
    [[nodiscard]] int storey(FaceId face) const {
        return map_.is_dual() ? storeys_at(dual(face)).front() : ground_storey(face);
    }
    // These take parts of the ground. An edge or a vertex shows with each of its faces.
    [[nodiscard]] int ground_storey(FaceId face) const {
        return storey_count_ == 1 ? 0 : storeys_[ground_.checked(face).index()];
    }
    [[nodiscard]] std::vector<int> storeys_at(EdgeId edge) const;
    [[nodiscard]] std::vector<int> storeys_at(VertexId vertex) const;
    /// The filled face at a pixel of the first panel.
    [[nodiscard]] std::optional<FaceId> face_at(Point pixel, int storey) const;
    /// Those of a mesh, on all storeys.
    [[nodiscard]] std::vector<FaceId> stacked_faces_at(Point pixel) const;

private:
    [[nodiscard]] bool covers(FaceId face, Point world) const;
    [[nodiscard]] std::vector<int> storeys_of(const IdList<FaceId>& faces) const;

    const Picture& picture_;
    Map map_;
    Map ground_;
    std::vector<int> storeys_;  // By face of the ground; empty on a lattice.
    int storey_count_;
    Viewport view_;
    Field::Summary field_summary_;
};

}  // namespace wayfield::io
