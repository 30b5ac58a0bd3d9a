// The dual of any shape, as a view, for those whose dual is no lattice. An edge on the rim joins two faces
// and has a single endpoint.
#include <wayfield/symmetry.hpp>

#include <wayfield/detail/elementary.hpp>

#include "shapes/shapes.hpp"

namespace wayfield::detail {
namespace {

class DualShape final : public Shape {
public:
    explicit DualShape(std::shared_ptr<const Shape> primal) : primal_(std::move(primal)) {}

    [[nodiscard]] std::size_t count(PartKind kind) const override { return primal_->count(dual_kind(kind)); }

    void relate(Relationship relationship, Index part, IndexList& found) const override {
        const PartKind from = source_kind(relationship);
        const PartKind to = target_kind(relationship);
        if (relationship == Relationship::continues) return relate_straight_edges(part, found);
        if (from == to) return relate_by_shared_part(relationship, part, found);
        primal_->relate(relationship_between(dual_kind(from), dual_kind(to)), part, found);
    }

    [[nodiscard]] Point center(PartKind kind, Index part) const override {
        return primal_->center(dual_kind(kind), part);
    }

    /// Through the centres of the faces and edges around the vertex, and on the rim the vertex too.
    [[nodiscard]] std::vector<Ring> outline(Index face) const override {
        const Point middle = center(PartKind::face, face);
        Ring ring;
        for (const Relationship around : {Relationship::borders, Relationship::corners}) {
            IndexList parts;
            relate(around, face, parts);
            for (const Index part : parts) ring.push_back(center(target_kind(around), part));
        }
        std::ranges::stable_sort(ring, {}, [&](Point point) { return bearing_rank(point - middle); });
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (cross(ring[i] - middle, ring[(i + 1) % ring.size()] - middle) > 0) continue;
            ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i) + 1, middle);
            break;
        }
        return {ring};
    }

    [[nodiscard]] Segment segment(Index edge) const override {
        IndexList ends;
        relate(Relationship::endpoints, edge, ends);
        return {center(PartKind::vertex, *ends.begin()),
                ends.size() > 1 ? center(PartKind::vertex, ends.begin()[1]) : center(PartKind::edge, edge)};
    }

    /// The edge itself, whose ends lie together even on a seam.
    [[nodiscard]] Segment step(Index from, Index to) const override {
        IndexList leaving;
        IndexList arriving;
        relate(Relationship::borders, from, leaving);
        relate(Relationship::borders, to, arriving);
        const auto* const shared = std::ranges::find_first_of(leaving, arriving);
        if (shared == leaving.end()) return Shape::step(from, to);
        IndexList ends;
        primal_->relate(Relationship::endpoints, *shared, ends);
        const Segment edge = primal_->segment(*shared);
        return *ends.begin() == from ? edge : Segment{edge.to, edge.from};
    }

    [[nodiscard]] std::optional<Index> pick(PartKind kind, Point world) const override {
        return primal_->pick(dual_kind(kind), world);
    }
    [[nodiscard]] Box bounds() const override { return primal_->bounds(); }
    [[nodiscard]] std::string label(PartKind kind, Index part) const override {
        return primal_->label(dual_kind(kind), part);
    }
    [[nodiscard]] bool is_geographic() const override { return primal_->is_geographic(); }
    [[nodiscard]] bool is_y_up() const override { return primal_->is_y_up(); }
    [[nodiscard]] std::size_t memory_bytes() const override { return primal_->memory_bytes(); }

private:
    std::shared_ptr<const Shape> primal_;
};

}  // namespace

std::shared_ptr<const Shape> make_dual_shape(std::shared_ptr<const Shape> primal) {
    return std::make_shared<DualShape>(std::move(primal));
}

}  // namespace wayfield::detail
