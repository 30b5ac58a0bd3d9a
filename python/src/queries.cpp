// Paths and ranges.
#include "heuristics.hpp"
#include "obstacles.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using Finder = Shared<PathFinder>;
using RotationTuple = std::tuple<double, std::optional<std::string>, std::optional<std::string>>;

Ids zones_of(const Graph& graph, const Ids& enemies) {
    Obstacles obstacles;
    for (const FaceId face : to_faces(graph.map(), enemies)) obstacles.enemy(graph.graph, face);
    return to_ids(obstacles.zones);
}

Rotation to_rotation(const RotationTuple& given) {
    const auto facing = [](const std::optional<std::string>& word) {
        return word ? std::optional{parse_choice<Facing>("facing", *word)} : std::nullopt;
    };
    return {std::get<0>(given), facing(std::get<1>(given)), facing(std::get<2>(given))};
}

/// The fields of `PathOptions` that Python has, in their order.
using OptionTuple = std::tuple<std::string, double, bool, bool, std::optional<double>, std::optional<double>,
                               ObstacleTuple, double, RotationTuple, bool>;

PathOptions to_options(const Map& map, const OptionTuple& given) {
    const auto& [algorithm, budget, or_nearest, fewest_bends, turn_points, points_left, obstacles, factor,
                 rotation, always_one_step] = given;
    return {.algorithm = parse_choice<Algorithm>("algorithm", algorithm),
            .budget = budget,
            .or_nearest = or_nearest,
            .fewest_bends = fewest_bends,
            .turn_points = turn_points,
            .points_left = points_left,
            .obstacles = to_obstacles(map, obstacles),
            .factor = factor,
            .rotation = to_rotation(rotation),
            .always_one_step = always_one_step};
}

auto path_tuple(const Path& path) {
    std::vector<std::string> facings;
    facings.reserve(path.facings.size());
    for (const Facing facing : path.facings) facings.push_back(to_string(facing));
    return std::tuple{to_string(path.status),
                      path.cost,
                      to_ids(path.faces),
                      path.expanded,
                      to_array<std::int64_t>(path.turns),
                      path.points_left,
                      to_string(path.method),
                      path.bound,
                      facings};
}

/// Made without the gates, so that its bounds hold whatever permissions a unit has.
Heuristic search_heuristic(const Graph& graph, const HeuristicTuple& given) {
    const HeuristicRecipe recipe = to_recipe(graph.map(), given);
    return reading(graph, [&, ground = graph.graph.ungated()](const Progress& progress) {
        return recipe.make(ground, progress);
    });
}

auto find_path(Finder& finder, std::int64_t start, const Ids& goal_ids, const OptionTuple& given,
               const Heuristic* heuristic) {
    PathOptions options = to_options(finder.map(), given);
    const std::vector<FaceId> goals = to_faces(finder.map(), goal_ids);
    if (heuristic != nullptr) options.heuristic = estimate_toward(finder.graph, *heuristic, goals);
    return path_tuple(alone(finder, [&](const Progress& progress) {
        options.progress = progress;
        return finder.value.find(to_face(finder.map(), start), goals, options);
    }));
}

void start_path(Finder& finder, std::int64_t start, const Ids& goal_ids, const OptionTuple& given,
                const Heuristic* heuristic) {
    PathOptions options = to_options(finder.map(), given);
    const std::vector<FaceId> goals = to_faces(finder.map(), goal_ids);
    if (heuristic != nullptr) options.heuristic = estimate_toward(finder.graph, *heuristic, goals);
    alone(finder, [&](const Progress&) { finder.value.start(to_face(finder.map(), start), goals, options); });
}

std::size_t to_amount(std::int64_t amount, const char* what) {
    if (amount < 0) detail::fail("the number of ", what, " is ", amount, "; it must be 0 or more");
    return static_cast<std::size_t>(amount);
}

auto resume_path(Finder& finder, std::int64_t expansions) {
    constexpr std::size_t between_checks = 1 << 16;
    std::size_t left = to_amount(expansions, "expansions");
    const std::optional<Path> path = alone(finder, [&](const Progress& progress) {
        for (; left > between_checks; left -= between_checks) {
            if (std::optional<Path> done = finder.value.resume(between_checks)) return done;
            detail::report(progress, 0);
        }
        return finder.value.resume(left);
    });
    return path ? std::optional{path_tuple(*path)} : std::nullopt;
}

