// One turn of a hex strategy game: highlight where a knight can go, then plan its march to the castle.

#include <iostream>

#include <wayfield/field.hpp>
#include <wayfield/path_finder.hpp>

int main() try {
    using namespace wayfield;
    const Map map = Map::from_rows(GridKind::hex_odd_r, {"..TT....", ".=====..", "..~~..T.", "...~...."});
    const FaceGraph graph{map, Rules{}.cost("=", 0.5).cost("T", 3).block("~")};
    PathFinder finder{graph};
    const FaceId knight = map.face(0, 1);
    const FaceId castle = map.face(7, 3);
    constexpr double points = 3;

    Obstacles units{.occupied = {map.face(1, 1)}};
    units.enemy(graph, map.face(4, 0));

    const Range range = finder.range(knight, points, units);
    std::cout << "The knight can move to " << range.entries().size() << " hexes, inside "
              << range.outline(map).size() << " edges.\n";

    const Path march =
        finder.find(knight, castle, {.or_nearest = true, .turn_points = points, .obstacles = units});
    for (std::size_t i = 1; i < march.faces.size(); ++i)
        std::cout << "Turn " << march.turns[i] << ": " << map.label(march.faces[i]) << '\n';
    std::cout << "It arrives on turn " << march.turns.back() << " with " << march.points_left
              << " points left.\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
