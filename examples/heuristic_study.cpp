// Audits a formula on a maze, and compares it with landmarks and with an index.

#include <iostream>

#include <wayfield/wayfield.hpp>

int main() try {
    using namespace wayfield;
    const Map map = generate_maze({GridKind::hex_odd_r, 15, 15});
    const FaceGraph graph{map};
    const Heuristic doubled = [&](FaceId from, FaceId to) {
        return 2 * distance(HexFace::from(map.coordinate(from)), HexFace::from(map.coordinate(to)));
    };

    const Audit found = audit(graph, doubled);
    if (const auto& witness = found.overestimates.smallest)
        std::cout << "From " << map.label(witness->from) << " it claims " << witness->claimed << " for "
                  << witness->actual << ".\n";

    const std::vector<Trip> trips = random_trips(graph, 50);
    std::cout << "A* expands " << try_heuristic(graph, doubled, trips).expanded << " faces with it, and "
              << try_heuristic(graph, Landmarks{graph}, trips).expanded << " with landmarks.\n";

    Batch batch{graph};
    batch.use(SearchIndex{graph});
    std::cout << "The dearest trip costs " << std::ranges::max(batch.costs(trips))
              << ", and the dearest of all " << diameter(graph).cost << ".\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
