// A line spreads from face to face over each edge that it touches. Centres and vertices are whole in sixths
// of (u, v), so the tests are exact, and do not depend on the end at which it starts. On a wrapped map
// the line runs over the endless tiling, on which the map repeats.

#include "movement/straight_way.hpp"

#include <wayfield/detail/uv_space.hpp>
#include <wayfield/relationships.hpp>

#include "movement/crossing.hpp"

namespace wayfield::detail {
namespace {

int side_of(Sixths from, Sixths to, Sixths point) {
    const std::int64_t cross = (to.u - from.u) * (point.v - from.v) - (to.v - from.v) * (point.u - from.u);
    return static_cast<int>(cross > 0) - static_cast<int>(cross < 0);
}

bool segments_touch(Sixths a, Sixths b, Sixths c, Sixths d) {
    const auto overlap = [&](auto axis) {
        return std::max(std::min(a.*axis, b.*axis), std::min(c.*axis, d.*axis)) <=
               std::min(std::max(a.*axis, b.*axis), std::max(c.*axis, d.*axis));
    };
    return side_of(a, b, c) * side_of(a, b, d) <= 0 && side_of(c, d, a) * side_of(c, d, b) <= 0 &&
           overlap(&Sixths::u) && overlap(&Sixths::v);
}

template <Tiling tiling>
std::optional<StraightWay> follow_line(const FaceGraph& graph, Position from, Position to) {
    const Map& map = graph.map();
    const Grid& grid = map.grid();
    const CrossingExtras extras{graph.compiled()};
    const auto place = [](auto part) { return center_in_sixths(tiling, part.kind, part.coordinate()); };
    const auto face_at = [&](Position at) { return Face<tiling>::from(to_coordinate(grid.kind, at)); };
    const Sixths start = place(face_at(from));
    const Sixths end = place(face_at(to));
    const FaceId first = map.face(grid.wrapped(from));
    if (!graph.is_open(first)) return std::nullopt;
    StraightWay way{graph.compiled().metric.charges_leaving ? graph.price(first) : 0};
    std::vector<Position> touched{from};
    for (std::size_t next = 0; next < touched.size(); ++next) {
        const FaceId here = map.face(grid.wrapped(touched[next]));
        const auto face = face_at(touched[next]);
        for (const auto edge : borders(face)) {
            if (!segments_touch(start, end, place(endpoints(edge)[0]), place(endpoints(edge)[1]))) continue;
            const auto sides = joins(edge);
            const Position beyond = to_position(grid.kind, sides[sides[0] == face ? 1 : 0].coordinate());
            const auto other = map.find_face(grid.wrapped(beyond));
            if (!other || !graph.is_open(*other)) return std::nullopt;
            const double extra = extras.between(here, *other);
            if (extra == infinity) return std::nullopt;
            way.costs_extra |= extra > 0;
            // The line moves on, so a face can only be met again among the last few.
            if (std::ranges::count(std::span{touched}.last(std::min<std::size_t>(touched.size(), 24)),
                                   beyond) != 0)
                continue;
            touched.push_back(beyond);
            way.dearest_price = std::max(way.dearest_price, graph.price(*other));
        }
    }
    return way;
}

}  // namespace

std::optional<StraightWay> straight_way(const FaceGraph& graph, Position from, Position to) {
    const Grid& grid = graph.map().grid();
    if (std::abs(to.col - from.col) >= grid.columns || std::abs(to.row - from.row) >= grid.rows)
        return std::nullopt;
    return with_tiling(tiling_of(grid.kind),
                       [&](auto tiling) { return follow_line<tiling()>(graph, from, to); });
}

}  // namespace wayfield::detail
