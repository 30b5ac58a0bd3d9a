#include <fstream>
#include <iostream>

#include "compare.hpp"
#include "tables.hpp"

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    // A last argument that is no flag names a file for the results as Markdown tables.
    const std::string tables = argc == 2 && argv[1][0] != '-' ? argv[--argc] : "";
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
    try {
        // First, while this process is small: a child's peak memory starts from its parent's.
        wayfield::bench::add_growth_benchmarks();
        wayfield::bench::add_path_benchmarks();
        wayfield::bench::add_cliff_benchmarks();
        wayfield::bench::add_living_benchmarks();
        wayfield::bench::add_obstacle_benchmarks();
        wayfield::bench::add_field_benchmarks();
        wayfield::bench::add_slope_benchmarks();
        wayfield::bench::add_batch_benchmarks();
        wayfield::bench::add_audit_benchmarks();
        wayfield::bench::add_movement_benchmarks();
        wayfield::bench::add_edit_benchmarks();
        wayfield::bench::add_dual_benchmarks();
        wayfield::bench::add_living_unit_benchmarks();
        wayfield::bench::add_walk_benchmarks();
        wayfield::bench::add_part_benchmarks();
        wayfield::bench::add_file_benchmarks();
        wayfield::bench::add_c_benchmarks();
        wayfield::bench::add_peer_benchmarks();
        wayfield::bench::TableReporter reporter;
        benchmark::RunSpecifiedBenchmarks(&reporter);
        if (std::ofstream out{tables}) reporter.write_tables(out);
    } catch (const std::exception& error) {
        std::cerr << "wayfield_bench: " << error.what() << '\n';
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
