#include <wayfield/matrices.hpp>

#include "support/catch.hpp"
#include "support/world.hpp"

namespace wayfield::test {
namespace {

using StoredEntries = std::map<std::pair<std::ptrdiff_t, std::ptrdiff_t>, double>;

StoredEntries stored_entries(const Eigen::SparseMatrix<double>& matrix) {
    StoredEntries entries;
    for (int column = 0; column < matrix.cols(); ++column) {
        for (Eigen::SparseMatrix<double>::InnerIterator entry{matrix, column}; entry; ++entry)
            entries[{entry.row(), column}] = entry.value();
    }
    return entries;
}

bool has_entries(const Eigen::SparseMatrix<double>& matrix, const StoredEntries& expected) {
    return std::ranges::equal(stored_entries(matrix), expected, [](const auto& a, const auto& b) {
        return a.first == b.first && same_cost(std::abs(a.second), std::abs(b.second)) &&
               a.second * b.second >= 0;
    });
}

StoredEntries as_laplacian(const StoredEntries& adjacency) {
    StoredEntries laplacian;
    for (const auto& [place, value] : adjacency) {
        laplacian[place] = -value;
        laplacian[{place.first, place.first}] += value;
    }
    return laplacian;
}

template <Relationship relationship>
bool matrix_equals_relation(const Map& map) {
    StoredEntries expected;
    for (const auto& [left, right] : Relation<relationship>{map}.rows())
        expected[{left.index(), right.index()}] = 1;
    const Eigen::SparseMatrix<double> matrix = relation_matrix(map, relationship);
    return stored_entries(matrix) == expected &&
           std::cmp_equal(matrix.rows(), map.count(detail::source_kind(relationship))) &&
           std::cmp_equal(matrix.cols(), map.count(detail::target_kind(relationship)));
}

TEST_CASE("The matrices of a map and its dual equal their relations", "[graph]") {
    const auto all_equal = []<int... each>(const Map& map, std::integer_sequence<int, each...>) {
        return (matrix_equals_relation<static_cast<Relationship>(each)>(map) && ...);
    };
    for (int seed = 0; seed < 44; ++seed) {
        CAPTURE(seed);
        const Map map = random_world(seed, 6).map();
        REQUIRE(all_equal(seed < 33 ? map : map.dual(), std::make_integer_sequence<int, 12>{}));
    }
}

TEST_CASE("The matrices of a graph equal its moves", "[graph]") {
    const auto conductance = [](const Move& move) { return 1 / (1 + move.cost); };
    for (int seed = 0; seed < 88; ++seed) {
        CAPTURE(seed);
        const World world = random_world(seed, 8);
        StoredEntries cheapest;
        StoredEntries summed;
        StoredEntries incidence;
        for (const FaceId face : world.open) {
            for (const Move& move : world.plain.moves_from(face)) {
                cheapest[{face, move.to}] = world.plain.cost_of(std::vector{face, move.to});
                summed[{face, move.to}] += conductance(move);
            }
            for (const Move move : world.graph.moves_from(face)) {
                const std::ptrdiff_t column = std::ssize(incidence) / 2;
                incidence.insert({{{face, column}, -1}, {{move.to, column}, 1}});
            }
        }
        REQUIRE(has_entries(adjacency_matrix(world.graph), cheapest));
        REQUIRE(has_entries(laplacian_matrix(world.graph), as_laplacian(cheapest)));
        REQUIRE(has_entries(adjacency_matrix(world.graph, conductance), summed));
        REQUIRE(has_entries(laplacian_matrix(world.graph, conductance), as_laplacian(summed)));
        REQUIRE(has_entries(incidence_matrix(world.graph), incidence));
        REQUIRE(std::cmp_equal(incidence_matrix(world.graph).rows(), world.map().face_count()));
    }
    const FaceGraph pair{Map::from_rows(GridKind::square4, {".."})};
    REQUIRE_THROWS_WITH(laplacian_matrix(pair, [](const Move&) { return infinity; }),
                        says("from 0,0 to 1,0 weighs inf"));
}

}  // namespace
}  // namespace wayfield::test
