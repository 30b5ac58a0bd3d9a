// Holes are joined to the outline by a bridge there and back, and the ring that results is cut by clipping
// ears.

#include "movement/convex_mesh.hpp"

namespace wayfield::detail {
namespace {

using Corners = std::vector<Corner>;

Point around(const Corners& ring, std::size_t index, int offset) {
    return ring[(index + ring.size() + static_cast<std::size_t>(offset)) % ring.size()].at;
}

int turn_at(const ConvexMesh& mesh, const Corners& ring, std::size_t index) {
    return mesh.turn(ring[index].at - around(ring, index, -1), around(ring, index, 1) - ring[index].at);
}

/// Whether the way from a corner to a point starts into the area.
bool starts_inward(const ConvexMesh& mesh, const Corners& ring, std::size_t index, Point toward) {
    const Point at = ring[index].at;
    const bool left_of_next = mesh.turn(around(ring, index, 1) - at, toward - at) > 0;
    const bool right_of_last = mesh.turn(around(ring, index, -1) - at, toward - at) < 0;
    return turn_at(mesh, ring, index) > 0 ? left_of_next && right_of_last : left_of_next || right_of_last;
}

bool meets(const ConvexMesh& mesh, const Corners& ring, Point a, Point b) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point c = ring[i].at;
        const Point d = around(ring, i, 1);
        const int side = mesh.turn(b - a, c - a);
        if (side == 0 && dot(a - c, b - c) < 0) return true;
        if (side * mesh.turn(b - a, d - a) < 0 && mesh.turn(d - c, a - c) * mesh.turn(d - c, b - c) < 0)
            return true;
    }
    return false;
}

/// A hole that touches the outline needs no bridge.
bool splice_touching_hole(const ConvexMesh& mesh, Corners& outline, Corners hole) {
    for (std::size_t turns = 0; turns < hole.size(); ++turns, std::ranges::rotate(hole, hole.begin() + 1)) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point back = outline[i].at - hole[0].at;
            const Point on = around(outline, i, 1) - hole[0].at;
            const bool is_on_side = mesh.turn(back, on) == 0 && dot(back, on) < 0;
            if (!is_on_side && (back != Point{} || !starts_inward(mesh, outline, i, hole[1].at))) continue;
            hole.push_back(hole.front());
            outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                           hole.begin() + (is_on_side ? 0 : 1), hole.end());
            return true;
        }
    }
    return false;
}

/// Joins the last hole, which must reach farthest in x, to the outline.
bool bridge_last_hole(const ConvexMesh& mesh, Corners& outline, std::vector<Corners>& holes) {
    Corners& hole = holes.back();
    if (splice_touching_hole(mesh, outline, hole)) return true;
    std::vector<std::pair<double, std::size_t>> by_distance;
    for (std::size_t i = 0; i < outline.size(); ++i)
        by_distance.emplace_back(length(outline[i].at - hole[0].at), i);
    std::ranges::sort(by_distance);
    for (const auto& [distance, index] : by_distance) {
        const auto is_in_the_way = [&, end = outline[index].at](const Corners& ring) {
            return meets(mesh, ring, hole[0].at, end);
        };
        if (!starts_inward(mesh, outline, index, hole[0].at) ||
            !starts_inward(mesh, hole, 0, outline[index].at) || is_in_the_way(outline) ||
            std::ranges::any_of(holes, is_in_the_way))
            continue;
        hole.push_back(hole.front());
        hole.insert(hole.begin(), outline[index]);
        outline.insert(outline.begin() + static_cast<std::ptrdiff_t>(index), hole.begin(), hole.end());
        return true;
    }
    return false;
}

bool is_ear(const ConvexMesh& mesh, const Corners& ring, std::size_t index) {
    const std::array tips{around(ring, index, -1), ring[index].at, around(ring, index, 1)};
    const auto is_within = [&](const Corner& corner) {
        if (std::ranges::count(tips, corner.at) != 0) return false;
        return mesh.turn(tips[0] - tips[2], corner.at - tips[2]) >= 0 &&
               mesh.turn(tips[1] - tips[0], corner.at - tips[0]) >= 0 &&
               mesh.turn(tips[2] - tips[1], corner.at - tips[1]) >= 0;
    };
    return turn_at(mesh, ring, index) > 0 && std::ranges::none_of(ring, is_within);
}

bool is_convex(const ConvexMesh& mesh, const Corners& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const int turn = turn_at(mesh, ring, i);
        if (turn < 0 ||
            (turn == 0 && dot(ring[i].at - around(ring, i, -1), around(ring, i, 1) - ring[i].at) <= 0))
            return false;
    }
    return true;
}

}  // namespace

std::vector<Corners> convex_pieces(const ConvexMesh& mesh, Corners outline, std::vector<Corners> holes) {
    const auto x_of = [](const Corner& corner) { return corner.at.x; };
    for (Corners& hole : holes) std::ranges::rotate(hole, std::ranges::max_element(hole, {}, x_of));
    std::ranges::stable_sort(holes, {}, [&](const Corners& hole) { return x_of(hole[0]); });
    for (; !holes.empty(); holes.pop_back()) {
        if (!bridge_last_hole(mesh, outline, holes)) return {};
    }

    std::vector<Corners> pieces;
    if (is_convex(mesh, outline)) return {outline};
    for (std::size_t index = 0, tries = 0; outline.size() >= 3 && tries < outline.size();
         index = (index + 1) % outline.size(), ++tries) {
        if (!is_ear(mesh, outline, index)) continue;
        pieces.push_back({outline[(index + outline.size() - 1) % outline.size()], outline[index],
                          outline[(index + 1) % outline.size()]});
        outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
        tries = ~std::size_t{0};
    }
    for (std::size_t i = 0; outline.size() >= 3 && i < outline.size(); ++i) {
        if (turn_at(mesh, outline, i) != 0) return {};
    }
    return pieces;
}

}  // namespace wayfield::detail
