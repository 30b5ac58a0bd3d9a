#include "compare.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <random>
#include <vector>

#include <boost/uuid/random_generator.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <wayfield/detail/parallel.hpp>

#include <wayfield/detail/message.hpp>
#include <wayfield/detail/stopwatch.hpp>

namespace wayfield::bench {

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

double seconds_of(const Work& work) {
    const detail::Stopwatch stopwatch;
    work();
    return stopwatch.seconds();
}

double median_seconds(const Work& work) {
    std::vector<double> times;
    double total = 0;
    while (total < 0.5 || (times.size() < 3 && total < 2)) total += times.emplace_back(seconds_of(work));
    return median(times);
}

void compare(benchmark::State& state, const Work& ours, const Work& baseline) {
    std::vector<double> our_times;
    std::vector<double> baseline_times;
    std::vector<double> ratios;
    while (state.KeepRunning()) {
        for (int round = 0; round < 3 && (round == 0 || baseline_times[0] < 5); ++round) {
            baseline_times.push_back(median_seconds(baseline));
            our_times.push_back(median_seconds(ours));
            ratios.push_back(baseline_times.back() / our_times.back());
        }
        state.SetIterationTime(median(our_times));
    }
    state.counters["baseline_ms"] = 1000 * median(baseline_times);
    state.counters["ratio"] = median(ratios);
    state.counters["ratio_max"] = std::ranges::max(ratios);
    state.counters["ratio_min"] = std::ranges::min(ratios);
}

void require_same(double ours, double baseline) {
    if (ours == baseline || std::abs(ours - baseline) <= 1e-8 * std::min(ours, baseline)) return;
    detail::fail("we answer ", ours, " where the baseline answers ", baseline);
}

void add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
    benchmark::RegisterBenchmark(name.c_str(), body)
        ->Iterations(1)
        ->UseManualTime()
        ->Unit(benchmark::kMillisecond);
}

FaceId central_face(const FaceGraph& graph) {
    const Grid& grid = graph.map().grid();
    for (Position at{grid.columns / 2, grid.rows / 2};; ++at.col) {
        const FaceId face = graph.map().face(at);
        if (graph.is_open(face) && distance_field(graph, face, {.budget = 2000}).summary().reached > 1000)
            return face;
    }
}

std::vector<FaceId> random_open_faces(const FaceGraph& graph, std::size_t count, unsigned seed) {
    std::mt19937 random{seed};
    std::vector<FaceId> faces;
    while (faces.size() < count) {
        const FaceId face{static_cast<std::uint32_t>(random() % graph.map().face_count())};
        if (graph.is_open(face)) faces.push_back(face);
    }
    return faces;
}

std::size_t read_lines(const std::filesystem::path& path) {
    std::ifstream in{path};
    std::vector<std::string> lines;
    for (std::string line; std::getline(in, line);) lines.push_back(line);
    return lines.size();
}

TemporaryFile::TemporaryFile(const std::string& name)
    : path(std::filesystem::temp_directory_path() /
           detail::concat("wayfield-", boost::uuids::random_generator{}(), '-', name)) {}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    std::filesystem::remove(path, ignored);
}

void on_threads(int threads, const Work& work) {
    detail::use_threads(threads);
    work();
    detail::use_threads(0);
}

std::optional<std::filesystem::path> outside_map(benchmark::State& state, const std::string& name) {
    if (const char* const folder = std::getenv("WAYFIELD_MAPS")) return std::filesystem::path{folder} / name;
    state.SkipWithError("skipped: WAYFIELD_MAPS is not set");
    return std::nullopt;
}

}  // namespace wayfield::bench
