// Fields of 4096x4096 with continuous prices, on heights or on the globe. The baseline is our own level
// field.
#include <random>

#include <wayfield/io/slope_text.hpp>
#include <wayfield/layout.hpp>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

constexpr std::size_t relief_side = 4096;

/// Smooth noise from 0 to 1, whose waves are from 256 faces down to 4 long, and half as high at half the
/// length.
Numbers fractal_noise(unsigned seed) {
    std::mt19937 random{seed};
    Numbers noise(relief_side * relief_side);
    for (std::size_t wave = 256; wave >= 4; wave /= 2) {
        const std::size_t knots = relief_side / wave + 1;
        Numbers heights(knots * knots);
        for (double& height : heights)
            height = static_cast<double>(random()) / 0x1p32 * static_cast<double>(wave) / 512;
        const auto share = [&](std::size_t at) {
            return static_cast<double>(at % wave) / static_cast<double>(wave);
        };
        for (std::size_t cell = 0; cell < noise.size(); ++cell) {
            const std::size_t col = cell % relief_side;
            const std::size_t row = cell / relief_side;
            const auto along = [&](std::size_t line) {
                return std::lerp(heights[line * knots + col / wave], heights[line * knots + col / wave + 1],
                                 share(col));
            };
            noise[cell] += std::lerp(along(row / wave), along(row / wave + 1), share(row));
        }
    }
    return noise;
}

const Map& level_ground() {
    static const Map map = [] {
        Numbers prices = fractal_noise(1);
        for (double& price : prices) price = 1 + 8 * price;
        return Map{{GridKind::square8, relief_side, relief_side}, TerrainLayer::from_prices(prices)}
            .with_layout({{}, {30, 0}, {0, -30}}, StepLength::world)
            .with_step_cost(StepCost::mean);
    }();
    return map;
}

void against_level(benchmark::State& state, const FaceGraph& graph) {
    const FaceGraph level{level_ground()};
    const FaceId source = level.map().face(relief_side / 2, relief_side / 2);
    compare(
        state, [&] { on_threads(2, [&] { distance_field(graph, source); }); },
        [&] { on_threads(2, [&] { distance_field(level, source); }); });
    const FaceId goal = level.map().face(relief_side / 2 + 300, relief_side / 2 + 200);
    require_same(distance_field(graph, source).cost(goal),
                 PathFinder{graph}.find(source, goal, {.algorithm = Algorithm::dijkstra}).cost);
}

void on_relief(benchmark::State& state, double relief, const Rules& rules) {
    static const Numbers noise = fractal_noise(2);
    Numbers heights = noise;
    double slopes = 0;
    for (std::size_t cell = 0; cell < heights.size(); ++cell) {
        heights[cell] *= relief;
        if (cell % relief_side != 0) slopes += std::abs(heights[cell] - heights[cell - 1]) / 30;
    }
    against_level(
        state,
        FaceGraph{level_ground().with_values(PartKind::face, height_values, std::move(heights)), rules});
    state.counters["mean_slope"] = slopes / static_cast<double>(noise.size());
}

}  // namespace

void add_slope_benchmarks() {
    const std::vector<std::pair<std::string, Rules>> travellers{
        {"climb", Rules{}.climb(6)},
        {"r_walk", Rules{}.slope(SlopeModel::r_walk())},
        {"tobler", Rules{}.slope(SlopeModel::tobler())},
        {"formula", Rules{}.slope(parse_slope("1 + 4 * max(s, 0)"))}};
    for (const auto& [land, relief] : {std::pair{"hills", 1500.0}, {"mountains", 5000.0}}) {
        for (const auto& traveller : travellers) {
            add(detail::concat("slopes/", land, '/', traveller.first),
                [relief = relief, rules = traveller.second](benchmark::State& state) {
                    on_relief(state, relief, rules);
                });
        }
    }
    add("slopes/level_lonlat", [](benchmark::State& state) {
        const Map map = level_ground().with_layout({{10, 47}, {0.0004, 0}, {0, -0.0003}}, StepLength::world);
        against_level(state, FaceGraph{map.with_coordinate_system(CoordinateSystem::wgs84())});
    });
}

}  // namespace wayfield::bench
