// Edits of every kind between queries, with all that follows them: indexes, landmarks and snapshots.
#include <sstream>

#include "index/index_data.hpp"
#include "support/catch.hpp"
#include "support/instruction_sets.hpp"
#include "support/random_edits.hpp"
#include "support/threads.hpp"

namespace wayfield::test {
namespace {

using Part = detail::IndexData::Part;
/// The faces, cost, expansions and method of each answer.
using Answers = std::vector<std::tuple<std::vector<FaceId>, double, std::size_t, Method>>;

/// Those of `random_edits`, and a road, a one-way edge, stairs or a price with new decimals.
Edits living_edits(World& world, const std::vector<FaceId>& keep) {
    Edits edits = random_edits(world, keep);
    FaceId face = world.any_face();
    const int kind = world.random.between(0, 15);
    for (int length = kind < 4 ? 12 : 0; length > 0; --length) {
        edits.price(face, kind < 2 ? 0.5 : 1);
        if (const IdList<FaceId> around = world.map().neighbors(face); !around.empty()) face = around[0];
    }
    if (const IdList<FaceId> around = world.map().neighbors(face); kind == 4 && !around.empty())
        edits.edge_cost(face, around[0], 0, infinity);
    if (const FaceId other = world.any_face(); kind == 5) edits.portal(face, other, 3).portal(other, face, 3);
    if (kind == 6) edits.price(face, world.random.pick<double>({1.125, 0.3, 2.00001}));
    return edits;
}

class History {
public:
    explicit History(World world) : world_(std::move(world)) {
        guided_.use(landmarks_);
        indexed_.use(index_);
        batch_.use(index_);
    }

    Answers play(int rounds) {
        for (int round = 0; round < rounds; ++round) {
            CAPTURE(round);
            const SearchIndex frozen = index_.snapshot();
            const PlainGraph before = world_.plain;
            for (int count = world_.random.between(1, 3); count > 0; --count)
                graph_.apply(living_edits(world_, starts_));
            REQUIRE_THROWS_AS(indexed_.find(starts_[0], starts_[0]), OutOfDate);
            SearchIndex{index_}.update();
            landmarks_.update();
            regions_.update();
            world_.plain = PlainGraph::of(FaceGraph{graph_.map(), graph_.rules()});
            ask_all(world_.random.pick(starts_));

            late_.use(frozen.graph());
            late_.use(frozen);
            ask(late_, {}, before, starts_[0], world_.any_face(), before.costs_from(starts_[0]));
        }
        return answers_;
    }

private:
    void ask_all(FaceId from) {
        const std::vector<double> costs = world_.plain.costs_from(from);
        for (int trip = 0; trip < 3; ++trip) {
            const FaceId to = world_.any_face();
            for (PathFinder* const finder : {&bare_, &guided_, &indexed_})
                ask(*finder, {}, world_.plain, from, to, costs);
            REQUIRE(same_cost(batch_.costs(std::array{Trip{from, to}}).front(), costs[to.index()]));
        }
        const FaceId to = world_.any_face();
        for (const Algorithm algorithm : {Algorithm::astar, Algorithm::dijkstra})
            ask(bare_, {algorithm}, world_.plain, from, to, costs);
        ask(guided_, {Algorithm::astar}, world_.plain, from, to, costs);
        if (supports(detail::Solver::jump_points, graph_.compiled().summary.features))
            ask(bare_, {Algorithm::jps}, world_.plain, from, to, costs);
        require_consistent_landmarks(to);
    }

    void ask(PathFinder& finder, const PathOptions& options, const PlainGraph& plain, FaceId from, FaceId to,
             const std::vector<double>& costs) {
        const Path path = finder.find(from, to, options);
        CAPTURE(from, to, to_string(path.method));
        REQUIRE(same_cost(path.cost, costs[to.index()]));
        answers_.emplace_back(path.faces, path.cost, path.expanded, path.method);
        if (!path.found()) return;
        REQUIRE(std::pair{path.faces.front(), path.faces.back()} == std::pair{from, to});
        REQUIRE(same_cost(plain.cost_of(path.faces), path.cost));
    }

    void require_consistent_landmarks(FaceId goal) const {
        std::vector<double> bounds;
        for (const FaceId face : graph_.map().faces()) bounds.push_back(landmarks_(face, goal));
        REQUIRE(std::ranges::all_of(graph_.map().faces(), [&](FaceId face) {
            return std::ranges::all_of(world_.plain.moves_from(face), [&](const Move& move) {
                return bounds[face.index()] <= (move.cost + bounds[move.to.index()]) * (1 + 1e-8);
            });
        }));
    }

