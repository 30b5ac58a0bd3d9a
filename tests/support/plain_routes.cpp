#include "support/plain_routes.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <wayfield/detail/geometry.hpp>

namespace wayfield::test {
namespace {

/// The change of column and row, the shorter way round.
Position step_over_seams(const Map& map, FaceId from, FaceId to) {
    const auto shorter = [](int change, int period, bool wraps) {
        return wraps ? static_cast<int>(std::remainder(change, period)) : change;
    };
    const Grid& grid = map.grid();
    return {shorter(map.position(to).col - map.position(from).col, grid.columns, grid.wraps_x()),
            shorter(map.position(to).row - map.position(from).row, grid.rows, grid.wraps_y())};
}

/// The grid without seams, and with a copy of its size on every side.
Map surroundings_of(const Grid& grid) {
    return Map{
        Grid{grid.kind, 3 * grid.columns, 3 * grid.rows, grid.origin + Position{-grid.columns, -grid.rows}}};
}

bool turns_at(const Map& map, FaceId before, FaceId face, FaceId after) {
    const auto heading = [&](FaceId from, FaceId to) {
        if (!map.is_lattice() || map.grid().wrap == Wrap::none) return map.center(to) - map.center(from);
        const Map around = surroundings_of(map.grid());
        const Position start = map.position(from);
        return around.center(around.face(start + step_over_seams(map, from, to))) -
               around.center(around.face(start));
    };
    const Point in = heading(before, face);
    const Point out = heading(face, after);
    return std::abs(detail::cross(in, out)) > 1e-9 || detail::dot(in, out) < 0;
}

bool lines_meet(Segment a, Segment b) {
    const Point along = a.to - a.from;
    const Point across = b.to - b.from;
    const double turn = detail::cross(along, across);
    // A line along an edge also meets the edges at its ends.
    if (std::abs(turn) < 1e-9) return false;
    const auto is_within = [](double share) { return share > -1e-9 && share < 1 + 1e-9; };
    return is_within(detail::cross(b.from - a.from, across) / turn) &&
           is_within(detail::cross(b.from - a.from, along) / turn);
}

/// The price of the cheapest face under a point, tried on all faces.
double price_under(const FaceGraph& graph, Point at) {
    double least = infinity;
    for (const FaceId face : graph.map().faces()) {
        const Ring ring = graph.map().outline(face)[0];
        bool is_on = detail::ring_covers(ring, at, true);
        for (std::size_t i = 0; i < ring.size(); ++i)
            is_on = is_on || detail::distance_to_segment(at, {ring[i], ring[(i + 1) % ring.size()]}) < 1e-9;
        if (is_on) least = std::min(least, graph.price(face));
    }
    return least;
}

}  // namespace

int plain_bends(const Map& map, std::span<const FaceId> route) {
    int bends = 0;
    for (std::size_t i = 2; i < route.size(); ++i)
        bends += turns_at(map, route[i - 2], route[i - 1], route[i]) ? 1 : 0;
    return bends;
}

int plain_fewest_bends(const FaceGraph& graph, Trip trip) {
    const PlainGraph plain = PlainGraph::of(graph);
    const std::vector<double> rest = plain.reversed().costs_from(trip.to);
    std::map<std::pair<FaceId, FaceId>, int> known;
    const std::function<int(FaceId, FaceId)> onward = [&](FaceId before, FaceId face) {
        if (face == trip.to) return 0;
        if (const auto found = known.find({before, face}); found != known.end()) return found->second;
        int fewest = 1000;
        for (const Move& move : plain.moves_from(face)) {
            if (std::abs(move.cost + rest[move.to.index()] - rest[face.index()]) > 1e-12) continue;
            const bool turns = before != face && turns_at(graph.map(), before, face, move.to);
            fewest = std::min(fewest, onward(face, move.to) + (turns ? 1 : 0));
        }
        return known[{before, face}] = fewest;
    };
    return onward(trip.from, trip.from);
}

double plain_line_cost(const FaceGraph& graph, std::span<const FaceId> part) {
    const Map& map = graph.map();
    const Map around = surroundings_of(map.grid());
    Position end = map.position(part.front());
    const FaceId first = around.face(end);
    for (std::size_t i = 1; i < part.size(); ++i) end = end + step_over_seams(map, part[i - 1], part[i]);
    const Segment line{around.center(first), around.center(around.face(end))};
    const auto on_map = [&](FaceId face) { return map.find_face(map.grid().wrapped(around.position(face))); };
    double dearest = 0;
    for (const EdgeId edge : around.edges()) {
        if (!lines_meet(line, around.segment(edge))) continue;
        const auto sides = around.joins(edge);
        for (const auto& [near, far] : {std::pair{sides[0], sides[1]}, {sides[1], sides[0]}}) {
            const std::optional<FaceId> from = on_map(near);
            const std::optional<FaceId> to = on_map(far);
            if (!from || !to || !graph.is_open(*to) || graph.move_cost(*from, *to) > graph.price(*to))
                return infinity;
            if (far != first) dearest = std::max(dearest, graph.price(*to));
        }
    }
    const double step = detail::length(around.center(around.neighbors(first)[0]) - line.from);
    return dearest * detail::length(line.to - line.from) / step;
}

double plain_midpoint_route_cost(const FaceGraph& graph, Trip trip) {
    const Map& map = graph.map();
    PlainGraph walks{map.face_count()};
    for (const FaceId face : map.faces()) {
        for (const Move move : graph.moves_from(face)) {
            const std::optional<EdgeId> edge = map.edge_between(face, move.to);
            if (!edge) continue;
            const auto half = [&](FaceId side) {
                return graph.price(side) * detail::length(map.center(side) - map.center(*edge));
            };
            const double step = map.is_lattice() ? 1 : detail::length(map.center(move.to) - map.center(face));
            const double extra = std::max(0.0, move.cost - step * graph.price(move.to));
            walks.add({face, move.to, half(face) + half(move.to) + extra});
        }
    }
    return walks.costs_from(trip.from)[trip.to.index()];
}

double plain_walk_cost(const FaceGraph& graph, const std::vector<Point>& points) {
    double cost = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point way = points[i] - points[i - 1];
        std::set<double> shares{0, 1};
        for (const EdgeId edge : graph.map().edges()) {
            const auto [from, to] = graph.map().segment(edge);
            const double share =
                detail::cross(from - points[i - 1], to - from) / detail::cross(way, to - from);
            if (share > 0 && share < 1) shares.insert(share);
        }
        double last = 0;
        for (const double share : shares) {
            if (share - last > 1e-9)
                cost += (share - last) * detail::length(way) *
                        price_under(graph, points[i - 1] + (last + share) / 2 * way);
            last = share;
        }
    }
    return cost;
}

}  // namespace wayfield::test
