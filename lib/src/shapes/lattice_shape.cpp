// A bounded grid under a layout: the endless tiling's relationships, cut at the rim.
#include <wayfield/detail/stencil.hpp>
#include <wayfield/symmetry.hpp>

#include "picking.hpp"
#include "shapes/shapes.hpp"

namespace wayfield::detail {
namespace {

class LatticeShape final : public Shape {
public:
    LatticeShape(std::shared_ptr<const Lattice> lattice, Layout layout)
        : lattice_(std::move(lattice)), layout_(std::move(layout)), tiling_(lattice_->tiling()) {}

    [[nodiscard]] std::size_t count(PartKind kind) const override { return lattice_->count(kind); }

    void relate(Relationship relationship, Index part, IndexList& found) const override {
        const PartKind target = target_kind(relationship);
        const bool is_symmetric = target == source_kind(relationship);
        // Two vertices on the rim may both exist where the edge or face between them does not.
        if (is_symmetric && relationship != Relationship::continues)
            return relate_by_shared_part(relationship, part, found);
        for_each_related(relationship, lattice_->coordinate(source_kind(relationship), part),
                         [&](Coordinate other) {
                             const auto index = lattice_->find(target, other);
                             if (index && !(is_symmetric && index == part)) found.push_back(*index);
                         });
        if (lattice_->grid().wrap != Wrap::none) found.drop_repeats();
    }

    [[nodiscard]] Point center(PartKind kind, Index part) const override {
        return place(kind, lattice_->coordinate(kind, part));
    }

    [[nodiscard]] std::vector<Ring> outline(Index face) const override {
        return {vertices_of(Relationship::corners, lattice_->coordinate(PartKind::face, face))};
    }

    [[nodiscard]] Segment segment(Index edge) const override {
        const Ring ends = vertices_of(Relationship::endpoints, lattice_->coordinate(PartKind::edge, edge));
        return {ends[0], ends[1]};
    }

    [[nodiscard]] std::optional<Index> pick(PartKind kind, Point world) const override {
        const Point uv = layout_.to_uv(world);
        const bool in_range =
            std::abs(uv.x) <= 2.0 * max_coordinate && std::abs(uv.y) <= 2.0 * max_coordinate;
        if (!in_range) return std::nullopt;
        Coordinate face;
        std::optional<FaceId> id;
        // A point on the rim may round to the face beyond it.
        for (const Point nudge :
             {Point{}, Point{-2, -1}, Point{2, 1}, Point{-1, 2}, Point{1, -2}, Point{-2, 1}, Point{2, -1}}) {
            face = uv_enclosing_face(tiling_, uv + 1e-9 * nudge);
            id = lattice_->faces().find(to_position(lattice_->grid().kind, face));
            if (id) break;
        }
        if (!id) return std::nullopt;
        if (kind == PartKind::face) return id->index();
        const auto exists = [&](Coordinate part) { return lattice_->find(kind, part).has_value(); };
        return lattice_->find(kind, kind == PartKind::edge
                                        ? nearest_border(layout_, tiling_, face, world, exists)
                                        : nearest_vertex(layout_, tiling_, face, world, exists));
    }

    [[nodiscard]] Box bounds() const override {
        Box box = Box::empty();
        for_each_rim_position(lattice_->grid(), 1, [&](Position at) {
            for (const Point corner :
                 vertices_of(Relationship::corners, to_coordinate(lattice_->grid().kind, at)))
                box.extend(corner);
        });
        return box;
    }

    [[nodiscard]] std::string label(PartKind kind, Index part) const override {
        const DualParts* const dual = lattice_->faces().dual();
        const Lattice& named = dual != nullptr ? dual->original() : *lattice_;
        if (dual != nullptr) kind = dual_kind(kind);
        return kind == PartKind::face ? to_string(named.faces().position(FaceId{part}))
                                      : to_string(named.coordinate(kind, part));
    }

    [[nodiscard]] bool is_y_up() const override {
        const auto y_of_row = [&](int row) {
            return place(PartKind::face, to_coordinate(lattice_->grid().kind, {0, row})).y;
        };
        return y_of_row(2) < y_of_row(0);
    }

    [[nodiscard]] std::size_t memory_bytes() const override { return lattice_->memory_bytes(); }

private:
    template <class Visit>
    void for_each_related(Relationship relationship, Coordinate part, const Visit& visit) const {
        for (const Coordinate offset : offsets_of(tiling_, relationship, part.letter)) {
            visit(Coordinate{part.u + offset.u, part.v + offset.v, offset.letter});
        }
    }

    [[nodiscard]] Point place(PartKind kind, Coordinate part) const {
        return layout_.to_world(uv_center(tiling_, kind, part));
    }

    /// By coordinates and not by ids, so that a face on a seam stays in one piece.
    [[nodiscard]] Ring vertices_of(Relationship relationship, Coordinate part) const {
        Ring points;
        for_each_related(relationship, part,
                         [&](Coordinate vertex) { points.push_back(place(PartKind::vertex, vertex)); });
        return points;
    }

    std::shared_ptr<const Lattice> lattice_;
    Layout layout_;
    Tiling tiling_;
};

}  // namespace

std::shared_ptr<const Shape> make_lattice_shape(std::shared_ptr<const Lattice> lattice,
                                                const Layout& layout) {
    return std::make_shared<LatticeShape>(std::move(lattice), layout);
}

}  // namespace wayfield::detail
