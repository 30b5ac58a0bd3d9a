#include <wayfield/wayfield.hpp>

int main() {
    using namespace wayfield;
    const Map map = Map::from_rows(GridKind::hex_odd_r, {".#..", ".~~.", "...."});
    const FaceGraph knight{map, Rules{}.cost("~", 3)};
    const Path path = PathFinder{knight}.find(map.face(0, 0), map.face(3, 0));
    const Field field = distance_field(knight, map.face(0, 0));
    return path.cost == 6 && field.cost(map.face(3, 0)) == 6 ? 0 : 1;
}
