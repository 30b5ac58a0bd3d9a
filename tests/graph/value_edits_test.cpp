// Edits of values and of what the map asks at an edge, held against a board that is kept by hand.
#include <wayfield/detail/compiled_graph.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

std::vector<Move> all_moves(const FaceGraph& graph) {
    std::vector<Move> moves;
    for (const FaceId face : graph.map().faces())
        std::ranges::copy(graph.moves_from(face), std::back_inserter(moves));
    return moves;
}

const Texts& kinds_of(const Map& map) {
    return std::get<Texts>(*map.values(PartKind::edge, edge_kind_values));
}

/// Makes edits, and says what they should lead to with single rules alone.
class PlainBoard {
public:
    explicit PlainBoard(int seed)
        : random_(seed),
          bare_((seed % 3 == 0 ? random_dual_world(seed, 5) : random_world(seed, 7)).map()),
          kinds_(bare_.edge_count()),
          heights_(bare_.face_count()),
          rest_(random_.pick<double>({0, 1.5, infinity})) {
        bare_ = bare_.with_values(PartKind::edge, edge_kind_values, kinds_)
                    .with_values(PartKind::face, height_values, heights_)
                    .with_values(PartKind::vertex, height_values, Numbers(bare_.vertex_count()));
        shared_.climb(random_.pick<double>({0, 2, infinity}), 0).touching(random_.chance(0.5));
        shared_.unit_size(random_.chance(0.2) ? 2 : 1);
        for (int count = 0; count < 3; ++count) {
            if (const auto faces = any_neighbors()) fenced_.insert(*faces);
        }
    }

    [[nodiscard]] FaceGraph first_graph() const {
        const detail::Fence fence{std::make_shared<Piece>(Piece{"fence", {}, infinity}),
                                  {fenced_.begin(), fenced_.end()}};
        return FaceGraph{
            bare_.with_objects({{}, {}, {fence}}),
            Rules{shared_}.edge_kind_cost("road", 0).edge_kind_cost("river", 3).edge_kind_cost("*", rest_)};
    }

    Edits next_edits() {
        Edits edits;
        // All about one edge, so that their order matters.
        const auto faces = any_neighbors();
        for (int count = random_.between(1, 4); faces && count > 0; --count) {
            const auto [a, b] = *faces;
            const int choice = random_.between(0, 4);
            if (choice < 3) {
                const EdgeId edge = bare_.edge_between(a, b).value();
                kinds_[edge.index()] =
                    random_.pick<std::string>({"", "road", "road", "river", "wall", "bog"});
                edits.value(edge, "kind", kinds_[edge.index()]);
                waived_.erase(*faces);
            } else if (choice == 3) {
                for (const auto& way : {*faces, std::pair{b, a}})
                    extras_[way] = random_.pick<double>({0, 0, 0, 2, infinity});
                edits.edge_cost(b, a, extras_[{b, a}], extras_[*faces]);
                waived_.insert(*faces);
                fenced_.erase(*faces);
            } else {
                heights_[a.index()] = random_.pick<double>({0, 1, -2.5, 40});
                edits.value(a, "height", heights_[a.index()]);
            }
        }
        return edits;
    }

    [[nodiscard]] FaceGraph expected() const {
        Rules rules = shared_;
        for (const FaceId a : bare_.faces()) {
            for (const FaceId b : bare_.neighbors(a)) rules.edge_cost(a, b, crossing(a, b), crossing(b, a));
        }
        return FaceGraph{bare_.with_values(PartKind::face, height_values, heights_), rules};
    }

    [[nodiscard]] const Texts& kinds() const { return kinds_; }

private:
    using Pair = std::pair<FaceId, FaceId>;

    std::optional<Pair> any_neighbors() {
        const int last = static_cast<int>(bare_.edge_count()) - 1;
        const IdList<FaceId> faces =
            bare_.joins(EdgeId{static_cast<std::uint32_t>(random_.between(0, last))});
        if (faces.size() < 2) return std::nullopt;
        return Pair{std::min(faces[0], faces[1]), std::max(faces[0], faces[1])};
    }

