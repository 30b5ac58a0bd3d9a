#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

double area_of_loop(const Map& map, const Loop& loop) {
    double area = 0;
    for (std::size_t i = 0; i < loop.size(); ++i)
        area += detail::cross(map.center(loop[i]), map.center(loop[(i + 1) % loop.size()])) / 2;
    return area;
}

/// By their first faces.
std::vector<std::set<FaceId>> plain_pieces(const Map& map, std::set<FaceId> left) {
    std::vector<std::set<FaceId>> pieces;
    while (!left.empty()) {
        std::vector<FaceId> piece{left.extract(left.begin()).value()};
        for (std::size_t next = 0; next < piece.size(); ++next) {
            for (const FaceId other : map.neighbors(piece[next])) {
                if (left.erase(other) != 0) piece.push_back(other);
            }
        }
        pieces.emplace_back(piece.begin(), piece.end());
    }
    return pieces;
}

using EdgeEnds = std::multiset<std::set<VertexId>>;

/// Of the edges that have the piece on one side only.
EdgeEnds plain_border(const Map& map, const std::set<FaceId>& piece) {
    // On a narrow wrap, a face may lie on both sides of an edge.
    const auto is_seam = [&](EdgeId edge, FaceId face) {
        if (!map.is_lattice()) return false;
        const Coordinate at = map.coordinate(face);
        return std::ranges::count_if(
                   detail::offsets_of(map.lattice().tiling(), Relationship::borders, at.letter),
                   [&](Coordinate by) {
                       return map.find<EdgeId>({at.u + by.u, at.v + by.v, by.letter}) == edge;
                   }) == 2;
    };
    EdgeEnds border;
    for (const FaceId face : piece) {
        for (const EdgeId edge : map.borders(face)) {
            const auto inside =
                std::ranges::count_if(map.joins(edge), [&](FaceId side) { return piece.contains(side); });
            const IdList<VertexId> ends = map.endpoints(edge);
            if (inside == 1 && !is_seam(edge, face)) border.emplace(ends.begin(), ends.end());
        }
    }
    return border;
}

void check_outline(const Map& map, const std::set<FaceId>& piece, const Outline& outline, bool wraps) {
    EdgeEnds border;
    for (const auto* loops : {&outline.outer, &outline.holes}) {
        for (const Loop& loop : *loops) {
            REQUIRE(std::set(loop.begin(), loop.end()).size() == loop.size());
            REQUIRE((wraps || (area_of_loop(map, loop) > 0) == (loops == &outline.outer)));
            for (std::size_t i = 0; i < loop.size(); ++i)
                border.insert(std::set{loop[i], loop[(i + 1) % loop.size()]});
        }
    }
    REQUIRE((border == plain_border(map, piece)));
    REQUIRE((wraps || outline.outer.size() == 1));
}

TEST_CASE("Outlines run once along each edge between a piece and the rest", "[lib]") {
    std::size_t holes = 0;
    for (int seed = 0; seed < 264; ++seed) {
        CAPTURE(seed);
        World world = random_world(seed, 10);
        Map map = world.map();
        const bool wraps = map.is_lattice() && map.grid().wrap != Wrap::none;
        if (map.is_lattice() && seed % 2 == 0) map = map.with_layout(map.layout().with_y_flipped());
        if (seed % 3 == 0) map = map.dual();
        const auto share = world.random.pick<double>({0.5, 0.8, 1});
        std::vector<FaceId> faces;
        for (const FaceId face : map.faces()) {
            const bool is_closed =
                !map.is_dual() || (!wraps && map.corners(face).size() == map.borders(face).size());
            if (is_closed && world.random.chance(share)) faces.insert(faces.begin(), 2, face);
        }
        const std::vector<Outline> found = outlines(map, faces);
        const auto pieces = plain_pieces(map, {faces.begin(), faces.end()});
        REQUIRE(found.size() == pieces.size());
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            check_outline(map, pieces[i], found[i], wraps);
            holes += found[i].holes.size();
        }
    }
    CHECK(holes > 100);
}

/// The lengths of each piece's outer loops, and of its holes negated.
std::vector<std::vector<int>> loop_lengths(const Map& map, const std::vector<FaceId>& faces) {
    std::vector<std::vector<int>> lengths;
    for (const Outline& outline : outlines(map, faces)) {
        lengths.emplace_back();
        for (const Loop& loop : outline.outer) lengths.back().push_back(static_cast<int>(loop.size()));
        for (const Loop& loop : outline.holes) lengths.back().push_back(-static_cast<int>(loop.size()));
    }
    return lengths;
}

TEST_CASE("Outlines at pinches, round wrapped maps, and of polygons with holes and parts", "[lib]") {
    using Lengths = std::vector<std::vector<int>>;
    const auto of_dots = [](const std::vector<std::string>& rows, Wrap wrap) {
        const FaceGraph graph{Map::from_rows(GridKind::square4, rows, {}, wrap)};
        std::vector<FaceId> faces;
        std::ranges::copy_if(graph.map().faces(), std::back_inserter(faces),
                             [&](FaceId face) { return graph.is_open(face); });
        return loop_lengths(graph.map(), faces);
    };
    CHECK((of_dots({".#", "#."}, Wrap::none) == Lengths{{4}, {4}}));
    CHECK((of_dots({"..#", ".#.", "..."}, Wrap::none) == Lengths{{12, -4}}));
    CHECK((of_dots({".#.", "###"}, Wrap::x) == Lengths{{6}}));
    CHECK((of_dots({"...", "#..", "..."}, Wrap::x) == Lengths{{3, 3, -4}}));
    CHECK((of_dots({"...", "#..", "..."}, Wrap::xy) == Lengths{{-4}}));

    Polygons polygons;
    polygons.vertices = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {2, 2}, {4, 2}, {2, 4}, {20, 0}, {22, 0}, {20, 2}};
    polygons.add_ring(std::array{3U, 2U, 1U, 0U});
    polygons.add_ring(std::array{4U, 5U, 6U}, Polygons::Role::hole);
    polygons.add_ring(std::array{7U, 8U, 9U}, Polygons::Role::part);
    polygons.add_ring(std::array{6U, 5U, 4U});
    const Map map{polygons};
    CHECK((loop_lengths(map, {FaceId{0}}) == Lengths{{4, -3}, {3}}));
    CHECK((loop_lengths(map, {FaceId{0}, FaceId{1}}) == Lengths{{4}, {3}}));
    CHECK(loop_lengths(map, {}).empty());
    CHECK_THROWS_WITH(loop_lengths(map, {FaceId{2}}), says("no face 2"));
    CHECK_THROWS_WITH(loop_lengths(map.dual(), {FaceId{0}}), says("rim of a dual"));
    CHECK((loop_lengths(Map{Grid{GridKind::hex_odd_r, 4, 4, {}, Wrap::xy}}.dual(), {FaceId{0}}) ==
           Lengths{{3}}));
}

}  // namespace
}  // namespace wayfield::test
