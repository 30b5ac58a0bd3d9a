// Two people cross a courtyard of polygons: the shortest walk for one, and moves for both that never meet.

#include <iostream>

#include <wayfield/wayfield.hpp>

int main() try {
    using namespace wayfield;
    // Four faces around a well.
    const Map map{Polygons{{{0, 0}, {6, 0}, {6, 6}, {0, 6}, {2, 2}, {4, 2}, {4, 4}, {2, 4}},
                           {{0, 1, 5, 4}, {1, 2, 6, 5}, {2, 3, 7, 6}, {3, 0, 4, 7}}}};
    const FaceGraph graph{map};

    const Walk walk = Walker{graph}.walk(Point{3, 1}, Point{3, 5});
    std::cout << "The walk is " << walk.length << " long, with " << walk.points.size() - 2 << " turns.\n";

    const FaceId south = map.pick<FaceId>({3, 1}).value();
    const FaceId north = map.pick<FaceId>({3, 5}).value();
    const CrowdPlan plan = plan_crowd(graph, std::vector<Trip>{{south, north}, {north, south}});
    std::cout << plan.stragglers.size() << " fail to change places, among " << chokepoints(graph).faces.size()
              << " chokepoints.\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
