#include "support/feature_world.hpp"

#include "support/world.hpp"

namespace wayfield::test {
namespace {

class FeatureWorldMaker {
public:
    FeatureWorldMaker(detail::Features wanted, int seed) : wanted_(wanted), random_(seed) {
        if (wanted.has(huge_costs)) unit_ = wanted.has(polygons) ? 1e16 : 2e15;
    }

    FaceGraph make(GridKind kind) {
        Map map = wanted_.has(polygons) ? map_of_rectangles(random_rectangles(random_, 20)) : lattice(kind);
        map = map.with_terrain(TerrainLayer::from_prices(draw_prices(map.face_count())));
        Rules rules;
        if (wanted_.has(heights) || wanted_.has(scaled_steps)) {
            Numbers levels(map.face_count());
            for (double& level : levels) level = random_.between(0, 4) == 0 ? 1 : 0;
            map = map.with_values(PartKind::face, height_values, levels);
        }
        if (wanted_.has(heights)) rules.climb(unit_);
        if (wanted_.has(scaled_steps))
            rules.slope(SlopeModel{[](double slope) { return slope > 0 ? 1.5 : slope < 0 ? 0.75 : 1; }});
        if (wanted_.has(staggered_corners)) rules.diagonals(Diagonals::no_corner_cutting);
        if (wanted_.has(corner_cutting))
            rules.diagonals(random_.pick<Diagonals>({Diagonals::always, Diagonals::one_open}));
        if (wanted_.has(mean_prices)) rules.step_cost(StepCost::mean);
        add_passages(map, rules);
        return FaceGraph{map, rules};
    }

private:
    using enum detail::Feature;

    [[nodiscard]] Map lattice(GridKind kind) const {
        if (wanted_.has(diagonals) || wanted_.has(corner_cutting)) kind = GridKind::square8;
        if (wanted_.has(staggered_corners)) kind = GridKind::staggered_even_r;
        if (wanted_.has(triangles)) kind = GridKind::triangle;
        Grid grid = wanted_.has(packed_rows) ? Grid{kind, 4, 100} : Grid{kind, 28, 16};
        if (wanted_.has(wrapping)) grid.wrap = Wrap::xy;
        const Map map{grid};
        const bool is_stretched =
            wanted_.has(uneven_steps) || (wanted_.has(step_lengths) && kind != GridKind::square8);
        return is_stretched ? map.with_layout(Layout{kind, 1.5, 1}, StepLength::world) : map;
    }

    std::vector<double> draw_prices(std::size_t count) {
        const bool has_several = wanted_.has(prices) || wanted_.has(no_open_lines);
        const bool is_all_free = !has_several && !wanted_.has(continuous_prices) &&
                                 !wanted_.has(huge_costs) && random_.chance(0.3);
        std::vector<double> drawn(count, unit_);
        for (std::size_t face = 0; face < count; ++face) {
            double& price = drawn[face];
            if (has_several) price *= random_.pick<double>({1, 1.5, 2});
            if (wanted_.has(continuous_prices)) price *= 1 + static_cast<double>(face) / 1024;
            if (wanted_.has(free_moves) && (is_all_free || random_.chance(0.2))) price = 0;
            if (random_.chance(0.12)) price = infinity;
        }
        return drawn;
    }

    void add_passages(const Map& map, Rules& rules) {
        const auto any_face = [&] {
            return FaceId{
                static_cast<std::uint32_t>(random_.between(0, static_cast<int>(map.face_count()) - 1))};
        };
        for (int i = 0; i < 20; ++i) {
            const FaceId face = any_face();
            if (wanted_.has(portals) && i < 4) rules.portal(face, any_face(), 2 * unit_);
            if (map.neighbors(face).empty()) continue;
            const FaceId beside = *map.neighbors(face).begin();
            if (wanted_.has(roads) && i % 3 != 0)
                rules.edge_kind(face, beside, "road").road_cost("road", unit_ / 2);
            if (wanted_.has(edge_rules) && i % 2 == 0) rules.wall(face, beside);
            if (wanted_.has(links) && i % 2 == 1) rules.edge_cost(face, beside, unit_, infinity);
        }
    }

    detail::Features wanted_;
    Random random_;
    double unit_ = 1;
};

}  // namespace

FaceGraph graph_with_features(detail::Features wanted, GridKind kind, int seed) {
    return FeatureWorldMaker{wanted, seed}.make(kind);
}

}  // namespace wayfield::test