    [[nodiscard]] double crossing(FaceId from, FaceId to) const {
        const std::map<std::string, double> prices{
            {"", bare_.is_dual() ? rest_ : 0}, {"road", 0}, {"river", 3}, {"wall", infinity}, {"bog", rest_}};
        const Pair faces{std::min(from, to), std::max(from, to)};
        if (fenced_.contains(faces)) return infinity;
        double least = waived_.contains(faces) ? 0 : infinity;
        for (const EdgeId edge : bare_.borders(from)) {
            if (bare_.joins(edge).contains(to)) least = std::min(least, prices.at(kinds_[edge.index()]));
        }
        return least + (extras_.contains({from, to}) ? extras_.at({from, to}) : 0);
    }

    Random random_;
    Map bare_;
    Texts kinds_;
    Numbers heights_;
    double rest_;
    Rules shared_;
    std::set<Pair> fenced_;
    std::set<Pair> waived_;
    std::map<Pair, double> extras_;
};

TEST_CASE("Kinds, heights and opened walls cost what single rules would", "[graph]") {
    for (int seed = 0; seed < 132; ++seed) {
        PlainBoard board{seed};
        FaceGraph graph = board.first_graph();
        std::pair held{graph.map(), board.kinds()};
        std::optional<FaceGraph> snapshot;
        for (int round = 0; round < 14; ++round) {
            CAPTURE(seed, round);
            graph.apply(board.next_edits());
            REQUIRE((kinds_of(graph.map()) == board.kinds() && kinds_of(held.first) == held.second));
            const FaceGraph fresh{graph.map(), graph.rules()};
            REQUIRE(
                (all_moves(graph) == all_moves(board.expected()) && all_moves(graph) == all_moves(fresh)));
            REQUIRE(graph.compiled().tariff.crossing_count() == fresh.compiled().tariff.crossing_count());
            REQUIRE(graph.compiled().summary.ticks_per_length == fresh.compiled().summary.ticks_per_length);
            if (round % (1 + seed % 3) == 0) held = {graph.map().dual(), board.kinds()};
            if (seed % 4 == 0 && round % 3 != 0) snapshot = graph.snapshot();
        }
    }
}