    World world_;
    FaceGraph& graph_ = world_.graph;
    std::vector<FaceId> starts_{world_.any_open(), world_.any_open()};
    SearchIndex index_{graph_};
    Landmarks landmarks_{graph_, 3};
    Reachability regions_{graph_};
    Batch batch_{regions_};
    PathFinder bare_{graph_};
    PathFinder guided_{graph_};
    PathFinder indexed_{graph_};
    PathFinder late_{graph_};
    Answers answers_;
};

World terrain_world(GridKind kind, int seed) {
    const FaceGraph graph{
        generate_terrain({kind, 50 + seed, 47}, {static_cast<std::uint64_t>(seed), seed % 2 == 0 ? 9 : 1})};
    std::vector<FaceId> open;
    for (const Trip trip : random_trips(graph, 20)) open.push_back(trip.from);
    return {graph, PlainGraph::of(graph), open, Random{seed}};
}

constexpr std::array living_kinds{GridKind::square4, GridKind::square8, GridKind::hex_odd_r,
                                  GridKind::triangle};

TEST_CASE("Every method gives a cheapest path while a world is edited", "[algorithms]") {
    for (int seed = 0; seed < 88; ++seed) {
        CAPTURE(seed);
        History{random_world(seed, seed % 4 == 0 ? 60 : 18)}.play(12);
    }
}

TEST_CASE("A history of edits gives the same answers on any threads and instruction set", "[algorithms]") {
    for (int seed = 0; seed < 8; ++seed) {
        const auto answers_on = [&](int threads, std::int64_t target) {
            CAPTURE(seed, threads, target);
            const Threads chosen{threads};
            use_instruction_set(target);
            Answers answers =
                History{terrain_world(living_kinds[static_cast<std::size_t>(seed) / 2], seed)}.play(6);
            use_instruction_set(0);
            return answers;
        };
        const Answers expected = answers_on(1, 0);
        for (const auto target : instruction_sets()) REQUIRE((answers_on(4, target) == expected));
    }
}

TEST_CASE("An index changes its part as edits bring features and take them away", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square8, 40, 40}}};
    const FaceId from = graph.map().face(0, 0);
    const FaceId to = graph.map().face(30, 0);
    SearchIndex index{graph};
    PathFinder finder{graph};
    finder.use(index);
    const auto after = [&](const Edits& edits) {
        graph.apply(edits);
        CHECK_THROWS_AS(index.snapshot(), OutOfDate);
        index.update();
        const Path path = finder.find(from, to);
        return std::tuple{index.data()->part(), path.method, path.cost};
    };
    CHECK(after({}) == std::tuple{Part::hierarchy, Method::index, 30.0});
    CHECK(after(Edits{}.block(graph.map().face(9, 9))) == std::tuple{Part::none, Method::jps, 30.0});
    CHECK(index.memory_bytes() == 0);
    CHECK(after(Edits{}.price(to, 3)) == std::tuple{Part::cells, Method::astar, 32.0});
    CHECK(after(Edits{}.price(to, 0)) == std::tuple{Part::landmarks, Method::index, 29.0});
    CHECK(after(Edits{}.price(to, 2)) == std::tuple{Part::cells, Method::astar, 31.0});
    CHECK(after(Edits{}.price(to, 1)) == std::tuple{Part::none, Method::jps, 30.0});
}

void require_best_paths(PathFinder& finder, World& world, FaceId from) {
    const FaceGraph& graph = world.graph;
    const PlainGraph plain = PlainGraph::of(graph);
    const std::vector<double> costs = plain.costs_from(from);
    for (const FaceId to : world.some_faces(12)) {
        const Path path = finder.find(from, to);
        REQUIRE(same_cost(path.cost, costs[to.index()]));
        if (!path.found()) continue;
        REQUIRE(same_cost(plain.cost_of(path.faces), path.cost));
        if (graph.compiled().summary.has_free_moves)
            REQUIRE(path.faces.size() == finder.find(from, to, {Algorithm::dijkstra}).faces.size());
        if (path.cost > 0)
            REQUIRE(finder.find(from, to, {.budget = path.cost * 0.999}).status == Status::out_of_budget);
    }
}

