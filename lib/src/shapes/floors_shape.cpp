// A stack of floors. The sheet says which parts are related, and the plan of one floor where they lie.
#include <cmath>

#include <wayfield/layout.hpp>

#include "shapes/shapes.hpp"

namespace wayfield::detail {
namespace {

class FloorsShape final : public Shape {
public:
    FloorsShape(std::shared_ptr<const Lattice> lattice, const Layout& layout, FloorView view)
        : lattice_(std::move(lattice)),
          floor_count_(lattice_->faces().floors().count),
          plan_lattice_(std::make_shared<Lattice>(LatticeFaces{lattice_->faces().floors().plan})),
          sheet_(make_lattice_shape(lattice_, layout)),
          plan_(make_lattice_shape(plan_lattice_, layout)),
          box_(plan_->bounds()) {
        if (view == FloorView::stacked) return;
        constexpr int always_abreast = 4;
        abreast_ = std::max(always_abreast, static_cast<int>(std::ceil(square_root(floor_count_))));
        const Point size = box_.max - box_.min;
        const double margin = std::max(size.x, size.y) / 8;
        stride_ = {size.x + margin, (size.y + margin) * (plan_->is_y_up() ? -1 : 1)};
    }

    [[nodiscard]] std::size_t count(PartKind kind) const override { return lattice_->count(kind); }
    void relate(Relationship relationship, Index part, IndexList& found) const override {
        sheet_->relate(relationship, part, found);
    }

    [[nodiscard]] Point center(PartKind kind, Index part) const override {
        return plan_->center(kind, on_plan(kind, part)) + floor_shift(lattice_->floor_of(kind, part));
    }

    [[nodiscard]] std::vector<Ring> outline(Index face) const override {
        std::vector<Ring> rings = plan_->outline(on_plan(PartKind::face, face));
        const Point shift = floor_shift(lattice_->floor_of(PartKind::face, face));
        for (Point& corner : rings.front()) corner = corner + shift;
        return rings;
    }

    [[nodiscard]] Segment segment(Index edge) const override {
        const auto [from, to] = plan_->segment(on_plan(PartKind::edge, edge));
        const Point shift = floor_shift(lattice_->floor_of(PartKind::edge, edge));
        return {from + shift, to + shift};
    }

    [[nodiscard]] std::optional<Index> pick(PartKind kind, Point world) const override {
        if (abreast_ != 0) {
            const Point middle = 0.5 * (box_.min + box_.max);
            const double across = std::round((world.x - middle.x) / stride_.x);
            const double floor = std::round((world.y - middle.y) / stride_.y) * abreast_ + across;
            const bool is_shown = across >= 0 && across < abreast_ && floor >= 0 && floor < floor_count_;
            return is_shown ? pick_on_floor(kind, world, static_cast<int>(floor)) : std::nullopt;
        }
        for (int floor = 0; floor < floor_count_; ++floor) {
            if (const auto part = pick_on_floor(kind, world, floor)) return part;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Index> pick_on_floor(PartKind kind, Point world, int floor) const override {
        const auto find = [&](PartKind sought) -> std::optional<Index> {
            const std::optional<Index> part = plan_->pick(sought, world - floor_shift(floor));
            if (!part) return std::nullopt;
            return lattice_->find_on_floor(sought, plan_lattice_->coordinate(sought, *part), floor);
        };
        const std::optional<Index> face = find(PartKind::face);
        return face && kind != PartKind::face ? find(kind) : face;
    }

    [[nodiscard]] Box bounds() const override {
        Box box = box_;
        for (int floor = 0; floor < floor_count_; ++floor) {
            box.extend(box_.min + floor_shift(floor));
            box.extend(box_.max + floor_shift(floor));
        }
        return box;
    }

    [[nodiscard]] Point floor_shift(int floor) const override {
        if (abreast_ == 0) return {};
        const int line = floor / abreast_;
        return {floor % abreast_ * stride_.x, line * stride_.y};
    }

    [[nodiscard]] std::string label(PartKind kind, Index part) const override {
        return concat(plan_->label(kind, on_plan(kind, part)), ',', lattice_->floor_of(kind, part));
    }
    [[nodiscard]] bool is_y_up() const override { return plan_->is_y_up(); }
    [[nodiscard]] std::size_t memory_bytes() const override {
        return lattice_->memory_bytes() + plan_lattice_->memory_bytes();
    }

private:
    [[nodiscard]] Index on_plan(PartKind kind, Index part) const {
        return plan_lattice_->find(kind, lattice_->coordinate_on_floor(kind, part)).value();
    }

    std::shared_ptr<const Lattice> lattice_;
    int floor_count_;
    std::shared_ptr<const Lattice> plan_lattice_;
    std::shared_ptr<const Shape> sheet_;
    std::shared_ptr<const Shape> plan_;
    Box box_;          // Of the plan.
    int abreast_ = 0;  // While they are stacked.
    Point stride_;
};

}  // namespace

std::shared_ptr<const Shape> make_grid_shape(std::shared_ptr<const Lattice> lattice, const Layout& layout,
                                             FloorView view) {
    if (lattice->faces().floors().count == 1) return make_lattice_shape(std::move(lattice), layout);
    return std::make_shared<FloorsShape>(std::move(lattice), layout, view);
}

}  // namespace wayfield::detail