TEST_CASE("Fields, indexes and paused searches follow kinds and heights, on duals and meshes too",
          "[graph]") {
    for (int turn = 0; turn < 44; ++turn) {
        const int seed = turn % 2 == 0 ? 3 * turn / 2 : 10 + 11 * turn;
        PlainBoard board{seed};
        FaceGraph graph = board.first_graph();
        std::vector<FaceId> open;
        std::ranges::copy_if(graph.map().faces(), std::back_inserter(open),
                             [&](FaceId face) { return graph.is_open(face); });
        if (open.empty() || graph.rules().rule_set().unit_size > 1) continue;
        Random random{seed};
        Field field = distance_field(graph, open.front());
        SearchIndex index{graph};
        PathFinder indexed{graph};
        indexed.use(index);
        PathFinder paused{graph};
        for (int round = 0; round < 12; ++round) {
            CAPTURE(seed, round);
            const FaceId goal = random.pick(open);
            paused.start(open.front(), std::array{goal});
            const bool is_done = paused.resume(2).has_value();
            graph.apply(board.next_edits());
            field.update();
            index.update();
            const std::vector<double> costs = PlainGraph::of(graph).costs_from(open.front());
            REQUIRE(std::ranges::all_of(
                open, [&](FaceId face) { return same_cost(field.cost(face), costs[face.index()]); }));
            REQUIRE(same_cost(indexed.find(open.front(), goal).cost, costs[goal.index()]));
            REQUIRE((is_done || same_cost(paused.resume(100'000).value().cost, costs[goal.index()])));
        }
    }
}

TEST_CASE("Roads grow on a board's dual, and no edit copies the kinds once it has two lists", "[graph]") {
    const Map board{Grid{GridKind::hex_odd_r, 9, 9}};
    FaceGraph roads{board.dual(), Rules{}.edge_kind_cost("red", 0).edge_kind_cost("*", infinity)};
    CHECK(roads.move_count() == 0);
    CHECK(FaceGraph{board, roads.rules()}.move_count() == FaceGraph{board}.move_count());
    const void* const cells = roads.compiled().topology.cells.data();
    std::set<const void*> lists;
    Map shown = board;
    for (const EdgeId edge : board.borders(board.face(4, 4))) {
        roads.apply(Edits{}.value(edge, "kind", "red"));
        CHECK((shown.value_names(PartKind::edge).empty() || kinds_of(shown)[edge.index()].empty()));
        shown = roads.map().dual();
        CHECK(kinds_of(shown)[edge.index()] == "red");
        lists.insert(kinds_of(shown).data());
    }
    CHECK(lists.size() == 2);
    CHECK(cells == roads.compiled().topology.cells.data());
    CHECK(roads.move_count() == 12);
    CHECK(board.value_names(PartKind::edge).empty());
}

TEST_CASE("A refused value changes nothing", "[graph]") {
    const Map map = Map{Grid{GridKind::square4, 3, 1}}.with_values(PartKind::face, "height", Numbers(3));
    const EdgeId edge = map.edge_between(FaceId{0}, FaceId{1}).value();
    FaceGraph graph{map, Rules{}.climb(1).edge_kind_cost("river", 2)};
    graph.apply(Edits{}.value(edge, "kind", "wall"));
    const Edits start = Edits{}.value(VertexId{0}, "owner", "red").edge_cost(FaceId{0}, FaceId{1}, 0);
    const std::vector<std::pair<Edits, std::string>> refusals{
        {Edits{start}.value(VertexId{1}, "owner", 2), "'owner' are texts, but vertex"},
        {Edits{start}.value(FaceId{1}, "height", "high"),
         "'height' are numbers, but face 1,0 is given a text"},
        {Edits{start}.value(VertexId{1}, "height", "high"), "'height' are numbers"},
        {Edits{start}.value(EdgeId{10}, "kind", "wall"), "no edge 10"},
        {Edits{start}.value(FaceId{1}, "height", std::nan("")), "1,0 is open but has no height"}};
    for (const auto& [edits, words] : refusals) {
        CHECK_THROWS_WITH(graph.apply(edits), says(words));
        CHECK(graph.map().value_names(PartKind::vertex).empty());
        CHECK(kinds_of(graph.map())[edge.index()] == "wall");
        CHECK(FaceGraph{graph.map(), graph.rules()}.move_count() == 2);
        CHECK(graph.move_cost(FaceId{1}, FaceId{2}) == 1);
    }
    graph.apply(Edits{start}.value(FaceId{2}, "gold", 0));
    CHECK(std::isnan(std::get<Numbers>(*graph.map().values(PartKind::face, "gold"))[1]));
    CHECK(Walker{graph}.walk(FaceId{0}, FaceId{2}).cost == Approx(2));
}

TEST_CASE("A walk crosses a polygon's edge whose kind an edit has overridden", "[graph]") {
    FaceGraph graph{map_of_rectangles({{{0, 0}, {2, 2}}, {{2, 0}, {4, 2}}})};
    graph.apply(Edits{}.value(graph.map().edge_between(FaceId{0}, FaceId{1}).value(), "kind", "wall"));
    CHECK(!Walker{graph}.walk(FaceId{0}, FaceId{1}).found());
    graph.apply(Edits{}.edge_cost(FaceId{0}, FaceId{1}, 0).value(VertexId{0}, "height", 3));
    CHECK(Walker{graph}.walk(FaceId{0}, FaceId{1}).cost == Approx(2));
}

TEST_CASE("No order of play makes a kind look misspelt", "[graph]") {
    FaceGraph graph{Map{Grid{GridKind::square4, 2, 2}}.dual(),
                    Rules{}.edge_kind_cost("rail", 0).edge_kind_cost("*", infinity)};
    graph.apply(Edits{}.value(EdgeId{0}, "kind", "sail"));
    graph.apply(Edits{}.value(EdgeId{1}, "kind", "rail"));
    CHECK(graph.move_count() == 2);
    graph.apply(Edits{}.value(EdgeId{1}, "kind", ""));
    CHECK(graph.move_count() == 0);
}

}  // namespace
}  // namespace wayfield::test
