// A line spreads from face to face over each edge that it touches. Centres and vertices are whole in sixths
// of (u, v), so the tests are exact, and do not depend on the end at which it starts.

#include <wayfield/walks.hpp>

#include <wayfield/detail/uv_space.hpp>
#include <wayfield/layout.hpp>

#include "movement/crossing.hpp"

namespace wayfield {
namespace {

using detail::Sixths;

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

struct Sight {
    double dearest_price = 0;  // Of the faces entered.
    bool costs_extra = false;
};

template <Tiling tiling>
std::optional<Sight> look(const FaceGraph& graph, FaceId from, FaceId to) {
    const Map& map = graph.map();
    const auto place = [](auto part) {
        return detail::center_in_sixths(tiling, part.kind, part.coordinate());
    };
    const Sixths start = place(Face<tiling>::from(map.coordinate(from)));
    const Sixths end = place(Face<tiling>::from(map.coordinate(to)));
    if (!graph.is_open(from)) return std::nullopt;
    Sight sight{graph.compiled().charges_leaving ? graph.price(from) : 0};
    std::vector<FaceId> touched{from};
    for (std::size_t next = 0; next < touched.size(); ++next) {
        const FaceId here = touched[next];
        const auto face = Face<tiling>::from(map.coordinate(here));
        for (const auto edge : borders(face)) {
            if (!segments_touch(start, end, place(endpoints(edge)[0]), place(endpoints(edge)[1]))) continue;
            const auto sides = joins(edge);
            const auto other =
                map.find_face(to_position(map.grid().kind, sides[sides[0] == face ? 1 : 0].coordinate()));
            const detail::Crossing step =
                other ? detail::crossing(graph.compiled(), here, *other) : detail::Crossing{};
            if (!step.is_open) return std::nullopt;
            sight.costs_extra |= step.costs_extra;
            // The line moves on, so a face can only be met again among the last few.
            if (std::ranges::count(std::span{touched}.last(std::min<std::size_t>(touched.size(), 24)),
                                   *other) != 0)
                continue;
            touched.push_back(*other);
            sight.dearest_price = std::max(sight.dearest_price, graph.price(*other));
        }
    }
    return sight;
}

std::optional<Sight> look(const FaceGraph& graph, FaceId from, FaceId to) {
    return detail::with_tiling(tiling_of(graph.map().grid().kind),
                               [&](auto tiling) { return look<tiling()>(graph, from, to); });
}

/// In the units of a step's length.
double straight_length(const Map& map, FaceId from, FaceId to) {
    if (map.step_length() == StepLength::world) return detail::length(map.center(to) - map.center(from));
    const Tiling tiling = map.lattice().tiling();
    const Point gap = detail::uv_center(tiling, PartKind::face, map.coordinate(to)) -
                      detail::uv_center(tiling, PartKind::face, map.coordinate(from));
    const double squared = detail::dot(gap, gap) + (tiling == Tiling::square ? 0 : gap.x * gap.y);
    return std::sqrt(tiling == Tiling::triangle ? 3 * squared : squared);
}

}  // namespace

bool line_of_sight(const FaceGraph& graph, FaceId a, FaceId b) {
    return look(graph, a, b).has_value();
}

SmoothPath smooth_path(const FaceGraph& graph, std::span<const FaceId> path) {
    if (!graph.map().is_lattice())
        detail::fail("only a path on a lattice can be smoothed; on polygons, ask for a walk");
    if (graph.route_cost(path) == infinity)
        detail::fail("the path to be smoothed is empty, or has a step that is no move");
    std::vector<double> paid{0};
    for (std::size_t i = 1; i < path.size(); ++i)
        paid.push_back(paid.back() + graph.move_cost(path[i - 1], path[i]));
    SmoothPath smooth{{path.front()}, 0};
    for (std::size_t corner = 0; corner + 1 < path.size();) {
        std::size_t farthest = corner + 1;
        double cost = paid[farthest] - paid[corner];
        // The stride doubles while the way is clear, and then halves.
        bool grows = true;
        for (std::size_t stride = 1; stride > 0 && farthest + 1 < path.size();
             stride = grows ? 2 * stride : stride / 2) {
            const std::size_t end = std::min(farthest + stride, path.size() - 1);
            const std::optional<Sight> sight = look(graph, path[corner], path[end]);
            const double straight =
                sight && !sight->costs_extra
                    ? sight->dearest_price * straight_length(graph.map(), path[corner], path[end])
                    : infinity;
            const double stepped = paid[end] - paid[corner];
            if (straight <= stepped * (1 + 1e-8))
                std::tie(farthest, cost) = std::pair{end, std::min(straight, stepped)};
            else
                grows = false;
        }
        smooth.corners.push_back(path[corner = farthest]);
        smooth.cost += cost;
    }
    return smooth;
}

}  // namespace wayfield
