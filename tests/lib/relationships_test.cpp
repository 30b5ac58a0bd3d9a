#include <set>

#include "support/catch.hpp"
#include "support/plain_grid.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

constexpr std::array all_part_kinds{PartKind::face, PartKind::edge, PartKind::vertex};

template <class Visit>
void for_each_relationship(const Visit& visit) {
    [&]<std::size_t... i>(std::index_sequence<i...>) {
        (visit(std::integral_constant<Relationship, static_cast<Relationship>(i)>{}), ...);
    }(std::make_index_sequence<detail::relationship_names.size()>{});
}

std::vector<std::uint32_t> related_indices(const Map& map, Relationship sought, std::uint32_t part) {
    std::vector<std::uint32_t> found;
    for_each_relationship([&](auto relationship) {
        if (relationship != sought) return;
        for (const auto other : map.related<relationship()>(detail::SourceId<relationship()>{part}))
            found.push_back(other.index());
    });
    return found;
}

using Spot = std::pair<long, long>;
using Spots = std::set<Spot>;

Spot spot_of(Point point) {
    return {std::lround(point.x * 1000), std::lround(point.y * 1000)};
}

/// Parts as the sets of their corner points, read off the faces' outlines alone.
struct Drawing {
    explicit Drawing(const Map& map) {
        for (const FaceId face : map.faces()) {
            const Ring ring = map.outline(face).front();
            Spots corners;
            for (std::size_t i = 0; i < ring.size(); ++i) {
                corners.insert(spot_of(ring[i]));
                parts[1].insert({spot_of(ring[i]), spot_of(ring[(i + 1) % ring.size()])});
                parts[2].insert({spot_of(ring[i])});
            }
            parts[0].insert(corners);
        }
    }

    static Spots of(const Map& map, PartKind kind, std::uint32_t part) {
        if (kind == PartKind::vertex) return {spot_of(map.center(VertexId{part}))};
        if (kind == PartKind::edge)
            return {spot_of(map.segment(EdgeId{part}).from), spot_of(map.segment(EdgeId{part}).to)};
        Spots corners;
        const Ring ring = map.outline(FaceId{part}).front();
        for (const Point point : ring) corners.insert(spot_of(point));
        return corners;
    }

    [[nodiscard]] bool relates(Relationship relationship, const Spots& a, const Spots& b) const {
        if (detail::source_kind(relationship) != detail::target_kind(relationship))
            return std::ranges::includes(a, b) || std::ranges::includes(b, a);
        if (a == b) return false;
        Spots both = a;
        both.insert(b.begin(), b.end());
        const std::size_t shared = a.size() + b.size() - both.size();
        const auto holds_both = [&](const Spots& part) { return std::ranges::includes(part, both); };
        if (relationship == Relationship::adjacent) return parts[1].contains(both);
        if (relationship == Relationship::adjacent_with_diagonals)
            return std::ranges::any_of(parts[0], holds_both);
        if (relationship == Relationship::neighbors) return shared >= 2;
        if (relationship != Relationship::continues || shared == 0) return shared > 0;
        const std::vector<Spot> ends{both.begin(), both.end()};
        const auto arm = [&](std::size_t i) {
            return Point{1.0 * static_cast<double>(ends[i].first - ends[0].first),
                         1.0 * static_cast<double>(ends[i].second - ends[0].second)};
        };
        return std::abs(detail::cross(arm(1), arm(2))) < 1e4;
    }

    std::array<std::set<Spots>, 3> parts;
};

void check_against_drawing(const Map& map) {
    const Drawing drawing{map};
    for (const PartKind kind : all_part_kinds)
        REQUIRE(map.count(kind) == drawing.parts[static_cast<std::size_t>(kind)].size());
    for (std::size_t i = 0; i < detail::relationship_names.size(); ++i) {
        const auto relationship = static_cast<Relationship>(i);
        for (std::uint32_t part = 0; part < map.count(detail::source_kind(relationship)); ++part) {
            const Spots self = Drawing::of(map, detail::source_kind(relationship), part);
            std::multiset<Spots> expected;
            for (const Spots& other :
                 drawing.parts[static_cast<std::size_t>(detail::target_kind(relationship))]) {
                if (drawing.relates(relationship, self, other)) expected.insert(other);
            }
            std::multiset<Spots> found;
            for (const auto other : related_indices(map, relationship, part))
                found.insert(Drawing::of(map, detail::target_kind(relationship), other));
            CAPTURE(detail::relationship_names[i], part);
            REQUIRE((found == expected));
        }
    }
}

