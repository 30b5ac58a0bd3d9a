#include "movement/convex_pieces.hpp"

#include "movement/triangulation.hpp"

namespace wayfield::detail {
namespace {

/// Whether it never turns right or back, and goes round once.
bool is_convex(const ConvexMesh& mesh, const Corners& ring) {
    const auto points_up = [](Point way) { return std::pair{way.y, way.x} > std::pair{0.0, 0.0}; };
    int rounds = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point in = ring[i].at - ring[(i + ring.size() - 1) % ring.size()].at;
        const Point out = ring[(i + 1) % ring.size()].at - ring[i].at;
        const int turn = mesh.turn(in, out);
        if (turn < 0 || (turn == 0 && dot(in, out) <= 0)) return false;
        rounds += !points_up(in) && points_up(out) ? 1 : 0;
    }
    return rounds == 1;
}

}  // namespace

std::optional<std::vector<Corners>> convex_pieces(const ConvexMesh& mesh, std::vector<Corners> rings,
                                                  Cuts& cuts) {
    // Each cone that enters a cell goes round it, so no cell has many sides.
    constexpr std::size_t most_sides = 64;
    if (rings.size() == 1 && rings[0].size() <= most_sides &&
        std::ranges::adjacent_find(rings[0], std::not_equal_to{}, &Corner::height) == rings[0].end()) {
        if (is_convex(mesh, rings[0])) return rings;
        std::ranges::reverse(rings[0]);
        if (is_convex(mesh, rings[0])) return rings;
    }
    std::optional<Triangulation> cut_up = triangulate(mesh, rings, cuts);
    if (!cut_up) return std::nullopt;
    flip_toward_delaunay(mesh, *cut_up);
    std::vector<Corners> pieces;
    pieces.reserve(cut_up->triangles.size());
    for (const auto& [a, b, c] : cut_up->triangles)
        pieces.push_back({cut_up->corners[a], cut_up->corners[b], cut_up->corners[c]});
    return pieces;
}

}  // namespace wayfield::detail
