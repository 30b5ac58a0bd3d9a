#include <numeric>

#include <wayfield/io/requirement.hpp>

#include "batches/catchments.hpp"
#include "files/strings.hpp"
#include "geo/features.hpp"
#include "place_files.hpp"
#include "readers/layers/layers.hpp"

namespace wayfield::cli {
namespace {

struct ReachCommand : MapArguments {
    std::string pairs;
    PlaceFileArguments places;
    std::string output;
    std::string routes;
    std::string weights_path;
    std::string budget = "inf";
    std::vector<std::string> within;
    bool with_costs = false;
    bool by_nearest = false;
    bool is_continuous = false;

    void declare_own(CLI::App& command) {
        CLI::Option* const from_pairs =
            command.add_option("--pairs", pairs, "CSV with from_x, from_y, to_x and to_y")
                ->type_name(input_file);
        command.add_flag("--costs", with_costs, "Give each pair's cost too");
        places.declare(command, "alone with --sources, this gives a matrix of costs");
        from_pairs->excludes("--sources");
        CLI::Option* const limit =
            command.add_option("--budget", budget, "A dearer route counts as none")->type_name("COST");
        command.add_option("--within", within, "What lies within each of these costs of each source")
            ->type_name("COST,...")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->needs("--sources")
            ->excludes(limit);
        command
            .add_flag("--nearest", by_nearest,
                      "Each target's nearest source, or the size of each source's catchment")
            ->needs("--sources");
        command
            .add_option("--weights-from", weights_path,
                        "A raster, such as of people, to sum for --nearest and --within")
            ->type_name(input_file);
        command.add_flag("--continuous", is_continuous, "Approximate travel in any direction")
            ->needs("--nearest");
        command
            .add_option("--routes", routes,
                        "Write each target's route to its nearest source: .gpkg or .geojson")
            ->type_name(output_file)
            ->needs("--nearest", "--targets");
        declare_index(command);
        declare_snap(command);
        command.add_option("-o,--output", output, "Write the CSV here, not to standard output")
            ->type_name(output_file);
    }

    void refuse_misuse(bool has_rows, bool is_matrix) const {
        if (is_matrix && places.targets.empty())
            detail::fail("--sources needs --targets, --within or --nearest");
        refuse_idle(!has_rows, {"--output", "--budget", "--world", "--points-crs", "--snap"},
                    "without --pairs or --sources");
        refuse_idle(pairs.empty(), {"--costs"}, "without --pairs");
        refuse_idle(!by_nearest && within.empty(), {"--weights-from"}, "without --nearest or --within");
        refuse_idle(by_nearest && !places.targets.empty(), {"--weights-from"},
                    "on the nearest source of each target");
        refuse_idle(by_nearest && !places.targets.empty(), {"--within"},
                    "on the nearest source of each target; --budget limits its cost");
        refuse_idle(!is_matrix && (pairs.empty() || !(with_costs || is_given("--budget"))), {"--index"},
                    "except on the costs of pairs or a matrix");
        const std::string extension = io::extension_of(output);
        if (extension == ".asc" || extension == ".npy" || extension.starts_with(".tif"))
            detail::fail(output, ": reach writes CSV; for a raster, use 'wayfield field --nearest'");
        if (io::is_feature_file(output) && extension != ".json")
            detail::fail(output, ": reach writes CSV; --routes writes lines");
    }

    [[nodiscard]] Numbers load_weights(const Map& map) const {
        if (weights_path.empty()) return {};
        std::vector<std::filesystem::path> inputs;
        Numbers weights = io::read_weights(weights_path, map, is_given("--resample"), inputs);
        protect(inputs);
        return weights;
    }

