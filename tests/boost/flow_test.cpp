// Stock algorithms on `to_flow_network`.

#include <boost/graph/boykov_kolmogorov_max_flow.hpp>
#include <boost/graph/edmonds_karp_max_flow.hpp>
#include <boost/graph/find_flow_cost.hpp>
#include <boost/graph/push_relabel_max_flow.hpp>
#include <boost/graph/successive_shortest_path_nonnegative_weights.hpp>

#include "boost/worlds.hpp"

namespace wayfield::test {
namespace {

int tenths_through(const Move& move) {
    return static_cast<int>((3 * move.from.index() + move.to.index()) % 4);
}

/// Ford and Fulkerson's method, a tenth at a time.
int plain_flow(const World& world, FaceId from, FaceId to) {
    std::vector room(world.plain.face_count(), std::vector<int>(world.plain.face_count()));
    for (const FaceId face : world.open) {
        for (const Move& move : world.plain.moves_from(face)) room[face][move.to] += tenths_through(move);
    }
    std::set<FaceId> seen;
    const std::function<bool(FaceId)> push = [&](FaceId at) {
        if (at == to) return true;
        if (!seen.insert(at).second) return false;
        const auto next = std::ranges::find_if(
            world.open, [&](FaceId other) { return room[at][other] > 0 && push(other); });
        if (next == world.open.end()) return false;
        --room[at][*next];
        ++room[*next][at];
        return true;
    };
    int flow = 0;
    for (; push(from); seen.clear()) ++flow;
    return flow;
}

TEST_CASE("Three maximum flows agree with a plain one, in a copy of the network too") {
    for_each_small_world([](World& world) {
        auto made = std::make_unique<ConvertedGraph<FlowNetwork>>(
            to_flow_network(world.graph, [](const Move& move) { return 0.1 * tenths_through(move); }));
        ConvertedGraph<FlowNetwork> network{FlowNetwork{}, {}};
        network = ConvertedGraph{*made};
        made.reset();
        for (int trip = 0; trip < 8; ++trip) {
            const FaceId from = world.any_open();
            const FaceId to = world.any_open();
            if (from == to) continue;
            const std::size_t start = network.vertex(from).value();
            const std::size_t goal = network.vertex(to).value();
            const double flow = boost::push_relabel_max_flow(network.graph, start, goal);
            REQUIRE(same_cost(flow, 0.1 * plain_flow(world, from, to)));
            REQUIRE(boost::edmonds_karp_max_flow(network.graph, start, goal) == flow);
            REQUIRE(boost::boykov_kolmogorov_max_flow(network.graph, start, goal) == flow);
        }
    });
}

TEST_CASE("An added source keeps flows and their costs exact, or is refused") {
    const FaceGraph graph{Map{Grid{GridKind::square4, 3, 3}}};
    const auto tenth = [](const Move& /*move*/) { return 0.1; };
    const double supply = GENERATE(0.15, 1.0, 10.0, 1e5);
    const double toll = GENERATE(0.0, 0.1, 1000.7);
    auto network = to_flow_network(graph, tenth);
    network.graph.connect(9, 0, supply, toll);
    CHECK_THROWS_WITH(network.graph.connect(9, 1, 1e18), says("too fine"));
    CHECK_THROWS_WITH(network.graph.connect(9, 1, 1, 1e18), says("too fine"));
    FlowNetwork swapped;
    swapped.swap(network.graph);
    const double flow = boost::push_relabel_max_flow(swapped, 9, 8);
    CHECK(flow == Approx(std::min(supply, 0.2)).epsilon(1e-8));
    CHECK(boost::edmonds_karp_max_flow(swapped, 9, 8) == flow);
    boost::successive_shortest_path_nonnegative_weights(swapped, 9, 8);
    CHECK(boost::find_flow_cost(swapped) == Approx(flow * (4 + toll)).epsilon(1e-8));
}

TEST_CASE("The cheapest flow of one unit takes the cheapest route") {
    for_each_small_world([](World& world) {
        const FaceId from = world.any_open();
        const FaceId to = world.any_open();
        if (from == to || world.graph.moves_from(from).size() == 0) return;
        const Move first = *world.graph.moves_from(from).begin();
        bool is_taken = false;
        auto network = to_flow_network(world.graph, [&](const Move& move) {
            return move.from != from || !std::exchange(is_taken, true) ? 1 : 0;
        });
        boost::successive_shortest_path_nonnegative_weights(network.graph, network.vertex(from).value(),
                                                            network.vertex(to).value());
        const double rest = plain_subgraph(world, [&](const Move& move) {
                                return move.from != from;
                            }).costs_from(first.to)[to];
        REQUIRE(same_cost(boost::find_flow_cost(network.graph), rest == infinity ? 0 : first.cost + rest));
    });
}

}  // namespace
}  // namespace wayfield::test
