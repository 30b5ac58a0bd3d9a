#include <map>

#include "support/world.hpp"

namespace wayfield::test {

World random_dual_world(int seed, int longest_side) {
    World source = random_world(seed, longest_side);
    Random& random = source.random;
    Map original = source.map();
    if (original.is_lattice() && random.chance(0.3)) {
        const Position first = original.position(FaceId{0});
        original = original.masked([&](Position at) { return at == first || random.chance(0.6); });
    }
    const auto palette = random.pick<std::vector<double>>({{1}, {1}, {1, 1, 1, infinity}, {1, 2, 0.5}, {}});
    std::vector<double> prices(original.vertex_count());
    for (double& price : prices) price = palette.empty() ? random.real(0.5, 20) : random.pick(palette);
    prices.front() = 1;

    Rules rules;
    std::map<std::string, double> extras{{"", 0}, {"road", 0}, {"ford", 0}};
    if (random.chance(0.5)) {
        extras[""] = random.pick<double>({0, 2, infinity});
        extras["ford"] = random.pick<double>({0.5, infinity});
        rules.edge_kind_cost("road", 0)
            .edge_kind_cost("ford", extras["ford"])
            .edge_kind_cost("*", extras[""]);
    }
    Texts kinds(original.edge_count());
    for (std::string& kind : kinds) kind = random.pick<std::string>({"", "road", "road", "road", "ford"});
    // Relief would add to the lengths.
    if (original.values(PartKind::vertex, height_values) != nullptr)
        original = original.with_values(PartKind::vertex, height_values, Numbers(original.vertex_count()));

    PlainGraph plain{original.vertex_count()};
    for (const EdgeId edge : original.edges()) {
        const IdList<VertexId> ends = original.endpoints(edge);
        const auto [from, to] = original.segment(edge);
        const double length = original.step_length() == StepLength::unit ? 1 : detail::length(to - from);
        const double extra = extras[kinds[edge.index()]];
        if (ends.size() < 2 || prices[ends[0].index()] + prices[ends[1].index()] + extra == infinity)
            continue;
        for (const std::size_t end : {0U, 1U})
            plain.add({dual(ends[1 - end]), dual(ends[end]), length * prices[ends[end].index()] + extra});
    }
    const Map map = original.with_values(PartKind::edge, edge_kind_values, kinds)
                        .dual()
                        .with_terrain(TerrainLayer::from_prices(prices));
    std::vector<FaceId> open;
    for (const FaceId face : map.faces()) {
        if (prices[face.index()] != infinity) open.push_back(face);
    }
    add_random_portals(random, open, rules, plain);
    return {FaceGraph{map, rules}, std::move(plain), std::move(open), random};
}

}  // namespace wayfield::test
