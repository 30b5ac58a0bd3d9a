#include <wayfield/io/requirement.hpp>
#include "batches/batch_files.hpp"
#include "files/strings.hpp"

#include "map_arguments.hpp"

namespace wayfield::cli {
namespace {

struct ReachCommand : MapArguments {
    std::string pairs;
    std::string sources;
    std::string targets;
    std::string output;
    std::string budget = "inf";
    std::vector<std::string> within;
    bool with_costs = false;
    bool by_nearest = false;
    bool in_world_units = false;

    void declare_own(CLI::App& command) {
        CLI::Option* const from_pairs =
            command.add_option("--pairs", pairs, "CSV with from_x, from_y, to_x and to_y")
                ->type_name(input_file);
        command.add_flag("--costs", with_costs, "Give each pair's cost too");
        CLI::Option* const from_sources = command.add_option("--sources", sources, "CSV with x and y")
                                              ->type_name(input_file)
                                              ->excludes(from_pairs);
        command
            .add_option("--targets", targets, "The same; alone with --sources, this gives a matrix of costs")
            ->type_name(input_file)
            ->needs(from_sources);
        CLI::Option* const limit =
            command.add_option("--budget", budget, "A dearer route counts as none")->type_name("COST");
        CLI::Option* const budgets =
            command.add_option("--within", within, "What lies within each of these costs of each source")
                ->type_name("COST,...")
                ->delimiter(',')
                ->allow_extra_args(false)
                ->needs(from_sources)
                ->excludes(limit);
        command
            .add_flag("--nearest", by_nearest,
                      "Each target's nearest source, or the size of each source's catchment")
            ->needs(from_sources)
            ->excludes(budgets);
        declare_index(command);
        declare_snap(command);
        command.add_flag("--world", in_world_units, "x and y are points of the world, not columns and rows");
        command.add_option("-o,--output", output, "Write the CSV here, not to standard output")
            ->type_name(output_file);
    }

    [[nodiscard]] BatchSummary answer(Batch& batch, Picture& picture, io::Snapper& snapper) const {
        const BatchFiles files{output,
                               reporter.is_json() ? nullptr : &std::cout,
                               in_world_units,
                               parse_amount("--budget", budget),
                               terminal_progress(),
                               snapper.is_on() ? &snapper : nullptr};
        if (!pairs.empty()) return answer_pairs(batch, pairs, with_costs, files);
        if (by_nearest) {
            const Catchments catchments = answer_catchments(picture.graph, sources, targets, files);
            if (catchments.blocked_sources != 0)
                note(catchments.blocked_sources,
                     " of the sources lie on blocked faces, and have no catchment");
            if (!reporter.wants_picture()) return catchments.summary;
            picture.shading = {"nearest source", {}, Shading::Scale::categories, catchments.names};
            for (const FaceId face : picture.graph.map().faces()) {
                const auto source = catchments.field.nearest(face);
                picture.shading->values.push_back(source ? static_cast<double>(*source) : infinity);
                if (source && !catchments.field.next(face)) picture.starts.push_back(face);
            }
            return catchments.summary;
        }
        std::vector<double> budgets;
        budgets.reserve(within.size());
        for (const std::string& text : within) budgets.push_back(parse_amount("--within", text));
        if (!budgets.empty()) return answer_coverage(batch, sources, targets, budgets, files);
        return answer_matrix(batch, sources, targets, files);
    }

    [[nodiscard]] ExitStatus run() const {
        const bool has_rows = !pairs.empty() || !sources.empty();
        const bool is_matrix = !sources.empty() && !by_nearest && within.empty();
        if (is_matrix && targets.empty()) detail::fail("--sources needs --targets, --within or --nearest");
        refuse_idle(!has_rows, {"--output", "--budget", "--world", "--snap"}, "without --pairs or --sources");
        refuse_idle(pairs.empty(), {"--costs"}, "without --pairs");
        refuse_idle(!is_matrix && (pairs.empty() || !(with_costs || is_given("--budget"))), {"--index"},
                    "except on the costs of pairs or a matrix");
        if (const std::string name = io::lowercase(output); name.ends_with(".asc") || name.ends_with(".npy"))
            detail::fail(output, ": reach writes CSV; for a raster, use 'wayfield field --nearest'");
        Picture picture{load()};
        const std::optional<SearchIndex> index = load_index(picture.graph);
        const Stopwatch stopwatch;
        Batch batch{picture.graph};
        if (index) batch.use(*index);
        const double seconds = stopwatch.seconds();
        const std::vector<Region> regions = batch.reachability().regions();
        Json results{{"regions", regions.size()},
                     {"largest_region", regions.empty() ? 0 : regions.front().size}};
        if (reporter.wants_picture()) picture.shading = region_shading(batch.reachability());

        io::Snapper snapper = snapper_for(picture.graph);
        const BatchSummary summary = has_rows ? answer(batch, picture, snapper) : BatchSummary{};
        if (has_rows) results["rows"] = summary.rows;
        if (has_rows && !by_nearest && within.empty()) results["reachable"] = summary.reachable;
        if (snapper.is_on()) add_snaps(results, snapper.snaps());
        if (has_rows) add_unit(results, picture.graph.map());
        results["seconds"] = seconds + summary.seconds;
        reporter.draw(picture);
        if (has_rows && output.empty() && reporter.is_json())
            note("with --json, only -o FILE gives the rows");
        const bool prints_results = !has_rows || !output.empty() || reporter.is_json();
        if (prints_results) reporter.print(results);
        if (const io::Snaps& snaps = snapper.snaps(); !prints_results && snaps.count != 0)
            note("--snap moved ", snaps.count, " of the positions, the farthest by ", snaps.farthest);
        return yes;
    }
};

}  // namespace

Action declare_reach(CLI::App& command) {
    return declare_map_command<ReachCommand>(command);
}

}  // namespace wayfield::cli