/// These keep the interpreter's lock, so no edit and no other question can run meanwhile.
void bind_held_paths(py::module_& module) {
    using Held = Shared<HeldPath>;
    opaque_class<Held>(module, "Held");
    module.def("hold_path", [](const Graph& graph, const Ids& faces, const Permissions& permissions) {
        return graph.derive(HeldPath{graph.graph, to_faces(graph.map(), faces), permissions});
    });
    module.def("held_faces", [](const Held& held) { return to_ids(held.value.faces()); });
    module.def("held_cost", [](Held& held) { return held.value.cost(); });
    module.def("held_break", [](Held& held) { return held.value.first_break(); });
    module.def("advance_held",
               [](Held& held, std::int64_t steps) { held.value.advance(to_amount(steps, "steps")); });
}

/// For each end its place among the steps, and for each step its face and the place of the step before.
std::tuple<Ids, Ids, Ids> range_tree(const Range& range) {
    const std::vector<Range::Step>& steps = range.steps();
    const auto place = [&](std::uint32_t state) {
        return std::ranges::lower_bound(steps, state, {}, &Range::Step::state) - steps.begin();
    };
    return {
        to_array<std::int64_t>(range.entries(), [&](const Range::Entry& end) { return place(end.state); }),
        to_array<std::int64_t>(steps, [](const Range::Step& step) { return step.face.index(); }),
        to_array<std::int64_t>(steps, [&](const Range::Step& step) { return place(step.parent); })};
}

Range restored_range(const Map& map, const Reals& costs, const Ids& end_ids, const Ids& face_ids,
                     const Ids& parent_ids) {
    const std::vector<FaceId> faces = to_faces(map, face_ids);
    const std::vector<std::uint32_t> ends = indices_below(end_ids, faces.size(), "step");
    const std::vector<std::uint32_t> parents = indices_below(parent_ids, faces.size(), "step");
    require_same_length(ends.size(), view(costs).size(), "a range's faces and costs");
    require_same_length(parents.size(), faces.size(), "a range's steps and their parents");
    std::vector<Range::Step> steps(faces.size());
    for (std::uint32_t i = 0; i < steps.size(); ++i) steps[i] = {i, parents[i], faces[i]};
    std::vector<Range::Entry> entries(ends.size());
    for (std::size_t i = 0; i < ends.size(); ++i)
        entries[i] = {faces[ends[i]], faces[parents[ends[i]]], view(costs)[i], std::nullopt, ends[i]};
    return {std::move(entries), std::move(steps)};
}

void bind_ranges(py::module_& module) {
    opaque_class<Range>(module, "Range");
    module.def("find_range", [](Finder& finder, std::int64_t start, double budget, const ObstacleTuple& ids,
                                const RotationTuple& rotation, bool always_one_step) {
        const RangeOptions options{to_rotation(rotation), always_one_step};
        const Obstacles obstacles = to_obstacles(finder.map(), ids);
        return alone(finder, [&](const Progress&) {
            return finder.value.range(to_face(finder.map(), start), budget, obstacles, options);
        });
    });
    module.def("range_entries", [](const Range& range) {
        return std::pair{
            to_array<std::int64_t>(range.entries(),
                                   [](const Range::Entry& entry) { return entry.face.index(); }),
            to_array<double>(range.entries(), [](const Range::Entry& entry) { return entry.cost; })};
    });
    module.def("range_tree", range_tree);
    module.def("restored_range", restored_range);
    module.def("range_route",
               [](const Range& range, std::uint32_t face) { return to_ids(range.route(FaceId{face})); });
    module.def("range_outline",
               [](const Range& range, const Map& map) { return to_ids(range.outline(map)); });
}

}  // namespace

void bind_queries(py::module_& module) {
    opaque_class<Shared<SearchIndex>>(module, "Index");
    module.def("make_index", [](const Graph& graph) {
        return graph.derive(reading(graph, [&](const Progress& progress) {
            return SearchIndex{graph.graph, progress};
        }));
    });
    module.def("update_index", [](Shared<SearchIndex>& index) { index.to_change().update(); });
    module.def("index_snapshot", [](const Shared<SearchIndex>& index) {
        SearchIndex frozen = index.value.snapshot();
        Graph graph = share(frozen.graph());
        return std::pair{graph.derive(std::move(frozen)), std::move(graph)};
    });

    module.def("zones_of", zones_of);
    opaque_class<Finder>(module, "Finder");
    module.def("make_finder", [](const Graph& graph) { return graph.derive(PathFinder{graph.graph}); });
    module.def("move_finder", [](Finder& finder, const Graph& graph) {
        require_idle(finder);
        finder.value.use(graph.graph);
        finder = graph.derive(std::move(finder.value));
    });
    opaque_class<Heuristic>(module, "Heuristic");
    module.def("search_heuristic", search_heuristic);
    module.def("find_path", find_path);
    module.def("start_path", start_path);
    module.def("resume_path", resume_path);
    bind_held_paths(module);
    bind_ranges(module);
}

}  // namespace wayfield::python
