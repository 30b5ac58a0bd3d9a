// Pieces are clipped as Sutherland and Hodgman do (1974), and hulls are Andrew's monotone chains (1979).
#include "convex_piece.hpp"

namespace wayfield::detail {
namespace {

constexpr std::size_t most_piece_corners = 8;

Point corner_of(const ConvexPiece& piece, std::size_t place) {
    return piece[place % piece.size()];
}

/// Where the sides before and after a side would meet without it, and twice the area that this would add.
std::pair<Point, double> without_side(const ConvexPiece& piece, std::size_t side) {
    const Point from = piece[side];
    const Point along = corner_of(piece, side + 1) - from;
    const Point before = from - corner_of(piece, side + piece.size() - 1);
    const Point after = corner_of(piece, side + 2) - corner_of(piece, side + 1);
    const double turn = cross(before, after);
    if (turn <= 0) return {{}, std::numeric_limits<double>::infinity()};
    const Point reach = cross(along, after) / turn * before;
    return {from + reach, cross(reach, along)};
}

template <class Cost>
std::size_t cheapest_corner(const ConvexPiece& piece, const Cost& cost) {
    std::pair best{cost(0), std::size_t{0}};
    for (std::size_t place = 1; place < piece.size(); ++place) best = std::min(best, {cost(place), place});
    return best.second;
}

void drop_corner(ConvexPiece& piece, std::size_t place) {
    piece.erase(piece.begin() + static_cast<std::ptrdiff_t>(place % piece.size()));
}

/// Of a hull, whose corners so far are the first `kept`.
void extend_chain(ConvexPiece& hull, std::size_t kept, Point next) {
    while (hull.size() > kept + 1 && cross(hull.back() - hull[hull.size() - 2], next - hull.back()) <= 0)
        hull.pop_back();
    hull.push_back(next);
}

}  // namespace

double piece_area(const ConvexPiece& piece) {
    double twice = 0;
    for (std::size_t i = 2; i < piece.size(); ++i)
        twice += cross(piece[i - 1] - piece[0], piece[i] - piece[0]);
    return twice / 2;
}

ConvexPiece cut_piece(const ConvexPiece& piece, Segment line) {
    ConvexPiece kept;
    kept.reserve(piece.size() + 1);
    for (std::size_t i = 0; i < piece.size(); ++i) {
        const Point from = piece[i];
        const Point to = piece[i + 1 == piece.size() ? 0 : i + 1];
        const double before = cross(line.to - line.from, from - line.from);
        const double after = cross(line.to - line.from, to - line.from);
        if (before >= 0) kept.push_back(from);
        if ((before > 0 && after < 0) || (before < 0 && after > 0))
            kept.push_back(from + before / (before - after) * (to - from));
    }
    return kept;
}

ConvexPiece shared_piece(ConvexPiece piece, std::span<const Point> other) {
    for (Point start = other.back(); const Point end : other) {
        piece = cut_piece(piece, {start, end});
        start = end;
    }
    return piece;
}

ConvexPiece piece_around(std::vector<Point> points) {
    // Dropping sides takes time by the square of their number, so many points are taken by halves.
    if (points.size() > 8 * most_piece_corners) {
        const auto middle = points.begin() + std::ssize(points) / 2;
        const ConvexPiece first = piece_around({points.begin(), middle});
        const ConvexPiece second = piece_around({middle, points.end()});
        points.assign(first.begin(), first.end());
        points.insert(points.end(), second.begin(), second.end());
    }
    std::ranges::sort(points, {}, [](Point at) { return std::pair{at.x, at.y}; });
    ConvexPiece hull;
    for (int half = 0; half < 2; ++half) {
        for (const std::size_t kept = hull.size(); const Point next : points) extend_chain(hull, kept, next);
        hull.pop_back();
        std::ranges::reverse(points);
    }
    while (hull.size() > most_piece_corners) {
        const std::size_t side =
            cheapest_corner(hull, [&](std::size_t place) { return without_side(hull, place).second; });
        hull[side] = without_side(hull, side).first;
        drop_corner(hull, side + 1);
    }
    return hull;
}

ConvexPiece piece_within(ConvexPiece piece) {
    const auto loss = [&](std::size_t place) {
        return cross(piece[place] - corner_of(piece, place + piece.size() - 1),
                     corner_of(piece, place + 1) - piece[place]);
    };
    for (const double trifle = 1e-6 * piece_area(piece); !piece.empty();) {
        const std::size_t corner = cheapest_corner(piece, loss);
        if (piece.size() <= most_piece_corners && loss(corner) > trifle) break;
        drop_corner(piece, corner);
    }
    return piece;
}

}  // namespace wayfield::detail