Map rebuilt_as_polygons(const Map& lattice) {
    Polygons polygons;
    for (const FaceId face : lattice.faces()) {
        std::vector<std::uint32_t> corners;
        const Ring ring = lattice.outline(face).front();
        for (const Point point : ring) {
            corners.push_back(static_cast<std::uint32_t>(polygons.vertices.size()));
            polygons.vertices.push_back(point);
        }
        polygons.add_ring(corners);
    }
    return Map{polygons};
}

TEST_CASE("Every relationship follows from the faces' outlines", "[lib]") {
    Random random{1};
    for (const GridKind kind : all_grid_kinds) {
        CAPTURE(to_string(kind));
        const Map map{Grid{kind, 4, 4, {-3, -1}}};
        const Map masked = map.masked([&](Position) { return random.chance(0.6); });
        for (const Map& drawn : {map, masked, rebuilt_as_polygons(masked)}) check_against_drawing(drawn);
    }
    check_against_drawing(map_of_rectangles(random_rectangles(random, 8)));
}

TEST_CASE("Bounded maps keep the endless tiling's relationships and order, on both code paths", "[lib]") {
    for (const GridKind kind : all_grid_kinds) {
        for (const Grid grid :
             {Grid{kind, 16, 15, {-3, -8}}, Grid{kind, kind == GridKind::triangle_rhombus ? 18 : 17, 16},
              Grid{kind, 16, 16, {1, 0}, Wrap::xy}}) {
            const Map map{grid};
            for (std::size_t i = 0; i < detail::relationship_names.size(); ++i) {
                const auto relationship = static_cast<Relationship>(i);
                bool agrees = true;
                for (std::uint32_t part = 0; part < map.count(detail::source_kind(relationship)); ++part) {
                    detail::IndexList slow;
                    map.shape().relate(relationship, part, slow);
                    agrees = agrees && std::ranges::equal(related_indices(map, relationship, part), slow);
                    if (grid.wrap == Wrap::none) continue;
                    const auto endless =
                        related(tiling_of(kind), relationship,
                                map.lattice().coordinate(detail::source_kind(relationship), part));
                    agrees = agrees && std::ranges::equal(endless, slow, {}, [&](Coordinate at) {
                                 return map.lattice().find(detail::target_kind(relationship), at);
                             });
                }
                CAPTURE(to_string(kind), grid.columns, grid.wrap, detail::relationship_names[i]);
                REQUIRE(agrees);
            }
        }
    }
}

TEST_CASE("Inverse relationships agree on every shape and its dual", "[lib]") {
    for (int seed = 0; seed < 80; ++seed) {
        const Map primal = random_world(seed, 6).map();
        for (const Map& map : {primal, primal.dual()}) {
            for (std::size_t i = 0; i < detail::relationship_names.size(); ++i) {
                const auto relationship = static_cast<Relationship>(i);
                std::array<std::multiset<std::pair<std::uint32_t, std::uint32_t>>, 2> rows;
                for (std::uint32_t part = 0; part < map.count(detail::source_kind(relationship)); ++part) {
                    for (const auto other : related_indices(map, relationship, part))
                        rows[0].emplace(part, other);
                }
                for (std::uint32_t part = 0; part < map.count(detail::target_kind(relationship)); ++part) {
                    for (const auto other : related_indices(map, detail::inverse(relationship), part))
                        rows[1].emplace(other, part);
                }
                CAPTURE(seed, detail::relationship_names[i]);
                REQUIRE((rows[0] == rows[1]));
            }
        }
    }
}

TEST_CASE("Counts obey Euler's formula on discs, cylinders and tori", "[lib]") {
    for (const GridKind kind : all_grid_kinds) {
        for (const Wrap wrap : {Wrap::none, Wrap::x, Wrap::y, Wrap::xy}) {
            const Map map{Grid{kind, 6, 4, {-1, -3}, wrap}};
            CAPTURE(to_string(kind), wrap);
            CHECK(map.face_count() + map.vertex_count() == map.edge_count() + (wrap == Wrap::none ? 1 : 0));
            if (wrap == Wrap::xy) CHECK(2 * map.edge_count() == 24 * map.borders(FaceId{0}).size());
            for (const EdgeId edge : map.edges()) REQUIRE(map.find<EdgeId>(map.coordinate(edge)) == edge);
            for (const VertexId vertex : map.vertices())
                REQUIRE(map.find<VertexId>(map.coordinate(vertex)) == vertex);
        }
    }
}