TEST_CASE("A hierarchy over moves serves for as long as nothing is cheaper than it was", "[algorithms]") {
    int kept = 0;
    for (int seed = 0; seed < 40; ++seed) {
        World world = seed % 2 == 0 ? random_polygon_world(seed, 30) : random_world(seed, 20);
        FaceGraph& graph = world.graph;
        const FaceId from = world.any_open();
        if (seed % 2 != 0) graph.apply(Edits{}.price(from, 0));
        SearchIndex index{graph};
        PathFinder finder{graph};
        finder.use(index);
        Edits reopening;
        for (int round = 0; round < 10; ++round) {
            CAPTURE(seed, round);
            Edits edits = std::exchange(reopening, {});
            if (const FaceId face = world.any_open(); face != from && graph.is_open(face)) {
                if (round % 3 != 0) reopening.price(face, graph.price(face));
                edits.price(face, round % 2 == 0 ? infinity : graph.price(face) + 2);
            }
            graph.apply(round == 8 ? edits.portal(from, world.any_face(), 1) : edits);
            index.update();
            kept += index.data()->part() == Part::old_costs ? 1 : 0;
            require_best_paths(finder, world, from);
        }
    }
    CHECK(kept > 200);
}

TEST_CASE("An index that is stored after an edit answers for the edited graph", "[algorithms]") {
    std::vector<Box> squares;
    for (const double y : {0, 1, 2, 3}) {
        for (const double x : {0, 1, 2, 3}) squares.push_back({{x, y}, {x + 1, y + 1}});
    }
    const Map polygons = map_of_rectangles(squares).dual();
    for (const Map& map : {polygons, generate_terrain({GridKind::square4, 20, 20}, {.blocked = 0})}) {
        FaceGraph graph{map};
        SearchIndex index{graph};
        const FaceId from{0};
        const FaceId to = map.neighbors(from)[0];
        graph.apply(Edits{}.wall(from, to));
        index.update();
        std::stringstream file;
        index.write(file);
        PathFinder finder{graph};
        finder.use(SearchIndex::read(file, graph));
        CHECK(same_cost(finder.find(from, to).cost, PlainGraph::of(graph).costs_from(from)[to.index()]));
    }
}

TEST_CASE("An update refuses the costs that preparing refuses, and recovers when they go", "[algorithms]") {
    FaceGraph graph{generate_terrain({GridKind::square8, 40, 40}, {.blocked = 0})};
    SearchIndex index{graph};
    const auto price_row = [&](double price) {
        for (int col = 0; col < 40; ++col) graph.apply(Edits{}.price(graph.map().face(col, 20), price));
    };
    price_row(1e8);
    CHECK_THROWS_WITH(SearchIndex{graph}, says("too large"));
    CHECK_THROWS_WITH(index.update(), says("too large"));
    price_row(2);
    index.update();
    CHECK(index.data()->part() == Part::cells);
}

TEST_CASE("Among scattered obstacles an index has cells, and yields to what is faster", "[algorithms]") {
    const auto cases =
        std::to_array<std::tuple<GridKind, double, Method>>({{GridKind::hex_odd_r, 0.1, Method::flood},
                                                             {GridKind::square8, 0.02, Method::jps},
                                                             {GridKind::square8, 0.1, Method::index}});
    for (const auto& [kind, blocked, method] : cases) {
        const FaceGraph graph{generate_terrain({kind, 150, 150}, {.max_price = 1, .blocked = blocked})};
        const SearchIndex index{graph};
        CHECK((index.data()->cells && !index.data()->hierarchy));
        PathFinder finder{graph};
        finder.use(index);
        const Trip trip = random_trips(graph, 1).front();
        CHECK(finder.find(trip.from, trip.to).method == method);
    }
}

TEST_CASE("Landmarks serve every region, and are mended without being moved", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 61, 1}}};
    graph.apply(Edits{}.block(FaceId{40}));
    Landmarks landmarks{graph, 2};
    const std::vector<FaceId> faces = landmarks.faces();
    CHECK(landmarks(FaceId{3}, FaceId{13}) == 10);
    CHECK(landmarks(FaceId{55}, FaceId{45}) == 10);
    graph.apply(Edits{}.block(faces.front()).portal(FaceId{45}, FaceId{55}, 2));
    landmarks.update();
    CHECK(landmarks.faces() == faces);
    CHECK(landmarks(FaceId{3}, FaceId{13}) == 10);
    CHECK(landmarks(FaceId{45}, FaceId{55}) == 2);
}

TEST_CASE("Landmarks that many edits have blunted are computed anew", "[algorithms]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 200, 1}}};
    Landmarks landmarks{graph, 2};
    for (const FaceId face : graph.map().faces()) {
        graph.apply(Edits{}.price(face, 2));
        landmarks.update();
    }
    CHECK(landmarks(FaceId{0}, FaceId{50}) == 100);
}

}  // namespace
}  // namespace wayfield::test
