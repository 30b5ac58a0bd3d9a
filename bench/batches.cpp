// Reachability and batches, on two threads.

#include <fstream>
#include <random>

#include "batches/batch_files.hpp"

#include "baseline.hpp"
#include "compare.hpp"

namespace wayfield::bench {
namespace {

void label_regions(benchmark::State& state, GridKind kind) {
    const FaceGraph graph{generate_terrain({kind, 4096, 4096})};
    const auto baseline = Baseline::of(graph);
    std::size_t count = 0;
    compare(
        state, [&] { on_threads(2, [&] { benchmark::DoNotOptimize(Reachability{graph}); }); },
        [&] { count = baseline->components(); });
    require_same(static_cast<double>(Reachability{graph}.regions().size()), static_cast<double>(count));
}

void cost_matrix(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, 1024, 1024})};
    const auto baseline = Baseline::of(graph);
    const std::vector<FaceId> sources = random_open_faces(graph, 256, 1);
    const std::vector<FaceId> targets = random_open_faces(graph, 256, 2);
    std::vector<double> ours;
    std::vector<double> expected;
    compare(
        state, [&] { on_threads(2, [&] { ours = Batch{graph}.matrix(sources, targets); }); },
        [&] {
            expected.clear();
            for (const FaceId source : sources) {
                baseline->dijkstra(source);
                for (const FaceId target : targets) expected.push_back(baseline->cost(target));
            }
        });
    for (std::size_t i = 0; i < ours.size(); ++i) require_same(ours[i], expected[i]);
}

/// The baseline is the same on 256x256.
void small_budgets(benchmark::State& state) {
    const auto on_side = [](int side) -> Work {
        const Map map{Grid{GridKind::hex_odd_r, side, side}};
        std::vector<FaceId> sources;
        sources.reserve(4096);
        for (int i = 0; i < 4096; ++i) sources.push_back(map.face(side / 2 + i % 64, side / 2 + i / 64));
        return [sources, batch = std::make_shared<Batch>(FaceGraph{map})] {
            on_threads(2, [&] {
                require_same(static_cast<double>(batch->coverage(sources, {}, std::array{10.0})[0][0].faces),
                             331);
            });
        };
    };
    compare(state, on_side(4096), on_side(256));
}

/// The baseline is a tenth of the pairs.
void million_pairs(benchmark::State& state) {
    const FaceGraph graph{generate_terrain({GridKind::hex_odd_r, 1024, 1024})};
    const std::array<TemporaryFile, 3> files{TemporaryFile{"many.csv"}, TemporaryFile{"few.csv"},
                                             TemporaryFile{"out.csv"}};
    const auto answer = [&](const std::filesystem::path& path, int count) -> Work {
        std::ofstream out{path};
        out << "from_x,from_y,to_x,to_y\n";
        std::mt19937 random{1};
        for (int i = 0; i < 4 * count; ++i) out << random() % 1024 << (i % 4 == 3 ? '\n' : ',');
        return [&, path] {
            Batch batch{graph};
            answer_pairs(batch, path, false, {files[2].path});
        };
    };
    compare(state, answer(files[0].path, 1'000'000), answer(files[1].path, 100'000));
}

}  // namespace

void add_batch_benchmarks() {
    for (const GridKind kind : {GridKind::hex_odd_r, GridKind::square4})
        add("regions/" + to_string(kind), [kind](benchmark::State& state) { label_regions(state, kind); });
    add("batch/matrix", cost_matrix);
    add("batch/small_budgets_4096_against_256", small_budgets);
    add("batch/million_pairs_against_a_tenth", million_pairs);
}

}  // namespace wayfield::bench
