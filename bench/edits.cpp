// What an edit costs on a large, much edited map, against the same edit on a small, fresh one.

#include <random>

#include "compare.hpp"

namespace wayfield::bench {
namespace {

enum class Ground : std::uint8_t { flat, heights, continuous, large_unit, polygons };

/// The faces of a square of this side, row by row.
Map ground_map(Ground ground, int side) {
    const Grid grid{GridKind::square8, side, side};
    std::mt19937 random{1};
    Numbers numbers(grid.cell_count());
    for (double& number : numbers) number = 1 + static_cast<double>(random() % 100000) / 12345;
    if (ground == Ground::continuous) return {grid, TerrainLayer::from_prices(numbers)};
    if (ground == Ground::heights) return Map{grid}.with_values(PartKind::face, height_values, numbers);
    if (ground != Ground::polygons) return Map{grid};
    Polygons squares;
    const auto across = static_cast<std::uint32_t>(side + 1);
    for (int row = 0; row <= side; ++row) {
        for (int col = 0; col <= side; ++col) squares.vertices.push_back({1.0 * col, 1.0 * row});
    }
    for (std::uint32_t corner = 0; corner + across + 1 < squares.vertices.size(); ++corner) {
        if (corner % across + 1 < across)
            squares.add_ring(std::array{corner, corner + 1, corner + across + 1, corner + across});
    }
    return Map{squares};
}

FaceGraph ground_graph(Ground ground, const Map& map) {
    return FaceGraph{
        map,
        Rules{}.climb(ground == Ground::heights ? 2 : 0).unit_size(ground == Ground::large_unit ? 3 : 1)};
}

/// Draws edits at seeded places.
class EditMaker {
public:
    explicit EditMaker(int side) : side_(static_cast<std::uint32_t>(side)) {}

    static constexpr std::array kinds{"block", "new_price", "wall", "toll", "portal"};

    Edits make(std::string_view kind) {
        const FaceId face = any_face();
        const FaceId next{face.index() + 1};
        if (kind == "block") return Edits{}.block(face);
        if (kind == "new_price") return Edits{}.price(face, 0.3 + below(100000) / 9999.0);
        if (kind == "wall") return Edits{}.wall(face, next);
        if (kind == "toll") return Edits{}.edge_cost(face, next, 0.25 * (1 + below(40)));
        return Edits{}.portal(face, any_face(), 0.5 * (1 + below(40)));
    }

private:
    std::uint32_t below(std::uint32_t end) { return static_cast<std::uint32_t>(random_() % end); }
    FaceId any_face() {
        const std::uint32_t row = below(side_);
        return FaceId{row * side_ + below(side_ - 1)};
    }

    std::uint32_t side_;
    std::mt19937 random_{7};
};

double median_edit_seconds(FaceGraph& graph, EditMaker& maker, std::string_view kind) {
    std::vector<double> times(41);
    for (double& time : times) time = seconds_of([&, edits = maker.make(kind)] { graph.apply(edits); });
    return median(times);
}

void edit_locality(benchmark::State& state, Ground ground) {
    FaceGraph large = ground_graph(ground, ground_map(ground, 1024));
    const Map small_map = ground_map(ground, 128);
    EditMaker on_large{1024};
    EditMaker on_small{128};
    for (int i = 0; i < 5000; ++i) large.apply(on_large.make(i % 2 == 0 ? "toll" : "portal"));
    double slowest = 0;
    for (const char* const kind : EditMaker::kinds) {
        std::vector<double> times;
        std::vector<double> ratios;
        for (int round = 0; round < 5; ++round) {
            FaceGraph small = ground_graph(ground, small_map);
            times.push_back(median_edit_seconds(large, on_large, kind));
            ratios.push_back(times.back() / median_edit_seconds(small, on_small, kind));
        }
        state.counters[kind] = median(ratios);
        slowest = std::max(slowest, median(times));
    }
    while (state.KeepRunning()) state.SetIterationTime(slowest);
}

/// 1,000 frames, so milliseconds are microseconds a frame: five faces get a new price, a finder moves
/// to a new snapshot, and it answers a short query. The baseline is the same on 128x128.
void snapshot_frames(benchmark::State& state) {
    const auto on_side = [](int side) -> Work {
        FaceGraph graph{Map{Grid{GridKind::square8, side, side}}};
        return [graph, side, finder = std::make_shared<PathFinder>(graph.snapshot())]() mutable {
            for (int frame = 0; frame < 1000; ++frame) {
                Edits edits;
                for (int col = 0; col < 5; ++col)
                    edits.price(graph.map().face(20 * col, frame / 2 * 37 % side), frame % 2 == 0 ? 3 : 2);
                graph.apply(edits);
                finder->use(graph.snapshot());
                require_same(finder->find(graph.map().face(5, 64), graph.map().face(10, 64)).cost, 5);
            }
        };
    };
    compare(state, on_side(4096), on_side(128));
}

}  // namespace

void add_edit_benchmarks() {
    add("movement/snapshots_4096_against_128", snapshot_frames);
    constexpr std::array names{"flat", "heights", "continuous_prices", "large_unit", "polygons"};
    for (std::size_t ground = 0; ground < names.size(); ++ground) {
        add(std::string{"edits/"} + names.at(ground),
            [ground](benchmark::State& state) { edit_locality(state, static_cast<Ground>(ground)); });
    }
}

}  // namespace wayfield::bench
