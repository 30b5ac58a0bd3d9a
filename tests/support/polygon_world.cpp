// A map of rectangles that meet at T-junctions, with its moves worked out by comparing their sides.
#include "support/world.hpp"

namespace wayfield::test {
namespace {

void cut_up(Box box, Random& random, std::vector<Box>& pieces) {
    const Point size = box.max - box.min;
    if (size.x * size.y <= random.between(1, 6)) {
        if (pieces.empty() || random.chance(0.92)) pieces.push_back(box);
        return;
    }
    double Point::*const axis = size.x > size.y ? &Point::x : &Point::y;
    Box first = box;
    first.max.*axis = box.min.*axis += random.between(1, static_cast<int>(size.*axis) - 1);
    cut_up(first, random, pieces);
    cut_up(box, random, pieces);
}

}  // namespace

std::vector<Box> random_rectangles(Random& random, int side) {
    std::vector<Box> pieces;
    cut_up({{-5, -7}, {side - 5.0, side - 7.0}}, random, pieces);
    return pieces;
}

Map map_of_rectangles(const std::vector<Box>& boxes) {
    Polygons polygons;
    for (const Box& box : boxes) {
        const auto first = static_cast<std::uint32_t>(polygons.vertices.size());
        polygons.vertices.insert(polygons.vertices.end(),
                                 {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}});
        polygons.add_ring(std::array{first, first + 1, first + 2, first + 3});
    }
    return Map{polygons};
}

World random_polygon_world(int seed, int longest_side) {
    Random random{seed};
    const std::vector<Box> boxes =
        random_rectangles(random, random.between(2, std::min(3 * longest_side / 2, 60)));
    const auto palette =
        random.pick<std::vector<double>>({{1}, {1, 2, 9, infinity}, {0, 0.3, 1, 1, infinity}});
    std::vector<double> prices{1};
    while (prices.size() < boxes.size()) prices.push_back(random.pick(palette));
    const Map map = map_of_rectangles(boxes).with_terrain(TerrainLayer::from_prices(prices));

    const bool mean = random.chance(0.3);
    const bool has_edge_rules = random.chance(0.5);
    const bool touching = !has_edge_rules && random.chance(0.5);
    Rules rules = Rules{}.step_cost(mean ? StepCost::mean : StepCost::enter).touching(touching);
    std::vector<FaceId> open;
    std::ranges::copy_if(map.faces(), std::back_inserter(open),
                         [&](FaceId face) { return prices[face.index()] != infinity; });

    PlainGraph plain{boxes.size()};
    for (const FaceId a : open) {
        for (const FaceId b : open) {
            const Box& one = boxes[a.index()];
            const Box& other = boxes[b.index()];
            const double across = std::min(one.max.x, other.max.x) - std::max(one.min.x, other.min.x);
            const double down = std::min(one.max.y, other.max.y) - std::max(one.min.y, other.min.y);
            if (a >= b || across < 0 || down < 0 || (across + down == 0 && !touching)) continue;
            std::array<double, 2> extras{};
            if (has_edge_rules && random.chance(0.2)) {
                for (double& extra : extras) extra = random.pick<double>({0, 0.5, infinity});
                rules.edge_cost(a, b, extras[0], extras[1]);
            }
            const Point step = 0.5 * (one.min + one.max - other.min - other.max);
            for (const Move& move : {Move{a, b, extras[0]}, Move{b, a, extras[1]}}) {
                const double paid =
                    mean ? (prices[a.index()] + prices[b.index()]) / 2 : prices[move.to.index()];
                if (move.cost != infinity)
                    plain.add({move.from, move.to, std::hypot(step.x, step.y) * paid + move.cost});
            }
        }
    }
    add_random_portals(random, open, rules, plain);
    return {FaceGraph{map, rules}, std::move(plain), std::move(open), random};
}

}  // namespace wayfield::test
