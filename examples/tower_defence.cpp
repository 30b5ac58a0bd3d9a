// Towers block the creeps' way, but may never seal it. One field steers all creeps, and is mended after each
// tower.

#include <iostream>

#include <wayfield/field.hpp>
#include <wayfield/path_finder.hpp>

int main() try {
    using namespace wayfield;
    const Map map{Grid{GridKind::square4, 7, 3}};
    const FaceId gate = map.face(0, 0);
    const FaceId base = map.face(6, 0);
    FaceGraph creeps{map};
    PathFinder finder{creeps};
    Field to_base = distance_field(creeps, base, {.direction = Direction::toward});

    for (const FaceId site : {map.face(3, 0), map.face(3, 1), map.face(3, 2)}) {
        if (finder.would_cut(site, gate, base)) {
            std::cout << "No tower at " << map.label(site) << ": it would seal the way.\n";
            continue;
        }
        creeps.apply(Edits{}.block(site));
        to_base.update();
    }
    std::cout << "Creeps now walk " << to_base.cost(gate) << " steps, starting toward "
              << map.label(to_base.next(gate).value()) << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
