#include <set>

#include <wayfield/io/scenario.hpp>

#include "files/output_file.hpp"
#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct TripsCommand : MapArguments {
    BucketOptions options;
    std::string output;

    void declare_own(CLI::App& command) {
        command.add_option("-o,--output", output, "The .scen file to write")
            ->required()
            ->type_name(output_file);
        CLI::Option* const buckets = command
                                         .add_option("--buckets", options.buckets,
                                                     "How many, of equal width up to about the longest trip")
                                         ->check(CLI::Range(1, 100'000))
                                         ->capture_default_str();
        command.add_option("--bucket-width", options.bucket_width, "Their width instead; Moving AI's is 4")
            ->type_name("COST")
            ->excludes(buckets);
        command.add_option("--per-bucket", options.per_bucket, "The trips in each")
            ->check(CLI::Range(1, 1'000'000))
            ->capture_default_str();
        command.add_option("--seed", options.seed, "The same seed gives the same trips")
            ->capture_default_str();
    }

    [[nodiscard]] ExitStatus run() {
        io::require_extension(output, {".scen"});
        const FaceGraph graph = load();
        options.progress = terminal_progress();
        const Testbed testbed = bucketed_testbed(graph, options);
        write_scenario(testbed, output, path, options.progress);
        const std::size_t buckets = std::set(testbed.buckets.begin(), testbed.buckets.end()).size();
        const std::size_t wanted = options.per_bucket * (options.bucket_width ? buckets : options.buckets);
        if (testbed.trips.size() < wanted)
            note("some lengths are rare on this map, so their buckets are not full");
        reporter.draw({graph});
        reporter.print({{"queries", testbed.trips.size()}, {"buckets", buckets}});
        return yes;
    }
};

}  // namespace

Action declare_trips(CLI::App& command) {
    return declare_map_command<TripsCommand>(command);
}

}  // namespace wayfield::cli
