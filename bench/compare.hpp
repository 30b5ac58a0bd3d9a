// Every benchmark times us and a baseline by turns, so that both meet the same load on the machine.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include <benchmark/benchmark.h>

#include <wayfield/io/scenario.hpp>
#include <wayfield/wayfield.hpp>

namespace wayfield::bench {

using Work = std::function<void()>;

double median(std::vector<double> values);
double seconds_of(const Work& work);
/// Short work is repeated, so that one stall of the machine cannot decide it.
double median_seconds(const Work& work);

/// Reports our median time, the baseline's as `baseline_ms`, and baseline / ours as `ratio`, with
/// its least and greatest value over three rounds. A baseline that takes over 5 s gets one round.
void compare(benchmark::State& state, const Work& ours, const Work& baseline);

/// Ends the program with an error unless the costs agree as promised.
void require_same(double ours, double baseline);

void add(const std::string& name, const std::function<void(benchmark::State&)>& body);
void on_threads(int threads, const Work& work);
/// A file in the folder that WAYFIELD_MAPS names. Nothing, and the benchmark is skipped, without it.
std::optional<std::filesystem::path> outside_map(benchmark::State& state, const std::string& name);

/// The first face from the centre on that is not walled into a pocket.
FaceId central_face(const FaceGraph& graph);
std::vector<FaceId> random_open_faces(const FaceGraph& graph, std::size_t count, unsigned seed);
std::size_t read_lines(const std::filesystem::path& path);

/// A name in the temporary folder, whose file goes when this does.
struct TemporaryFile {
    explicit TemporaryFile(const std::string& name);
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile();

    std::filesystem::path path;
};

void add_audit_benchmarks();
void add_batch_benchmarks();
void add_c_benchmarks();
void add_cliff_benchmarks();
void add_dual_benchmarks();
void add_edit_benchmarks();
void add_growth_benchmarks();
void add_living_benchmarks();
void add_movement_benchmarks();
void add_obstacle_benchmarks();
void add_peer_benchmarks();
void add_living_unit_benchmarks();
void add_slope_benchmarks();
void add_walk_benchmarks();
void add_file_benchmarks();
void add_path_benchmarks();
void add_field_benchmarks();
void add_part_benchmarks();

}  // namespace wayfield::bench
