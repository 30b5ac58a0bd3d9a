// A polygon, even with dents and holes, is the signed sum of a fan of triangles. So the area that two share
// is the signed sum of what their triangles share, and those are clipped as Sutherland and Hodgman do (1974).
#include "overlaps.hpp"

#include <boost/container/small_vector.hpp>

namespace wayfield::detail {
namespace {

/// Its corners turn from x toward y.
struct FanTriangle {
    [[nodiscard]] double height_at(Point point) const {
        const auto [a, b, c] = corners;
        return (product(heights[0], cross(b - point, c - point)) +
                product(heights[1], cross(c - point, a - point)) +
                product(heights[2], cross(a - point, b - point))) /
               cross(b - a, c - a);
    }

    std::array<Point, 3> corners;
    std::array<double, 3> heights;
    double sign;
};

struct Fan {
    std::vector<FanTriangle> triangles;
    Box box = Box::empty();
    double area = 0;
};

Fan fan_of(const Map& map, const Numbers& heights, FaceId face) {
    const auto height = [&](const FaceSide& side) {
        return std::isfinite(heights[side.from]) ? heights[side.from] : 0;
    };
    Fan fan;
    for (const SideRing& ring : map.shape().side_rings(face.index())) {
        for (const FaceSide& side : ring.sides) fan.box.extend(side.start);
        for (std::size_t i = 2; i < ring.sides.size(); ++i) {
            const FaceSide& a = ring.sides.front();
            const double turn = cross(ring.sides[i - 1].start - a.start, ring.sides[i].start - a.start);
            if (turn == 0) continue;
            const FaceSide& b = ring.sides[turn > 0 ? i - 1 : i];
            const FaceSide& c = ring.sides[turn > 0 ? i : i - 1];
            fan.triangles.push_back(
                {{a.start, b.start, c.start}, {height(a), height(b), height(c)}, turn > 0 ? 1.0 : -1.0});
            fan.area += turn / 2;
        }
    }
    // An upright face covers nothing, whatever rounding says.
    if (fan.area <= 1e-9 * fan.box.longer_side() * fan.box.longer_side()) fan.triangles.clear();
    return fan;
}

using ConvexPiece = boost::container::small_vector<Point, 6>;

/// Long thin faces have many boxes in common, and this tells them apart far sooner than clipping.
bool lies_outside(const FanTriangle& one, const FanTriangle& other) {
    for (Point start = other.corners.back(); const Point end : other.corners) {
        if (std::ranges::none_of(one.corners, [&](Point at) { return cross(end - start, at - start) > 0; }))
            return true;
        start = end;
    }
    return false;
}

ConvexPiece shared_piece(const FanTriangle& one, const FanTriangle& other) {
    ConvexPiece piece(one.corners.begin(), one.corners.end());
    for (Point start = other.corners.back(); const Point end : other.corners) {
        ConvexPiece kept;
        for (std::size_t i = 0; i < piece.size(); ++i) {
            const Point from = piece[i];
            const Point to = piece[(i + 1) % piece.size()];
            const double before = cross(end - start, from - start);
            const double after = cross(end - start, to - start);
            if (before > 0) kept.push_back(from);
            if ((before > 0) != (after > 0)) kept.push_back(from + before / (before - after) * (to - from));
        }
        piece = kept;
        start = end;
    }
    return piece;
}

struct SharedGround {
    double area = 0;
    double volume = 0;  // Between the faces; positive where the second is the higher.
};

SharedGround shared_ground(const Fan& first, const Fan& second) {
    SharedGround shared;
    for (const FanTriangle& one : first.triangles) {
        for (const FanTriangle& other : second.triangles) {
            if (lies_outside(one, other)) continue;
            const ConvexPiece piece = shared_piece(one, other);
            for (std::size_t i = 2; i < piece.size(); ++i) {
                const double area =
                    one.sign * other.sign * cross(piece[i - 1] - piece[0], piece[i] - piece[0]) / 2;
                const Point middle = 1.0 / 3 * (piece[0] + piece[i - 1] + piece[i]);
                shared.area += area;
                shared.volume += product(area, other.height_at(middle) - one.height_at(middle));
            }
        }
    }
    return shared;
}

bool share_area(const Box& a, const Box& b) {
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

}  // namespace

std::vector<Overlap> find_overlaps(const Map& map, const Numbers& heights) {
    constexpr double sliver = 1e-4;  // Files round their coordinates.
    std::vector<Fan> fans;
    fans.reserve(map.face_count());
    for (const FaceId face : map.faces()) fans.push_back(fan_of(map, heights, face));

    std::vector<Overlap> overlaps;
    for (const FaceId face : map.faces()) {
        const Fan& own = fans[face.index()];
        if (own.triangles.empty()) continue;
        for (const Shape::Index index : map.shape().faces_near(own.box)) {
            const Fan& other = fans[index];
            if (index <= face.index() || other.triangles.empty() || !share_area(own.box, other.box)) continue;
            const SharedGround shared = shared_ground(own, other);
            if (shared.area <= sliver * std::min(own.area, other.area)) continue;
            overlaps.push_back(shared.volume >= 0 ? Overlap{face, FaceId{index}}
                                                  : Overlap{FaceId{index}, face});
        }
    }
    return overlaps;
}

}  // namespace wayfield::detail
