#include <wayfield/detail/shape.hpp>

#include <unordered_set>

namespace wayfield::detail {

void IndexList::drop_repeats() {
    IndexList kept;
    if (size_ <= 4 * few) {
        for (const std::uint32_t index : *this) {
            if (std::ranges::find(kept, index) == kept.end()) kept.push_back(index);
        }
    } else {
        std::unordered_set<std::uint32_t> seen;
        for (const std::uint32_t index : *this) {
            if (seen.insert(index).second) kept.push_back(index);
        }
    }
    *this = std::move(kept);
}

void Shape::relate_by_shared_part(Relationship relationship, Index part, IndexList& found) const {
    if (relationship != plain_form(relationship)) relate(plain_form(relationship), part, found);
    IndexList shared;
    relate(shared_part(relationship), part, shared);
    for (const Index between : shared) {
        IndexList others;
        relate(inverse(shared_part(relationship)), between, others);
        for (const Index other : others) {
            if (other != part) found.push_back(other);
        }
    }
    found.drop_repeats();
}

void Shape::relate_straight_edges(Index edge, IndexList& found) const {
    // Files round their coordinates, so allow a bend of this sine.
    constexpr double straight = 1e-6;
    IndexList ends;
    relate(Relationship::endpoints, edge, ends);
    for (const Index end : ends) {
        const Point joint = center(PartKind::vertex, end);
        const Point back = center(PartKind::edge, edge) - joint;
        IndexList others;
        relate(Relationship::protrudes, end, others);
        for (const Index other : others) {
            const Point on = center(PartKind::edge, other) - joint;
            if (dot(back, on) < 0 && std::abs(cross(back, on)) <= straight * length(back) * length(on))
                found.push_back(other);
        }
    }
    found.drop_repeats();
}

}  // namespace wayfield::detail
