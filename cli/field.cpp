#include <wayfield/io/write.hpp>

#include "unit_arguments.hpp"

namespace wayfield::cli {
namespace {

struct FieldCommand : MapArguments {
    std::vector<std::string> from;
    std::vector<std::string> to;
    std::string budget = "inf";
    std::optional<double> flee;
    ObstacleArguments obstacles;
    std::string output;
    std::string nearest;

    void declare_own(CLI::App& command) {
        CLI::Option* const from_option = command.add_option(
            "--from", from, "Costs from these places, each with an optional starting cost");
        from_option->type_name("P[=COST]");
        command.add_option("--to", to, "Costs of getting to these places")
            ->type_name("P[=COST]")
            ->excludes(from_option);
        declare_along(command);
        declare_snap(command);
        command.add_option("--budget", budget, "Leave dearer faces unreached")->type_name("COST");
        obstacles.declare(command);
        command.add_option("--flee", flee, "Give a field for fleeing from these places; try a daring of 1.2")
            ->type_name("DARING");
        command.add_option("-o,--output", output, "Write the costs: .npy, .csv or .asc")
            ->type_name(output_file);
        command.add_option("--nearest", nearest, "Write each face's nearest source, counted from 0")
            ->type_name(output_file)
            ->excludes("--flee");
    }

    [[nodiscard]] std::vector<Source> sources_on(const FaceGraph& graph, io::Snapper& snapper) const {
        const std::string flag = to.empty() ? "--from" : "--to";
        std::vector<Source> sources;
        for (const std::string& text : to.empty() ? from : to) {
            // A name or a terrain may hold '=' too.
            const std::size_t equals = text.rfind('=');
            const auto cost = equals == std::string::npos || graph.map().places().contains(text)
                                  ? std::nullopt
                                  : detail::parse_number<double>(text.substr(equals + 1));
            const std::string place = cost ? text.substr(0, equals) : text;
            for (const FacePoint& at : detail::blame(flag, [&] { return snapper.sources(place); }))
                sources.push_back({at.face, cost.value_or(0)});
        }
        return sources;
    }

    [[nodiscard]] ExitStatus run() const {
        if (from.empty() && to.empty()) detail::fail("a field needs --from or --to");
        for (const std::string& file : {output, nearest}) {
            if (!file.empty()) field_format(file);
        }
        Picture picture{load()};
        for (const std::string& file : {output, nearest}) {
            if (!file.empty()) require_field_fits(file, picture.graph.map());
        }
        io::Snapper snapper = snapper_for(picture.graph);
        const std::vector<Source> sources = sources_on(picture.graph, snapper);

        const Stopwatch stopwatch;
        Field field = distance_field(picture.graph, sources,
                                     {.direction = to.empty() ? Direction::from : Direction::toward,
                                      .budget = parse_amount("--budget", budget),
                                      .nearest = !nearest.empty(),
                                      .progress = terminal_progress(),
                                      .obstacles = obstacles.on(picture.graph.map())});
        if (flee) field = detail::blame("--flee", [&] { return flee_field(field, *flee); });
        const double seconds = stopwatch.seconds();

        if (!output.empty()) write_field(field, output);
        if (!nearest.empty()) write_nearest(field, nearest);
        picture.field = field;
        for (const Source& source : sources)
            (to.empty() ? picture.starts : picture.goals).push_back(source.face);
        const Field::Summary summary = field.summary();
        Json results{{"reached", summary.reached}, {"max_cost", summary.max_cost}};
        if (summary.min_cost < 0) results["min_cost"] = summary.min_cost;
        if (snapper.is_on()) add_snaps(results, snapper.snaps());
        add_unit(results, picture.graph.map());
        results["method"] = to_string(field.method());
        results["seconds"] = seconds;
        reporter.report(results, picture);
        return yes;
    }
};

}  // namespace

Action declare_field(CLI::App& command) {
    return declare_map_command<FieldCommand>(command);
}

}  // namespace wayfield::cli
