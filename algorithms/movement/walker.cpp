#include <wayfield/walks.hpp>

#include <set>

#include "movement/cone_search.hpp"
#include "movement/corridor.hpp"
#include "movement/walk_ends.hpp"
#include "movement/walk_meter.hpp"

namespace wayfield {
namespace {

using detail::Spot;

/// Whether all open faces have one price, and no move costs extra.
bool is_even_ground(const FaceGraph& graph) {
    const detail::CompiledGraph& compiled = graph.compiled();
    detail::require_support(detail::Solver::by_edges, compiled.summary.features, "a walk");
    const detail::RuleSet& rules = graph.rules().rule_set();
    if (graph.map().floor_count() > 1) detail::fail("a walk cannot be taken on a grid of several floors");
    if (!rules.portals.empty() || rules.has_large_unit() ||
        (graph.map().is_lattice() && graph.map().grid().wrap != Wrap::none)) {
        detail::fail("a walk cannot be combined with portals, wrapping or a large unit");
    }
    if (compiled.tariff.has_roads()) detail::fail("a walk cannot be combined with roads across edges");
    return !compiled.summary.has_several_prices && rules.climb_up + rules.climb_down == 0 &&
           !compiled.tariff.has_tolls();
}

/// Without the points at which the walk goes straight on.
std::vector<Point> turns_of(const detail::ConvexMesh& mesh, const std::vector<Point>& points) {
    std::vector<Point> turns;
    for (const Point point : points) {
        while (turns.size() >= 2 && mesh.turn(turns.back() - turns.end()[-2], point - turns.back()) == 0 &&
               detail::dot(turns.back() - turns.end()[-2], point - turns.back()) >= 0)
            turns.pop_back();
        turns.push_back(point);
    }
    return turns;
}

}  // namespace

struct Walker::Ground {
    explicit Ground(FaceGraph source) : graph(std::move(source)) {
        is_even = is_even && std::ranges::all_of(mesh.surcharges,
                                                 [](const auto& side) { return side.second == infinity; });
        // Cones cannot fork. On a priced lattice they would cost far more than the route, and gain little.
        if (mesh.forks.empty() && (is_even || !graph.map().is_lattice())) search.emplace(mesh);
    }

    /// Measures a candidate, and keeps it if it can be walked and is the best so far.
    void consider(Walk candidate, const Spot& start, const Spot& goal, Walk& best) const {
        best.expanded += candidate.expanded;
        candidate.points = turns_of(mesh, candidate.points);
        if (candidate.points.empty() || candidate.points == best.points) return;
        const auto [cost, length] = detail::measure_walk(priced, candidate.points, start, goal);
        const bool is_cheaper = cost < best.cost * (1 - 1e-10);
        const bool is_shorter = cost <= best.cost * (1 + 1e-10) && length < best.length * (1 - 1e-10);
        if (is_cheaper || is_shorter)
            best = {Status::found, length, std::move(candidate.points), false, best.expanded, cost};
    }

    [[nodiscard]] double span_of(const std::vector<Point>& points) const {
        double span = 0;
        for (std::size_t i = 1; i < points.size(); ++i) span += priced.span(points[i - 1], points[i]);
        return span;
    }

    Walk shortest_walk(const Spot& start, const Spot& goal, const Progress& progress) {
        Walk found = search->run(start, goal, progress);
        found.is_shortest = true;
        if (!found.found()) return found;
        found.points = turns_of(mesh, found.points);
        found.length = span_of(found.points);
        found.cost = found.length * priced.least_price;
        return found;
    }

    /// The cheapest of several: the shortest as seen from above, and the cheapest route pulled tight.
    Walk cheapest_walk(const Spot& start, const Spot& goal, const Progress& progress) {
        Walk best;
        Walk direct;
        direct.points = {start.at, goal.at};
        if (search) direct = search->run(start, goal, progress);
        if (direct.points.empty()) return direct;
        const double least_span = span_of(direct.points);
        consider(std::move(direct), start, goal, best);
        // No walk is shorter than one that is shortest from above and climbs evenly.
        const double least_length = detail::length({least_span, least_rise(start, goal)}) * (1 + 1e-10);
        if (!best.found() || best.length > least_length || best.cost > priced.least_price * least_length ||
            is_scaled)
            follow_route(start, goal, best, progress);
        best.is_shortest = is_even && !is_scaled && best.length <= least_length;
        return best;
    }