    [[nodiscard]] BatchSummary answer_nearest(const BatchFiles& files, std::span<const double> bands,
                                              Picture& picture, Json& results) const {
        const Catchments catchments = answer_catchments(picture.graph, places.sources, places.targets, files,
                                                        {bands, is_continuous, routes});
        if (is_continuous) mark_as_approximate(results);
        if (!files.weights.empty()) {
            results["weight"] = std::accumulate(files.weights.begin(), files.weights.end(), 0.0);
            results["weight_reached"] = catchments.weights.front();
            for (std::size_t band = 0; band < bands.size(); ++band)
                results[detail::concat("weight_within_", bands[band])] = catchments.weights[band + 1];
        }
        if (!reporter.wants_picture()) return catchments.summary;
        picture.shading = {"nearest source", {}, Shading::Scale::categories, catchments.names};
        picture.field = catchments.field;
        picture.budget = files.budget;
        for (const FaceId face : picture.graph.map().faces()) {
            const auto source = catchments.field.nearest(face);
            picture.shading->values.push_back(source ? static_cast<double>(*source) : infinity);
            if (source && !catchments.field.next(face))
                (places.toward ? picture.goals : picture.starts).push_back(face);
        }
        return catchments.summary;
    }

    [[nodiscard]] BatchSummary answer(Batch& batch, Picture& picture, io::Snapper& snapper,
                                      Json& results) const {
        const Numbers weights = load_weights(picture.graph.map());
        BatchFiles files = places.files(snapper);
        files.output = output;
        files.stream = reporter.is_json() ? nullptr : &std::cout;
        files.budget = parse_amount("--budget", budget);
        files.weights = weights;
        if (!pairs.empty()) return answer_pairs(batch, pairs, with_costs, files);
        const std::vector<double> budgets = parse_amounts("--within", within);
        if (by_nearest) return answer_nearest(files, budgets, picture, results);
        if (!budgets.empty()) return answer_coverage(batch, places.sources, places.targets, budgets, files);
        return answer_matrix(batch, places.sources, places.targets, files);
    }

    void note_barred_diagonals(const Reachability& reachability, const BatchSummary& summary) const {
        // A catchment's target may take any source.
        const auto has_route = [&](const Reachability& regions, Trip trip) {
            if (!by_nearest) return regions.can_reach(trip.from, trip.to);
            return std::ranges::any_of(summary.sources, [&](FaceId source) {
                return places.toward ? regions.can_reach(trip.from, source)
                                     : regions.can_reach(source, trip.to);
            });
        };
        std::vector<Trip> cut_off = summary.missed;
        std::erase_if(cut_off, [&](Trip trip) { return has_route(reachability, trip); });
        const std::optional<FaceGraph> freer =
            cut_off.empty() ? std::nullopt : with_all_diagonals(reachability.graph());
        if (!freer) return;
        const Reachability regions{*freer};
        const auto opened =
            std::ranges::find_if(cut_off, [&](Trip trip) { return has_route(regions, trip); });
        if (opened == cut_off.end()) return;
        note("only the rule for diagonals cuts off ",
             freer->map().label(places.toward ? opened->from : opened->to),
             "; with --diagonals always, as GIS tools move, it has a route");
    }

    [[nodiscard]] ExitStatus run() {
        const bool has_rows = !pairs.empty() || !places.sources.empty();
        refuse_misuse(has_rows, !places.sources.empty() && !by_nearest && within.empty());
        has_own_layers = !weights_path.empty();
        Picture picture = load_picture();
        if (!routes.empty()) io::require_features_fit(routes, picture.graph.map());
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
        const BatchSummary summary = has_rows ? answer(batch, picture, snapper, results) : BatchSummary{};
        PlaceFileArguments::note_blocked(places.sources, summary.blocked);
        note_barred_diagonals(batch.reachability(), summary);
        if (has_rows) results["rows"] = summary.rows;
        if (has_rows && !by_nearest && within.empty()) results["reachable"] = summary.reachable;
        if (snapper.is_on()) add_snaps(results, snapper.snaps());
        if (has_rows) add_length_unit(results, picture.graph.map());
        results["seconds"] = seconds + summary.seconds;
        if (!by_nearest)
            picture.caption = detail::concat(regions.size(), regions.size() == 1 ? " region" : " regions");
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
