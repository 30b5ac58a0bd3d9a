#include <wayfield/analysis.hpp>
#include <wayfield/io/requirement.hpp>

#include "map_arguments.hpp"
#include "sampling.hpp"

namespace wayfield::cli {
namespace {

struct AnalyzeCommand : MapArguments {
    std::set<std::string> asked;
    std::vector<std::string> from;
    std::vector<std::string> to;
    Sampling sampling;

    void declare_own(CLI::App& command) {
        const auto add = [&](const std::string& name, const char* help) {
            command.add_flag_callback(
                "--" + name, [this, name] { asked.insert(name); }, help);
        };
        add("regions", "Sizes of the regions; with --chokepoints, the default");
        add("chokepoints", "Faces and moves whose loss splits the map, or cuts --from from --to");
        add("cut", "The fewest faces that separate --from from --to");
        add("traps", "Faces that can be entered, but not left for --to");
        add("diameter", "The dearest of all cheapest routes");
        add("traffic", "How many cheapest routes pass each face");
        command.add_option("--from", from, "Starts")->type_name("P");
        command.add_option("--to", to, "Goals")->type_name("P");
        sampling.declare(command);
    }

    void add_structure(Picture& picture, Json& results) const {
        const FaceGraph& graph = picture.graph;
        const auto mark = [&](const std::string& key, const std::string& name,
                              const std::vector<FaceId>& faces) {
            results[key] = positions_json(graph.map(), faces);
            picture.marked = faces;
            picture.marked_name = name;
        };
        if (asked.contains("regions")) {
            const Reachability reachability{graph};
            const std::vector<Region> regions = reachability.regions();
            results.update(Json{{"regions", regions.size()},
                                {"region_sizes", Json::array()},
                                {"region_firsts", Json::array()}});
            for (const Region& region : regions) {
                results["region_sizes"].push_back(region.size);
                results["region_firsts"].push_back(position_json(graph.map(), region.first));
            }
            if (reporter.wants_picture()) picture.shading = region_shading(reachability);
        }
        if (asked.contains("chokepoints") && !from.empty() && !to.empty()) {
            mark("chokepoints", "chokepoint", chokepoints_between(graph, picture.starts, picture.goals));
        } else if (asked.contains("chokepoints")) {
            const Chokepoints found = chokepoints(graph);
            mark("chokepoints", "chokepoint", found.faces);
            results["bridges"] = Json::array();
            for (const auto& [a, b] : found.bridges)
                results["bridges"].push_back(positions_json(graph.map(), std::array{a, b}));
        }
        if (asked.contains("traps")) mark("traps", "trap", traps(graph, picture.starts, picture.goals));
        if (!asked.contains("cut")) return;
        const auto cut = minimum_cut(graph, picture.starts, picture.goals);
        mark("cut", "cut", cut.value_or(std::vector<FaceId>{}));
        results["cut_size"] = cut ? Json(cut->size()) : Json();
        if (!cut && !reporter.is_json()) note("no cut separates places that touch");
        if (!cut) results["cut"] = nullptr;
    }

    [[nodiscard]] SampleOptions sample_options() const {
        return {sampling.samples, sampling.seed, terminal_progress(), sampling.max_seconds()};
    }

    void add_diameter(Picture& picture, Json& results) const {
        const Diameter found = diameter(picture.graph, sample_options());
        results.update(Json{{"diameter", found.cost},
                            {"diameter_ends",
                             positions_json(picture.graph.map(), std::array{found.ends.from, found.ends.to})},
                            {"diameter_exact", found.undecided == 0}});
        add_length_unit(results, picture.graph.map());
        picture.path = PathFinder{picture.graph}.find(found.ends.from, found.ends.to).faces;
        if (!from.empty() || !to.empty()) return;
        picture.starts = {found.ends.from};
        picture.goals = {found.ends.to};
    }

    void add_traffic(Picture& picture, Json& results) const {
        const FaceGraph& graph = picture.graph;
        picture.shading = {"routes through", traffic(graph, sample_options())};
        const std::vector<double>& values = picture.shading->values;
        const FaceId busiest{static_cast<std::uint32_t>(std::ranges::max_element(values) - values.begin())};
        results.update(Json{{"busiest", Json::array({position_json(graph.map(), busiest)})},
                            {"max_traffic", values[busiest.index()]},
                            {"traffic_exact",
                             sampling.samples.value_or(graph.open_face_count()) >= graph.open_face_count()}});
        if (reporter.is_json()) results["traffic"] = values;
        for (const FaceId face : graph.map().faces()) {
            if (!graph.is_open(face)) picture.shading->values[face.index()] = infinity;
        }
    }

    [[nodiscard]] ExitStatus run() {
        if (asked.empty()) asked = {"regions", "chokepoints"};
        const bool has_both_ends = !from.empty() && !to.empty();
        if (asked.contains("cut") && !has_both_ends) detail::fail("--cut needs --from and --to");
        refuse_idle(!asked.contains("traps") &&
                        !(has_both_ends && (asked.contains("cut") || asked.contains("chokepoints"))),
                    {"--from", "--to"},
                    "here; --traps takes --from or --to, and --chokepoints and --cut take both");
        refuse_idle(!asked.contains("diameter") && !asked.contains("traffic"),
                    {"--samples", "--seed", "--exact"}, "without --diameter or --traffic");
        refuse_idle(!sampling.samples, {"--seed"}, "without --samples");
        Picture picture = load_picture();
        picture.starts = parse_places(picture.graph.map(), "--from", from);
        picture.goals = parse_places(picture.graph.map(), "--to", to);
        const Stopwatch stopwatch;
        Json results;
        const bool lacks_route = has_both_ends && !has_route(picture.graph, picture.starts, picture.goals);
        if (lacks_route) {
            results["status"] = to_string(Status::unreachable);
            picture.caption = "no route";
        }
        add_structure(picture, results);
        if (asked.contains("diameter")) add_diameter(picture, results);
        if (asked.contains("traffic")) add_traffic(picture, results);
        results["seconds"] = stopwatch.seconds();
        reporter.report(results, picture);
        return lacks_route ? no : yes;
    }
};

}  // namespace

Action declare_analyze(CLI::App& command) {
    return declare_map_command<AnalyzeCommand>(command);
}

}  // namespace wayfield::cli
