#include "face_fan.hpp"

namespace wayfield::detail {
namespace {

double height_at(const FanTriangle& triangle, Point point) {
    const auto [a, b, c] = triangle.corners;
    return (product(triangle.heights[0], cross(b - point, c - point)) +
            product(triangle.heights[1], cross(c - point, a - point)) +
            product(triangle.heights[2], cross(a - point, b - point))) /
           cross(b - a, c - a);
}

/// Neighbours have boxes in common, and this tells most of them apart far sooner than clipping.
bool lies_outside(std::span<const Point> corners, const FanTriangle& triangle) {
    for (Point start = triangle.corners.back(); const Point end : triangle.corners) {
        if (std::ranges::none_of(corners, [&](Point at) { return cross(end - start, at - start) > 0; }))
            return true;
        start = end;
    }
    return false;
}

/// The lines of a face's sides part the plane into cells, each wholly inside the face or outside it.
ConvexPiece cell_around(Point point, const std::vector<SideRing>& rings, Box box) {
    ConvexPiece cell{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (const SideRing& ring : rings) {
        for (Point start = ring.sides.back().start; const FaceSide& side : ring.sides) {
            const bool faces_point = cross(side.start - start, point - start) >= 0;
            cell = piece_within(
                cut_piece(cell, faces_point ? Segment{start, side.start} : Segment{side.start, start}));
            start = side.start;
        }
    }
    return cell;
}

}  // namespace

FaceFan::FaceFan(const Map& map, const Numbers& heights, FaceId face) {
    const auto height = [&](const FaceSide& side) {
        return std::isfinite(heights[side.from]) ? heights[side.from] : 0;
    };
    for (const SideRing& ring : map.shape().side_rings(face.index())) {
        for (const FaceSide& side : ring.sides) {
            box.extend(side.start);
            bottom = std::min(bottom, height(side));
            top = std::max(top, height(side));
        }
        for (std::size_t i = 2; i < ring.sides.size(); ++i) {
            const FaceSide& a = ring.sides.front();
            const double turn = cross(ring.sides[i - 1].start - a.start, ring.sides[i].start - a.start);
            if (turn == 0) continue;
            const FaceSide& b = ring.sides[turn > 0 ? i - 1 : i];
            const FaceSide& c = ring.sides[turn > 0 ? i : i - 1];
            triangles.push_back(
                {{a.start, b.start, c.start}, {height(a), height(b), height(c)}, turn > 0 ? 1.0 : -1.0});
            area += turn / 2;
        }
    }
    // An upright face covers nothing, whatever rounding says.
    if (area <= 1e-9 * box.longer_side() * box.longer_side()) triangles.clear();
}

SharedGround shared_ground(const FaceFan& first, const FaceFan& second) {
    SharedGround shared;
    for (const FanTriangle& one : first.triangles) {
        for (const FanTriangle& other : second.triangles) {
            if (lies_outside(one.corners, other)) continue;
            const ConvexPiece piece = shared_piece({one.corners.begin(), one.corners.end()}, other.corners);
            for (std::size_t i = 2; i < piece.size(); ++i) {
                const double area =
                    one.sign * other.sign * cross(piece[i - 1] - piece[0], piece[i] - piece[0]) / 2;
                const Point middle = 1.0 / 3 * (piece[0] + piece[i - 1] + piece[i]);
                shared.area += area;
                shared.volume += product(area, height_at(other, middle) - height_at(one, middle));
            }
        }
    }
    return shared;
}

double shared_area(const FaceFan& fan, const ConvexPiece& piece) {
    double area = 0;
    for (const FanTriangle& triangle : fan.triangles) {
        if (!lies_outside(piece, triangle))
            area += triangle.sign * piece_area(shared_piece(piece, triangle.corners));
    }
    return area;
}

ConvexPiece core_of(const Map& map, FaceId face, const FaceFan& fan) {
    constexpr std::size_t most_tries = 4;
    const std::vector<SideRing> rings = map.shape().side_rings(face.index());
    // Just inside a side, since the middle of a face may lie in a dent or a hole.
    const std::vector<FaceSide>& sides = rings.front().sides;
    for (std::size_t i = 0; i < std::min(most_tries, sides.size()); ++i) {
        const Point along = sides[(i + 1) % sides.size()].start - sides[i].start;
        const ConvexPiece cell =
            cell_around(sides[i].start + 0.47 * along + 1e-6 * Point{-along.y, along.x}, rings, fan.box);
        if (const double area = piece_area(cell); area > 0.01 * fan.area && shared_area(fan, cell) > area / 2)
            return cell;
    }
    return {};
}

}  // namespace wayfield::detail