TEST_CASE("A lattice rebuilt as polygons has the same step counts", "[lib]") {
    for (const GridKind kind : {GridKind::square4, GridKind::hex_even_q, GridKind::triangle}) {
        const Map lattice = generate_maze({kind, 13, 9, {-4, -4}});
        PathFinder on_lattice{FaceGraph{lattice}};
        PathFinder on_polygons{FaceGraph{rebuilt_as_polygons(lattice).with_terrain(lattice.terrain())}};
        for (const FaceId goal : lattice.faces()) {
            REQUIRE(on_polygons.find(FaceId{0}, goal).faces == on_lattice.find(FaceId{0}, goal).faces);
        }
    }
}

TEST_CASE("Relationships are constant expressions, and take lists", "[lib]") {
    static_assert(borders(HexFace{2, -1})[2] == HexEdge{3, -2, Letter::W});
    static_assert(continues(HexEdge{0, 0, Letter::N}).empty());
    static_assert(connects(TriangleEdge{0, 0, Letter::E}).size() == 10);
    static_assert(neighbors_with_diagonals(SquareFace{}).size() == 8 &&
                  adjacent_with_diagonals(HexVertex{0, 0, Letter::L}).size() == 12);
    CHECK(related<Relationship::corners>(std::vector<SquareFace>{{0, 0}, {5, 5}}).at(1) ==
          corners(SquareFace{5, 5}));

    const Map map{Grid{GridKind::square4, 3, 1}};
    const IdLists<FaceId> lists = map.related<Relationship::neighbors>(map.faces());
    CHECK(lists.starts == std::vector<std::size_t>{0, 1, 3, 4});
    CHECK(lists[2].front() == FaceId{1});
    CHECK_THROWS_WITH(map.find<EdgeId>({0, 0, Letter::N}),
                      says("0,0,N is no square edge; write U,V,W or U,V,S"));
}

TEST_CASE("Relations give rows, look-ups by either column, and joins", "[lib]") {
    const Map map{Grid{GridKind::square4, 2, 1}};
    const Relation<Relationship::borders> face_edge{map};
    CHECK(std::ranges::distance(face_edge.rows()) == 8);
    CHECK(face_edge.with_left(map.face(0, 0)).size() == 4);
    CHECK(face_edge.with_right(map.find<EdgeId>({1, 0, Letter::W}).value()).size() == 2);

    const Join across{face_edge, Relation<Relationship::joins>{map}};
    std::set<std::pair<FaceId, FaceId>> pairs;
    for (const auto& [face, edge, other] : across.rows()) {
        if (face != other) pairs.emplace(face, other);
    }
    std::set<std::pair<FaceId, FaceId>> expected;
    for (const auto row : Relation<Relationship::neighbors>{map}.rows()) expected.insert(row);
    CHECK(pairs.size() == 2);
    CHECK((pairs == expected));
    const Join to_ends{face_edge, Relation<Relationship::endpoints>{map}};
    CHECK(to_ends.with_left(FaceId{0}).size() == 8);
    CHECK(to_ends.with_right(map.find<VertexId>({1, 0}).value()).size() == 4);
}

TEST_CASE("Values and places follow their parts into masks and duals", "[lib]") {
    Map map{Grid{GridKind::hex_odd_q, 4, 3}};
    Texts labels;
    for (const VertexId vertex : map.vertices()) labels.push_back(map.label(vertex));
    map = map.with_values(PartKind::vertex, "label", labels)
              .with_places({{"kept", {map.face(3, 2)}}, {"lost", {map.face(0, 0)}}});
    const Map masked = map.masked([](Position at) { return at.col > 1; });
    for (const VertexId vertex : masked.vertices()) {
        CHECK(std::get<Texts>(*masked.dual().values(PartKind::face, "label"))[dual(vertex).index()] ==
              masked.label(vertex));
    }
    CHECK((masked.places() == Places{{"kept", {masked.face(3, 2)}}}));
    CHECK_THROWS_WITH(map.with_values(PartKind::face, "few", Numbers{1}),
                      says("number 1, but the map needs 12"));
}

}  // namespace
}  // namespace wayfield::test
