// Plain maps with a few exceptions, which edits bring and take away.
#include "search/nearly_plain.hpp"

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

class ExceptionMaker {
public:
    explicit ExceptionMaker(int seed) : random_(seed), seed_(seed) {}

    FaceGraph plain_graph(int side) {
        constexpr std::array kinds{GridKind::square8, GridKind::hex_odd_r, GridKind::square4,
                                   GridKind::hex_even_q, GridKind::staggered_odd_r};
        const Grid grid{kinds.at(static_cast<std::size_t>(seed_) % kinds.size()), side, side + 3, {-5, 2}};
        const auto blocked = random_.pick<double>({0, 0.1, 0.3});
        std::vector<double> prices(grid.cell_count());
        for (double& price : prices) price = random_.chance(blocked) ? infinity : 2;
        return FaceGraph{Map{grid, TerrainLayer::from_prices(prices)},
                         Rules{}.step_cost(random_.chance(0.3) ? StepCost::mean : StepCost::enter)};
    }

    FaceId any_face(const Map& map) {
        return FaceId{static_cast<std::uint32_t>(random_.between(0, static_cast<int>(map.face_count()) - 1))};
    }

    Edits next(const Map& map, bool only_roads) {
        const bool is_old = !used_.empty() && random_.chance(0.3);
        const FaceId face = is_old ? random_.pick(used_) : any_face(map);
        const FaceId beside = used_.emplace_back(map.neighbors(face)[0]);
        const double least = seed_ % 4 == 0 ? 0 : 0.3;
        const std::vector<double> extras{0, 0.5, 7, infinity};
        const int kind = only_roads ? 0 : random_.between(0, 4);
        if (kind == 0) return Edits{}.price(face, random_.pick<double>({least, 1, 1.75}));
        if (kind == 1) return Edits{}.price(face, random_.pick<double>({2, 2.5, 9, infinity}));
        if (kind == 2) return Edits{}.edge_cost(face, beside, random_.pick(extras), random_.pick(extras));
        return Edits{}.portal(face, any_face(map), random_.pick<double>({least, 3, 40}));
    }

private:
    Random random_;
    int seed_;
    std::vector<FaceId> used_;
};

struct Tally {
    int answered = 0;
    int given_up = 0;
};

void check_trips(const FaceGraph& graph, detail::Router& router, ExceptionMaker& maker, Tally& tally) {
    const detail::CompiledGraph& compiled = graph.compiled();
    const PlainGraph plain = PlainGraph::of(graph);
    const FaceId from = maker.any_face(graph.map());
    if (!graph.is_open(from)) return;
    const std::vector<double> costs = plain.costs_from(from);
    for (int trip = 0; trip < 16; ++trip) {
        const FaceId to = trip == 0 ? from : maker.any_face(graph.map());
        if (!graph.is_open(to)) continue;
        const double cost = costs[to.index()];
        const double budget = trip % 4 == 1 ? cost + 0.01 : trip % 4 == 2 ? 30.001 : infinity;
        CAPTURE(from, to, budget);
        std::vector<FaceId> faces;
        const detail::Router::Answer answer = router.route(
            compiled.node(from), compiled.node(to), compiled.metric.scale.clamped_ticks(budget), &faces);
        ++(answer.has_given_up ? tally.given_up : tally.answered);
        if (answer.has_given_up) {
            REQUIRE(faces.empty());
        } else if (cost == infinity || cost > budget) {
            REQUIRE(!answer.cost);
            REQUIRE((answer.is_over_limit ? budget != infinity : cost == infinity));
        } else {
            REQUIRE(same_cost(compiled.metric.scale.cost(answer.cost.value()), cost));
            REQUIRE((faces.front() == from && faces.back() == to && same_cost(plain.cost_of(faces), cost)));
        }
    }
}

void require_same_ground(const detail::CompiledGraph& edited, const detail::CompiledGraph& fresh) {
    const auto ground_of = [](const detail::Summary& all) {
        return std::tuple{all.is_nearly_plain, all.odd_faces, all.plain_steps.u, all.plain_steps.diagonal};
    };
    REQUIRE((ground_of(edited.summary) == ground_of(fresh.summary)));
    if (fresh.summary.is_nearly_plain)
        REQUIRE((edited.topology.cheap_faces->nodes == fresh.topology.cheap_faces->nodes));
}

TEST_CASE("Among a few exceptions, a route on the plain ground is given only if it is the cheapest",
          "[algorithms]") {
    Tally tally;
    for (int seed = 0; seed < 80; ++seed) {
        ExceptionMaker maker{seed};
        const bool has_many = seed % 16 >= 13;
        FaceGraph graph = maker.plain_graph(has_many ? 100 : 26);
        detail::JumpFrontier frontier;
        const auto router = make_nearly_plain_router(graph.compiled(), frontier);
        for (int round = 0; round < (has_many ? 3 : 10); ++round) {
            CAPTURE(seed, round);
            for (int edit = 0; edit < (has_many && round == 0 ? 20 : 1); ++edit)
                graph.apply(maker.next(graph.map(), seed % 3 == 1));
            require_same_ground(graph.compiled(), FaceGraph{graph.map(), graph.rules()}.compiled());
            check_trips(graph, *router, maker, tally);
        }
    }
    CHECK(tally.answered > 2 * tally.given_up);
    CHECK(tally.given_up > 0);
}

TEST_CASE("The plain ground follows edits that repave the whole map", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square8, 8, 8}}};
    for (const double price : {0.5, 3.0, 1.0}) {
        for (const FaceId face : graph.map().faces()) {
            graph.apply(Edits{}.price(face, price));
            require_same_ground(graph.compiled(), FaceGraph{graph.map()}.compiled());
        }
    }
}

TEST_CASE("Far roads and portals leave a trip to jump points, however many they are", "[algorithms]") {
    for (const int count : {1, 40}) {
        FaceGraph graph{Map{Grid{GridKind::square8, 256, 256}}};
        const Map& map = graph.map();
        for (int i = 0; i < count; ++i)
            graph.apply(
                Edits{}.price(map.face(200 + i, 3), 0.5).portal(map.face(200 + i, 9), map.face(250, i), 0));
        for (const FaceGraph& each : {graph, FaceGraph{graph.map(), graph.rules()}}) {
            const Path path = PathFinder{each}.find(map.face(0, 20), map.face(100, 250));
            CHECK(std::pair{path.method, path.expanded} == std::pair{Method::jps, std::size_t{1}});
        }
    }
}

}  // namespace
}  // namespace wayfield::test
