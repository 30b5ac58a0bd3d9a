#include <wayfield/walks.hpp>

#include <set>

#include "movement/cone_search.hpp"
#include "movement/crossing.hpp"

namespace wayfield {
namespace {

using detail::ConeSearch;

/// Whether the cheapest walk is the shortest.
bool is_even_ground(const FaceGraph& graph) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const detail::RuleSet& rules = graph.rules().rule_set();
    if (!rules.portals.empty() || rules.unit_size > 1 ||
        (graph.map().is_lattice() && graph.map().grid().wrap != Wrap::none)) {
        detail::fail("a walk cannot be combined with portals, wrapping or a large unit");
    }
    std::set<double> prices{compiled.prices.begin(), compiled.prices.end()};
    prices.erase(infinity);
    const auto has_tolls = [](const detail::CrossingCosts& costs) {
        return std::ranges::any_of(
            costs, [](const auto& rule) { return rule.second != 0 && rule.second != infinity; });
    };
    return prices.size() <= 1 && rules.climb_up + rules.climb_down == 0 && !has_tolls(rules.edge_costs) &&
           !has_tolls(compiled.kind_costs);
}

}  // namespace

struct Walker::Ground {
    explicit Ground(FaceGraph source) : graph(std::move(source)) {}

    void add_cells_under(FaceId face, ConeSearch::Spot& spot) const {
        for (auto [cell, end] = mesh.cells_of[face.index()]; cell != end; ++cell) {
            if (mesh.covers(cell, spot.at) && std::ranges::count(spot.cells, cell) == 0)
                spot.cells.push_back(cell);
        }
    }

    /// A point on an edge or a vertex lies on several faces, so the points just around it are picked too.
    [[nodiscard]] ConeSearch::Spot locate(Point at, const char* role) const {
        ConeSearch::Spot spot{at, {}};
        std::set<FaceId> picked;
        for (const Position offset :
             {Position{0, 0}, Position{7, 2}, Position{2, 7}, Position{-2, 7}, Position{-7, 2},
              Position{-7, -2}, Position{-2, -7}, Position{2, -7}, Position{7, -2}}) {
            const auto face = graph.map().pick<FaceId>(at + 1000 * mesh.tolerance *
                                                                Point{1.0 * offset.col, 1.0 * offset.row});
            if (!face || !picked.insert(*face).second) continue;
            add_cells_under(*face, spot);
            for (const FaceId near : graph.map().related<Relationship::neighbors_with_diagonals>(*face))
                add_cells_under(near, spot);
        }
        if (picked.empty()) detail::fail("the ", role, " @", at.x, ',', at.y, " is off the map");
        return spot;
    }

    [[nodiscard]] ConeSearch::Spot inside(FaceId face) const {
        ConeSearch::Spot spot{graph.map().center(face), {}};
        add_cells_under(face, spot);
        const auto [cell, end] = mesh.cells_of[face.index()];
        if (!spot.cells.empty() || cell == end) return spot;
        Ring corners;
        for (std::uint32_t side = mesh.starts[cell]; side < mesh.starts[cell + 1]; ++side)
            corners.push_back(mesh.sides[side].from);
        return {detail::measure_ring(corners).centroid, {cell}};
    }

    /// The shortest walk that keeps to the cheapest route's faces, in their order.
    Walk pull_tight(ConeSearch::Spot start, const ConeSearch::Spot& goal) {
        std::vector<FaceId> goals;
        goals.reserve(goal.cells.size());
        for (const std::uint32_t cell : goal.cells) goals.push_back(mesh.faces[cell]);
        Path best;
        for (const std::uint32_t cell : start.cells) {
            if (Path path = finder.find(mesh.faces[cell], goals); path.cost < best.cost)
                best = std::move(path);
        }
        if (!best.found()) return {};
        std::map<FaceId, std::size_t> places;
        for (std::size_t i = 0; i < best.faces.size(); ++i) places[best.faces[i]] = i;
        // A diagonal step passes the cheaper of the two faces beside it.
        const Map& map = graph.map();
        for (std::size_t i = 1; i < best.faces.size(); ++i) {
            const IdList<FaceId> around = map.neighbors(best.faces[i - 1]);
            std::multimap<double, FaceId> sides;
            for (const FaceId side : around) {
                if (!around.contains(best.faces[i]) && map.neighbors(side).contains(best.faces[i]))
                    sides.emplace(graph.price(side), side);
            }
            for (const auto& [price, side] : sides) {
                if (price == sides.begin()->first) places.emplace(side, i);
            }
        }
        std::erase_if(start.cells, [&](std::uint32_t cell) { return !places.contains(mesh.faces[cell]); });
        return search.run(start, goal, [&](std::uint32_t from, std::uint32_t to) {
            const auto next = places.find(mesh.faces[to]);
            return next != places.end() && next->second - places.at(mesh.faces[from]) <= 1;
        });
    }

    Walk walk(const ConeSearch::Spot& start, const ConeSearch::Spot& goal) {
        if (start.cells.empty())
            detail::fail("the start @", start.at.x, ',', start.at.y,
                         " is on no open face that can be walked on");
        Walk result;
        if (!goal.cells.empty() && !is_even) result = pull_tight(start, goal);
        // A route may squeeze past a corner, or between the parts of a face, where no walk can.
        if (!goal.cells.empty() && !result.found()) result = search.run(start, goal);
        result.is_shortest = is_even && mesh.is_whole && !graph.map().is_geographic();
        if (!result.found()) return result;
        std::vector<Point> turns;
        for (const Point point : result.points) {
            while (turns.size() >= 2 &&
                   mesh.turn(turns.back() - turns.end()[-2], point - turns.back()) == 0 &&
                   detail::dot(turns.back() - turns.end()[-2], point - turns.back()) >= 0)
                turns.pop_back();
            turns.push_back(point);
        }
        result.points = std::move(turns);
        result.length = 0;
        for (std::size_t i = 1; i < result.points.size(); ++i) {
            result.length += graph.map().is_geographic()
                                 ? detail::metres_between(result.points[i - 1], result.points[i])
                                 : detail::length(result.points[i] - result.points[i - 1]);
        }

        return result;
    }

    void require_current() const { graph.compiled().log.require_current(revision, "the walker"); }

    FaceGraph graph;
    std::uint64_t revision = graph.revision();
    bool is_even = is_even_ground(graph);
    detail::ConvexMesh mesh = detail::make_convex_mesh(graph, is_even);
    ConeSearch search{mesh};
    PathFinder finder{graph};
};

Walker::Walker(FaceGraph graph) : ground_(std::make_unique<Ground>(std::move(graph))) {}
Walker::Walker(Walker&& other) noexcept = default;
Walker& Walker::operator=(Walker&& other) noexcept = default;
Walker::~Walker() = default;

Point Walker::point_in(FaceId face) const {
    return ground_->inside(face).at;
}

Walk Walker::walk(Point from, Point to) {
    ground_->require_current();
    const ConeSearch::Spot start = ground_->locate(from, "start");
    return ground_->walk(start, ground_->locate(to, "goal"));
}

Walk Walker::walk(FaceId from, FaceId to) {
    ground_->require_current();
    return ground_->walk(ground_->inside(from), ground_->inside(to));
}

}  // namespace wayfield
