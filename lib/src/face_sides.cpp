#include "face_sides.hpp"

#include <wayfield/detail/elementary.hpp>
#include <wayfield/layout.hpp>
#include <wayfield/symmetry.hpp>

namespace wayfield::detail {

FaceSides::FaceSides(const Map& map) : map_(map), original_(map.original()) {
    if (!original_.is_lattice()) return;
    for (const Letter letter : letters_of(original_.lattice().tiling(), in_original(PartKind::face)))
        spokes_.push_back(spokes_of(letter));
}

PartKind FaceSides::in_original(PartKind kind) const {
    return map_.is_dual() ? dual_kind(kind) : kind;
}

std::vector<FaceSides::Spoke> FaceSides::spokes_of(Letter letter) const {
    const Tiling tiling = original_.lattice().tiling();
    const PartKind hub = in_original(PartKind::face);
    const Point middle = uv_center(tiling, hub, {0, 0, letter});
    const Axes to_world = original_.layout().axes();
    std::vector<Spoke> spokes;
    for (const PartKind kind : {in_original(PartKind::vertex), PartKind::edge}) {
        for (const Coordinate offset : offsets_of(tiling, relationship_between(hub, kind), letter)) {
            const Point uv = uv_center(tiling, kind, offset) - middle;
            spokes.push_back({offset, to_world * uv, kind != PartKind::edge});
        }
    }
    std::ranges::stable_sort(spokes, {}, [](const Spoke& spoke) { return bearing_rank(spoke.arm); });
    if (!spokes.front().is_corner) std::rotate(spokes.begin(), spokes.begin() + 1, spokes.end());
    return spokes;
}

std::vector<SideRing> FaceSides::of(FaceId face) const {
    if (original_.is_lattice()) return {on_lattice(face)};
    if (map_.is_dual()) return {on_dual_of_mesh(face)};
    return map_.shape().side_rings(face.index());
}

SideRing FaceSides::on_lattice(FaceId face) const {
    const Lattice& lattice = original_.lattice();
    const Coordinate at = lattice.coordinate(in_original(PartKind::face), face.index());
    const auto find = [&](PartKind kind, Coordinate offset) {
        const auto part = lattice.find(kind, {at.u + offset.u, at.v + offset.v, offset.letter});
        if (!part) fail_open(face);
        return *part;
    };
    const std::vector<Spoke>& spokes = spokes_[letter_row(at.letter)];
    SideRing ring;
    for (std::size_t i = 0; i < spokes.size(); i += 2) {
        ring.sides.push_back({find(in_original(PartKind::vertex), spokes[i].offset),
                              find(PartKind::edge, spokes[i + 1].offset), spokes[i].arm});
    }
    return ring;
}

// The corners are the polygons round a vertex. Each lies beside the edge by which its own ring leaves the
// vertex, and before the edge by which that ring arrives.
SideRing FaceSides::on_dual_of_mesh(FaceId face) const {
    std::multimap<std::uint32_t, FaceSide> by_edge_before;
    for (const FaceId polygon : original_.touches(dual(face))) {
        for (const SideRing& ring : original_.shape().side_rings(polygon.index())) {
            const FaceSide* arriving = &ring.sides.back();
            for (const FaceSide& side : ring.sides) {
                const FaceSide corner{polygon.index(), arriving->edge, original_.center(polygon)};
                if (side.from == face.index()) by_edge_before.emplace(side.edge, corner);
                arriving = &side;
            }
        }
    }
    if (by_edge_before.empty()) fail_open(face);
    SideRing ring;
    const std::uint32_t first = by_edge_before.begin()->first;
    for (std::uint32_t edge = first; edge != first || !by_edge_before.empty();
         edge = ring.sides.back().edge) {
        const auto next = by_edge_before.extract(edge);
        if (next.empty()) fail_open(face);
        ring.sides.push_back(next.mapped());
    }
    return ring;
}

void FaceSides::fail_open(FaceId face) const {
    fail("face ", map_.label(face), " lies on the rim of a dual, so no loop of vertices surrounds it");
}

}  // namespace wayfield::detail
