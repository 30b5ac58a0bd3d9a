#include <iostream>

#include "compare.hpp"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
    try {
        wayfield::bench::add_path_benchmarks();
        wayfield::bench::add_field_benchmarks();
        wayfield::bench::add_batch_benchmarks();
        wayfield::bench::add_audit_benchmarks();
        wayfield::bench::add_movement_benchmarks();
        wayfield::bench::add_walk_benchmarks();
        wayfield::bench::add_part_benchmarks();
        wayfield::bench::add_file_benchmarks();
        benchmark::RunSpecifiedBenchmarks();
    } catch (const std::exception& error) {
        std::cerr << "wayfield_bench: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
