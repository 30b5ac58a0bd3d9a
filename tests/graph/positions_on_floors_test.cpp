#include <wayfield/face_point.hpp>

#include "support/catch.hpp"
#include "support/random.hpp"

namespace wayfield::test {
namespace {

Map scattered_floor(GridKind kind, Random& random) {
    std::vector<double> prices(std::size_t{8} * 7);
    for (double& price : prices) price = random.chance(0.15) ? infinity : 1;
    return Map{Grid{kind, 8, 7}, TerrainLayer::from_prices(prices)};
}

TEST_CASE("Round units, staggered diagonals and snapping treat each floor as a map of its own", "[graph]") {
    Random random{1};
    for (const GridKind kind : {GridKind::square8, GridKind::hex_odd_r, GridKind::triangle,
                                GridKind::staggered_odd_r, GridKind::staggered_even_q}) {
        for (const double radius : {0.0, 0.6}) {
            CAPTURE(kind, radius);
            const std::vector floors{scattered_floor(kind, random), scattered_floor(kind, random),
                                     scattered_floor(kind, random)};
            const Rules rules = Rules{}.unit_radius(radius).diagonals(Diagonals::no_corner_cutting);
            const FaceGraph stack{Map::from_floors(floors), rules};
            for (const FaceId face : stack.map().faces()) {
                const auto [col, row, floor] = stack.map().location(face);
                const FaceGraph alone{floors.at(static_cast<std::size_t>(floor)), rules};
                const FaceId twin = alone.map().face(col, row);
                REQUIRE(stack.is_open(face) == alone.is_open(twin));
                REQUIRE(stack.moves_from(face).size() == alone.moves_from(twin).size());
                const std::optional<FacePoint> expected = snap(alone, twin, 3);
                for (const auto& found :
                     {snap(stack, face, 3), snap(stack, alone.map().center(twin), 3, floor)}) {
                    REQUIRE(found.has_value() == expected.has_value());
                    if (!found) continue;
                    REQUIRE(found->moved == Approx(expected->moved));
                    REQUIRE(stack.map().floor(found->face) == floor);
                }
            }
            CHECK_THROWS_WITH(snap(stack, Point{1, 1}, 1), says("needs a floor"));
        }
    }
}

}  // namespace
}  // namespace wayfield::test
