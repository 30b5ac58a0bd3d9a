// A stove warms a cave of hexes. Eigen finds where the heat settles, and Boost.Graph plans a patrol of the
// stove and the coldest spots.

#include <cmath>
#include <iostream>

#include <Eigen/SparseCholesky>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <boost/graph/metric_tsp_approx.hpp>

#include <wayfield/boost_conversions.hpp>
#include <wayfield/boost_graph.hpp>
#include <wayfield/matrices.hpp>
#include <wayfield/wayfield.hpp>

namespace {

using namespace wayfield;

constexpr double power = 100;
constexpr double loss = 0.02;  // The share of its heat that each face gives to the rock.

/// Ground that is hard to cross conducts badly. In the steady state, each face loses what it gains.
Eigen::VectorXd settled_heat(const FaceGraph& graph, FaceId stove) {
    Eigen::SparseMatrix<double> outflow =
        laplacian_matrix(graph, [](const Move& move) { return 1 / move.cost; });
    for (const FaceId face : graph.map().faces()) outflow.coeffRef(face, face) += loss;
    Eigen::VectorXd inflow = Eigen::VectorXd::Zero(outflow.rows());
    inflow[stove] = power;
    return Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>{outflow}.solve(inflow);
}

/// The open faces that are colder than all around them.
std::vector<FaceId> cold_spots(const FaceGraph& graph, const Eigen::VectorXd& heat) {
    std::vector<FaceId> spots;
    for (const FaceId face : graph.map().faces()) {
        const auto is_warmer = [&](const Move& move) { return heat[move.to] > heat[face]; };
        if (graph.is_open(face) && std::ranges::all_of(graph.moves_from(face), is_warmer))
            spots.push_back(face);
    }
    return spots;
}

struct Tour {
    std::vector<std::size_t> stops;  // Places among the waypoints. It ends where it starts.
    double cost = 0;
};

/// At most twice as dear as the best.
Tour tour_of(const FaceGraph& graph, const std::vector<FaceId>& waypoints) {
    UndirectedGraph legs{waypoints.size()};
    std::vector<double> costs(num_vertices(graph));
    for (std::size_t from = 0; from < waypoints.size(); ++from) {
        boost::dijkstra_shortest_paths(graph, waypoints[from], boost::distance_map(costs.data()));
        for (std::size_t to = 0; to < from; ++to)
            add_edge(from, to, {num_edges(legs), costs[waypoints[to]]}, legs);
    }
    Tour tour;
    boost::metric_tsp_approx(legs,
                             boost::make_tsp_tour_len_visitor(legs, std::back_inserter(tour.stops), tour.cost,
                                                              get(boost::edge_weight, legs)));
    return tour;
}

}  // namespace

int main() try {
    const Map map = Map::from_rows(GridKind::hex_odd_r, {"....#.......#...",  //
                                                         "....#..33...#...",  //
                                                         ".......33.......",  //
                                                         "#####.......####",  //
                                                         "....#...........",  //
                                                         "........###.....",  //
                                                         "....#...#...#..."});
    // With the mean of both prices, heat flows alike in both directions, as this solver needs.
    const FaceGraph graph{map, Rules{}.step_cost(StepCost::mean)};
    const FaceId stove = map.face(7, 3);

    const Eigen::VectorXd heat = settled_heat(graph, stove);
    std::cout << "The stove's hex settles at " << heat[stove] << " degrees.\n";
    if (std::abs(loss * heat.sum() - power) > 1e-6 || heat.maxCoeff() != heat[stove])
        throw std::logic_error("the heat does not add up");

    std::vector<FaceId> waypoints = cold_spots(graph, heat);
    waypoints.insert(waypoints.begin(), stove);
    const Tour tour = tour_of(graph, waypoints);

    PathFinder finder{graph};
    double walked = 0;
    for (std::size_t leg = 1; leg < tour.stops.size(); ++leg) {
        const FaceId next = waypoints[tour.stops[leg]];
        walked += finder.find(waypoints[tour.stops[leg - 1]], next).cost;
        std::cout << "On to " << map.label(next) << ", at " << heat[next] << " degrees.\n";
    }
    if (tour.stops.size() != waypoints.size() + 1 || walked != tour.cost)
        throw std::logic_error("the tour is not what the paths cost");
    std::cout << "The patrol of " << waypoints.size() << " waypoints costs " << tour.cost << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
