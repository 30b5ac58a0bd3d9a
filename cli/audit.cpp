#include <wayfield/detail/time_limit.hpp>
#include "pictures/audit_reports.hpp"

#include "heuristic_arguments.hpp"
#include "sampling.hpp"

namespace wayfield::cli {
namespace {

Json witness_json(const Map& map, const Witness& witness) {
    Json json{{"from", position_json(map, witness.from)},
              {"to", position_json(map, witness.to)},
              {"claimed", witness.claimed},
              {"actual", witness.actual},
              {"path", positions_json(map, witness.path)}};
    if (witness.move)
        json.update(Json{{"move_to", position_json(map, witness.move->to)},
                         {"move_cost", witness.move->cost},
                         {"claimed_after_move", witness.claimed_after_move}});
    return json;
}

std::string witness_text(const Map& map, const Witness& witness) {
    std::string text = detail::concat("from ", map.label(witness.from), " to ", map.label(witness.to),
                                      " it claims ", witness.claimed);
    if (witness.move)
        return detail::concat(text, ", but ", witness.claimed_after_move, " after a move to ",
                              map.label(witness.move->to), " that costs ", witness.move->cost);
    text += detail::concat(", but the cost is ", witness.actual, " by");
    for (const FaceId face : witness.path) text += ' ' + map.label(face);
    return text;
}

struct AuditCommand : MapArguments {
    std::vector<int> window;
    HeuristicArguments choice;
    std::vector<std::string> only_goals;
    AuditOptions options;
    Sampling sampling;

    void declare_own(CLI::App& command) {
        CLI::Option* const map = command.add_option("MAP", path, "The map file")->type_name(input_file);
        command
            .add_option("--window", window, "Instead of a map: this part of the endless --grid, inclusive")
            ->delimiter(',')
            ->expected(4)
            ->allow_extra_args(false)
            ->type_name("X0,Y0,X1,Y1")
            ->excludes(map);
        choice.declare(command);
        command
            .add_option("--factor", options.factor,
                        "Test that no estimate is above this many times the true cost")
            ->type_name("W");
        command.add_option("--goal", only_goals, "Check and draw only the pairs with this goal (repeatable)")
            ->allow_extra_args(false)
            ->type_name("P");
        command
            .add_option("--relative-tolerance", options.relative_tolerance,
                        "Values are equal within this share")
            ->capture_default_str();
        sampling.declare(command);
    }

    /// Before the heuristic or the window is made, either of which may be too much already.
    void refuse_hours(double open_faces) const {
        constexpr double seconds_per_pair = 25e-9;
        const double goals = only_goals.empty()
                                 ? open_faces
                                 : static_cast<double>(std::max(only_goals.size(), options.goals.size()));
        detail::require_time("audit", open_faces * goals * seconds_per_pair, sampling.max_seconds());
    }

    FaceGraph window_graph() {
        const Position first{window[0], window[1]};
        const Position last{window[2], window[3]};
        refuse_hours(std::max(0.0, 1.0 + last.col - first.col) * std::max(0.0, 1.0 + last.row - first.row));
        Window part = open_window(first, last);
        options.among = std::move(part.faces);
        return compile(with_flags({part.map}, {}));
    }

    void draw_views(const FaceGraph& graph, const Heuristic& heuristic, const Audit& result) const {
        std::optional<FaceId> center;
        if (!options.among.empty())
            center = graph.map().face((window[0] + window[2]) / 2, (window[1] + window[3]) / 2);
        if (const auto& worst =
                result.admissible() ? result.underestimates.worst : result.overestimates.worst;
            worst && !center)
            center = worst->to;
        if (!options.goals.empty() && (!center || std::ranges::count(options.goals, *center) == 0))
            center = options.goals.front();
        reporter.draw_all(audit_pictures(
            graph, heuristic, center ? *center : random_trips(graph, 1).front().to, options.among));
    }

    [[nodiscard]] Json witnesses(const Map& map, const Audit& result, bool has_factor) const {
        Json listed = Json::object();
        for (const auto& [kind, faults] : {std::pair{"overestimate", &result.overestimates},
                                           {"underestimate", &result.underestimates},
                                           {"inconsistency", &result.inconsistencies},
                                           {"nonzero_at_goal", &result.nonzero_at_goal},
                                           {"beyond_factor", &result.beyond_factor}}) {
            if (faults->count == 0 || (faults == &result.beyond_factor && !has_factor)) continue;
            for (const auto& [rank, witness] :
                 {std::pair{"smallest_", &*faults->smallest}, {"worst_", &*faults->worst}}) {
                listed[std::string{rank} + kind] =
                    reporter.is_json() ? witness_json(map, *witness) : Json(witness_text(map, *witness));
            }
        }
        return listed;
    }

    [[nodiscard]] ExitStatus run() {
        if (path.empty() == window.empty()) detail::fail("an audit needs a map, or --grid and --window");
        if (!choice.is_given()) detail::fail("an audit needs --heuristic, --formula or --estimates");
        if (is_given("--estimates") && only_goals.empty())
            detail::fail("the estimates in a file are for one goal; name it with --goal");
        refuse_idle(!sampling.samples, {"--seed"}, "without --samples");
        const FaceGraph graph = window.empty() ? load() : window_graph();
        reporter.check(graph.map(), 3);
        if (!only_goals.empty()) options.goals = parse_places(graph.map(), "--goal", only_goals);
        if (window.empty()) refuse_hours(static_cast<double>(graph.open_face_count()));
        const Heuristic heuristic = choice.on(graph, *this);
        std::tie(options.samples, options.seed, options.progress) =
            std::tuple{sampling.samples, sampling.seed, terminal_progress()};
        const Stopwatch stopwatch;
        const Audit result = audit(graph, heuristic, options);

        Json results{{"pairs", result.pairs},
                     {"sampled", result.sampled},
                     {"admissible", result.admissible()},
                     {"consistent", result.consistent()},
                     {"exact", result.exact()},
                     {"zero_at_goal", result.nonzero_at_goal.count == 0},
                     {"overestimates", result.overestimates.count},
                     {"underestimates", result.underestimates.count},
                     {"inconsistencies", result.inconsistencies.count},
                     {"mean_ratio", result.mean_ratio},
                     {"min_ratio", result.min_ratio},
                     {"max_ratio", result.max_ratio},
                     {"least_factor", result.least_factor == infinity ? Json() : Json(result.least_factor)}};
        const bool has_factor = is_given("--factor");
        if (has_factor)
            results.update(Json{{"factor", options.factor},
                                {"within_factor", result.within_factor()},
                                {"beyond_factor", result.beyond_factor.count}});
        results.update(Json{{"relative_tolerance", options.relative_tolerance},
                            {"seconds", stopwatch.seconds()},
                            {"witnesses", witnesses(graph.map(), result, has_factor)}});
        add_length_unit(results, graph.map());
        if (result.sampled) note("this is a sample: it can show a fault, but is no proof");
        if (reporter.wants_picture()) draw_views(graph, heuristic, result);
        reporter.print(results);
        return result.within_factor() ? yes : no;
    }
};

}  // namespace

Action declare_audit(CLI::App& command) {
    return declare_command_with_own_map<AuditCommand>(command);
}

}  // namespace wayfield::cli
