// Wall patterns of 4x4 faces: every pair by every algorithm, against Boost's Dijkstra.
#include <numbers>

#include <wayfield/detail/parallel.hpp>

#include "fields/field_data.hpp"
#include "support/catch.hpp"
#include "support/plain_graph.hpp"
#include "support/plain_grid.hpp"

namespace wayfield::test {
namespace {

constexpr int small_side = 4;
constexpr unsigned pattern_count = 1U << (small_side * small_side);

PlainGraph plain_moves(const Map& map) {
    const auto is_open = [&](Position at) {
        return map.find_face(at) && map.terrain().price(map.terrain().of(map.face(at))) == 1;
    };
    PlainGraph plain{map.face_count()};
    for (const FaceId face : map.faces()) {
        const Position at = map.position(face);
        if (!is_open(at)) continue;
        for (const Position to : plain_neighbors(map.grid().kind, at)) {
            if (is_open(to)) plain.add({face, map.face(to), 1});
        }
        for (const Position to :
             {at + Position{1, 1}, at + Position{1, -1}, at + Position{-1, 1}, at + Position{-1, -1}}) {
            if (map.grid().kind == GridKind::square8 && is_open(to) && is_open({at.col, to.row}) &&
                is_open({to.col, at.row}))
                plain.add({face, map.face(to), std::numbers::sqrt2});
        }
    }
    return plain;
}

/// The path's cost, or -1 if its moves add up to another or its ends are wrong.
double verified_cost(const PlainGraph& plain, const Path& path, Trip trip) {
    if (!path.found()) return path.cost;
    const bool is_sound = path.faces.front() == trip.from && path.faces.back() == trip.to &&
                          same_cost(plain.cost_of(path.faces), path.cost);
    return is_sound ? path.cost : -1;
}

std::size_t wrong_answers(GridKind kind, unsigned walls) {
    std::vector<double> prices(std::size_t{small_side} * small_side);
    for (std::size_t i = 0; i < prices.size(); ++i) prices[i] = std::array{1.0, infinity}[(walls >> i) & 1U];
    const FaceGraph graph{Map{{kind, small_side, small_side}, TerrainLayer::from_prices(prices)}};
    const PlainGraph plain = plain_moves(graph.map());
    const PlainGraph in_steps = plain.in_steps();
    const Reachability reachability{graph};
    std::array finders{PathFinder{graph}, PathFinder{graph}, PathFinder{graph}};
    finders[1].use(SearchIndex{graph});
    finders[2].use(Landmarks{graph, 2});
    std::vector algorithms{Algorithm::astar, Algorithm::dijkstra};
    if (kind != GridKind::triangle) algorithms.push_back(Algorithm::jps);

    std::size_t wrong = 0;
    const auto expect = [&](bool is_right) { wrong += is_right ? 0 : 1; };
    for (const FaceId from : graph.map().faces()) {
        if (!graph.is_open(from)) continue;
        const std::vector<double> costs = plain.costs_from(from);
        const std::vector<double> steps = in_steps.costs_from(from);
        const Field swept =
            detail::compute_field(graph, std::array{Source{from}}, {}, {detail::Solver::sweeps});
        const Field queued = detail::compute_field(graph, std::array{Source{from}}, {Direction::toward},
                                                   {detail::Solver::field_queue});
        const Range range = finders[0].range(from, infinity);
        for (const FaceId to : graph.map().faces()) {
            const double cost = costs[to.index()];
            const Path guided = finders[2].find(from, to, {Algorithm::astar});
            expect(same_cost(verified_cost(plain, guided, {from, to}), cost));
            for (PathFinder& finder : finders)
                expect(same_cost(verified_cost(plain, finder.find(from, to), {from, to}), cost));
            for (const Algorithm algorithm : algorithms)
                expect(same_cost(verified_cost(plain, finders[0].find(from, to, {algorithm}), {from, to}),
                                 cost));
            for (const double found : {swept.cost(to), queued.cost(to), range.cost(to)})
                expect(same_cost(found, cost));
            expect(reachability.can_reach(from, to) == (cost != infinity));
            const Path fewest = finders[0].find(from, to, {Algorithm::bfs});
            expect(fewest.found() ? in_steps.cost_of(fewest.faces) == steps[to.index()] : cost == infinity);
        }
    }
    return wrong;
}

void check_patterns(unsigned stride) {
    for (const GridKind kind :
         {GridKind::square4, GridKind::square8, GridKind::hex_odd_r, GridKind::triangle}) {
        std::vector<std::size_t> wrong(pattern_count);
        detail::parallel_for((pattern_count + stride - 1) / stride, [&](std::size_t i) {
            wrong[i * stride] = wrong_answers(kind, static_cast<unsigned>(i * stride));
        });
        const auto worst_pattern = std::ranges::max_element(wrong) - wrong.begin();
        CAPTURE(to_string(kind), worst_pattern);
        CHECK(std::ranges::max(wrong) == 0);
    }
}

TEST_CASE("A sample of the wall patterns", "[algorithms]") {
    check_patterns(997);
}

TEST_CASE("Every wall pattern", "[.exhaustive]") {
    check_patterns(1);
}

}  // namespace
}  // namespace wayfield::test