    [[nodiscard]] double least_rise(const Spot& start, const Spot& goal) const {
        double least = mesh.heights.empty() ? 0 : infinity;
        for (const std::uint32_t first : start.cells) {
            for (const std::uint32_t last : goal.cells)
                least = std::min(least, std::abs(mesh.height(last, goal.at) - mesh.height(first, start.at)));
        }
        return least;
    }

    void follow_route(const Spot& start, const Spot& goal, Walk& best, const Progress& progress) {
        if (!routes) routes.emplace(priced);
        const std::vector<detail::Stage> route = routes->run(start, goal, progress);
        best.expanded += routes->expanded;
        if (route.empty()) return;
        const auto pull = [&](detail::Pins pins) {
            consider(detail::pull_tight(priced, route, goal.at, pins), start, goal, best);
        };
        pull(detail::Pins::at_dear_corners);
        if (!is_even) pull(detail::Pins::at_every_new_price);
        // A route may turn back at a fork, on to the other floor, and no tight line does that.
        if (!mesh.forks.empty()) pull(detail::Pins::at_every_step);
        if (!best.found()) detail::fail("the faces on the way are too thin for a walk to be measured");
    }

    Walk walk_between(const Spot& start, const Spot& goal, const Progress& progress) {
        if (start.cells.empty())
            detail::fail("the start @", start.at.x, ',', start.at.y,
                         " is on no open face that can be walked on");
        const bool is_plane = is_even && search && mesh.heights.empty() && !is_scaled;
        Walk result;
        result.is_shortest = is_plane;
        if (goal.cells.empty()) return result;
        return is_plane ? shortest_walk(start, goal, progress) : cheapest_walk(start, goal, progress);
    }

    Walk walk(const End::variant& from, const End::variant& to, const Progress& progress) {
        if (graph.revision() != revision) throw OutOfDate{"the walker", "made anew"};
        if (std::holds_alternative<FaceId>(from) && std::holds_alternative<FaceId>(to) &&
            faults.is_moot(std::get<FaceId>(from), std::get<FaceId>(to)))
            return {};
        detail::WalkEnd start = std::visit([&](const auto& end) { return ends.at(end, "start"); }, from);
        detail::WalkEnd goal = std::visit([&](const auto& end) { return ends.at(end, "goal"); }, to);
        Walk result = walk_between(start.spot, goal.spot, progress);
        if (goal.spot.cells.empty()) return result;
        if (const auto moved = result.found() ? std::nullopt : ends.on_joined_parts(start, goal)) {
            std::tie(start.spot, goal.spot) = *moved;
            result = walk_between(start.spot, goal.spot, progress);
        }
        if (!faults.clears(result, start.spot, goal.spot)) result.is_shortest = false;
        return result;
    }

    FaceGraph graph;
    std::uint64_t revision = graph.revision();
    bool is_even = is_even_ground(graph);
    detail::ConvexMesh mesh = detail::make_convex_mesh(graph, is_even);
    bool is_scaled = !graph.map().has_world_lengths();
    detail::PricedMesh priced{mesh, graph.compiled()};
    detail::FaultCheck faults{graph, priced};
    detail::WalkEnds ends{graph.map(), mesh, faults};
    std::optional<detail::ConeSearch> search;
    std::optional<detail::RouteSearch> routes;
};

Walker::Walker(FaceGraph graph) : ground_(std::make_unique<Ground>(std::move(graph))) {}
Walker::Walker(Walker&& other) noexcept = default;
Walker& Walker::operator=(Walker&& other) noexcept = default;
Walker::~Walker() = default;

Walk Walker::walk(const End& from, const End& to, const Progress& progress) {
    return ground_->walk(from, to, progress);
}

}  // namespace wayfield
