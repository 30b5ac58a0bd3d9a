#include <wayfield/detail/ruled_edges.hpp>

#include "support/catch.hpp"

namespace wayfield::test {
namespace {

TEST_CASE("The ruled edges are those with tolls, gates and walls, and follow edits", "[graph]") {
    const Map map{Grid{GridKind::square4, 6, 1}};
    const auto at = [&](int col) { return map.face(col, 0); };
    const auto after = [&](int col) { return map.edge_between(at(col), at(col + 1)).value(); };
    FaceGraph graph{map, Rules{}
                             .edge_cost(at(0), at(1), 2)
                             .gate(at(1), at(2), {.closed_to = {"outlaw"}})
                             .gate(at(2), at(5), {.needs = {"ticket"}})};
    CHECK(detail::ruled_edges(graph) == std::set{after(0), after(1)});
    graph.apply(Edits{}.edge_cost(at(0), at(1), 0).wall(at(3), at(4)).gate(at(4), at(5), {.needs = {"key"}}));
    CHECK(detail::ruled_edges(graph) == std::set{after(1), after(3), after(4)});
}

}  // namespace
}  // namespace wayfield::test
