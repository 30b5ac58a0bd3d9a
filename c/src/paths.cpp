// Paths and ranges.
#include <wayfield/io/formula.hpp>

#include "arguments.hpp"

namespace {

template <class Options>
Rotation rotation_of(const Options& given) {
    const auto unless_any = [](wayfield_facing facing) {
        return facing == WAYFIELD_FACING_ANY ? std::nullopt : std::optional{facing_of(facing)};
    };
    return {given.rotation_cost, unless_any(given.start_facing), unless_any(given.end_facing)};
}

/// Forgets the last path and search, so that a query that fails leaves none to be taken for its own.
FinderState& begin_query(wayfield_finder* finder) {
    FinderState& state = of(finder);
    state.has_started = false;
    state.last.faces.clear();
    state.last.turns.clear();
    state.last.facings.clear();
    state.expanded.clear();
    return state;
}

std::span<const FaceId> goals_of(FinderState& state, const uint32_t* goals, size_t count) {
    state.goals.clear();
    append_faces(state.goals, goals, count);
    return state.goals;
}

const PathOptions plain_options;

/// Without the gates, its bounds hold whatever permissions the unit has.
Guidance guidance_on(const FaceGraph& graph, const std::string& formula) {
    return {formula, formula_heuristic(graph.ungated(), formula), graph.revision()};
}

std::function<double(FaceId)> current_estimate(FinderState& state, std::span<const FaceId> goals) {
    const Algorithm algorithm = state.options.algorithm;
    if (!state.guidance || (algorithm != Algorithm::automatic && algorithm != Algorithm::astar)) return {};
    if (state.guidance->revision != state.graph.revision())
        state.guidance = guidance_on(state.graph, state.guidance->formula);
    return estimate_toward(state.graph, state.guidance->heuristic, goals);
}

void start_search(FinderState& state, const PathOptions& options) {
    state.finder.start(state.start, state.goals, options);
    state.start_revision = state.graph.revision();
    state.has_started = true;
}

/// An edit anywhere may change the estimates that the search has queued.
void restart_if_misguided(FinderState& state) {
    if (!state.options.heuristic || state.start_revision == state.graph.revision()) return;
    // With a blocked start, the search ends by itself.
    if (!state.graph.ungated().is_open(state.start)) return;
    state.has_started = false;
    state.expanded.clear();
    state.options.heuristic = current_estimate(state, state.goals);
    start_search(state, state.options);
}

const PathOptions& path_options_of(FinderState& state, std::span<const FaceId> goals,
                                   const wayfield_path_options* options,
                                   const wayfield_obstacles* obstacles) {
    state.options.heuristic = nullptr;
    if (options == nullptr && obstacles == nullptr && !state.guidance && !state.watches) return plain_options;
    const auto given = options_of(options, WAYFIELD_PATH_DEFAULTS);
    PathOptions& chosen = state.options;
    chosen.algorithm = choice_of(given.algorithm, Algorithm::jps, "algorithm");
    chosen.budget = given.budget;
    chosen.factor = given.factor;
    chosen.turn_points = unless_minus_one(given.turn_points);
    chosen.points_left = unless_minus_one(given.points_left);
    chosen.rotation = rotation_of(given);
    chosen.or_nearest = given.or_nearest != 0;
    chosen.fewest_bends = given.fewest_bends != 0;
    chosen.always_one_step = given.always_one_step != 0;
    chosen.obstacles = of_optional(obstacles);
    chosen.heuristic = current_estimate(state, goals);
    chosen.on_expand = nullptr;
    if (state.watches && chosen.algorithm != Algorithm::jps)
        chosen.on_expand = [&state](FaceId face) { state.expanded.push_back(face); };
    return chosen;
}

wayfield_path path_record(const Path& path) {
    return {path.cost,
            path.points_left,
            path.bound,
            path.expanded,
            static_cast<int32_t>(path.status),
            static_cast<int32_t>(path.method),
            static_cast<uint32_t>(path.faces.size())};
}

wayfield_range_entry entry_record(const Range::Entry& entry) {
    return {entry.cost, entry.face.index(), entry.previous.index(),
            entry.facing ? static_cast<int32_t>(*entry.facing) : WAYFIELD_FACING_ANY};
}

}  // namespace

wayfield_status wayfield_finder_create(const wayfield_graph* graph, wayfield_finder** finder) {
    return create(finder, [&] { return FinderState{of(graph)}; });
}

void wayfield_finder_free(wayfield_finder* finder) {
    release(finder);
}

wayfield_status wayfield_finder_use_graph(wayfield_finder* finder, const wayfield_graph* graph) {
    return perform([&] {
        FinderState& state = of(finder);
        std::optional<Guidance> guidance;
        if (state.guidance) guidance = guidance_on(of(graph), state.guidance->formula);
        state.finder.use(of(graph));
        state.graph = of(graph);
        state.guidance = std::move(guidance);
        state.options.heuristic = nullptr;
    });
}

wayfield_status wayfield_finder_use_reachability(wayfield_finder* finder,
                                                 const wayfield_reachability* reachability) {
    return perform([&] { of(finder).finder.use(of(reachability)); });
}

wayfield_status wayfield_finder_use_index(wayfield_finder* finder, const wayfield_index* index) {
    return perform([&] { of(finder).finder.use(of(index)); });
}

wayfield_status wayfield_finder_use_heuristic(wayfield_finder* finder, const char* heuristic) {
    return perform([&] {
        FinderState& state = of(finder);
        const std::string formula = text_of(heuristic, "heuristic");
        state.guidance = formula.empty() ? std::nullopt : std::optional{guidance_on(state.graph, formula)};
    });
}

wayfield_status wayfield_finder_watch(wayfield_finder* finder, wayfield_bool watches) {
    return perform([&] { of(finder).watches = watches != 0; });
}

wayfield_status wayfield_finder_find(wayfield_finder* finder, uint32_t from, uint32_t to,
                                     const wayfield_path_options* options,
                                     const wayfield_obstacles* obstacles, wayfield_path* path) {
    return answer(path, [&] {
        FinderState& state = begin_query(finder);
        const std::array goal{FaceId{to}};
        state.last = state.finder.find(FaceId{from}, goal, path_options_of(state, goal, options, obstacles));
        return path_record(state.last);
    });
}

wayfield_status wayfield_finder_find_any(wayfield_finder* finder, uint32_t from, const uint32_t* goals,
                                         size_t goal_count, const wayfield_path_options* options,
                                         const wayfield_obstacles* obstacles, wayfield_path* path) {
    return answer(path, [&] {
        FinderState& state = begin_query(finder);
        const std::span ends = goals_of(state, goals, goal_count);
        state.last = state.finder.find(FaceId{from}, ends, path_options_of(state, ends, options, obstacles));
        return path_record(state.last);
    });
}

wayfield_status wayfield_finder_start(wayfield_finder* finder, uint32_t from, const uint32_t* goals,
                                      size_t goal_count, const wayfield_path_options* options,
                                      const wayfield_obstacles* obstacles) {
    return perform([&] {
        FinderState& state = begin_query(finder);
        state.start = FaceId{from};
        start_search(state, path_options_of(state, goals_of(state, goals, goal_count), options, obstacles));
    });
}

wayfield_status wayfield_finder_resume(wayfield_finder* finder, uint32_t expansions, wayfield_path* path) {
    return answer(path, [&] {
        FinderState& state = of(finder);
        if (!state.has_started) detail::fail("no search has been started");
        restart_if_misguided(state);
        std::optional<Path> found = state.finder.resume(expansions);
        if (found) return path_record(state.last = *std::move(found));
        wayfield_path unfinished = path_record({});
        unfinished.status = WAYFIELD_PATH_SEARCHING;
        return unfinished;
    });
}

wayfield_status wayfield_finder_faces(const wayfield_finder* finder, uint32_t* faces, size_t capacity,
                                      size_t* count) {
    return fill_ids({faces, capacity, count}, [&]() -> auto& { return of(finder).last.faces; });
}

wayfield_status wayfield_finder_expanded(const wayfield_finder* finder, uint32_t* faces, size_t capacity,
                                         size_t* count) {
    return fill_ids({faces, capacity, count}, [&]() -> auto& { return of(finder).expanded; });
}

wayfield_status wayfield_finder_turns(const wayfield_finder* finder, int32_t* turns, size_t capacity,
                                      size_t* count) {
    return fill(
        Buffer{turns, capacity, count}, [&]() -> auto& { return of(finder).last.turns; }, std::identity{});
}

wayfield_status wayfield_finder_facings(const wayfield_finder* finder, wayfield_facing* facings,
                                        size_t capacity, size_t* count) {
    return fill(
        Buffer{facings, capacity, count}, [&]() -> auto& { return of(finder).last.facings; },
        std::identity{});
}

wayfield_status wayfield_finder_range(wayfield_finder* finder, uint32_t from, double budget,
                                      wayfield_range* range, const wayfield_range_options* options,
                                      const wayfield_obstacles* obstacles) {
    return perform([&] {
        Range& filled = of(range);
        const auto given = options_of(options, WAYFIELD_RANGE_DEFAULTS);
        of(finder).options.heuristic = nullptr;  // The search in slices ends, and must not restart.
        filled = of(finder).finder.range(FaceId{from}, budget, of_optional(obstacles),
                                         {rotation_of(given), given.always_one_step != 0});
    });
}

wayfield_status wayfield_finder_would_cut(wayfield_finder* finder, uint32_t face, uint32_t from, uint32_t to,
                                          wayfield_bool* cuts) {
    return answer(cuts, [&] {
        of(finder).options.heuristic = nullptr;  // As for a range.
        return of(finder).finder.would_cut(FaceId{face}, FaceId{from}, FaceId{to});
    });
}

wayfield_status wayfield_range_create(wayfield_range** range) {
    return create(range, [&] { return Range{{}, {}}; });
}

void wayfield_range_free(wayfield_range* range) {
    release(range);
}

wayfield_status wayfield_range_entries(const wayfield_range* range, wayfield_range_entry* entries,
                                       size_t capacity, size_t* count) {
    return fill(
        Buffer{entries, capacity, count}, [&]() -> auto& { return of(range).entries(); }, entry_record);
}

wayfield_status wayfield_range_cost(const wayfield_range* range, uint32_t face, double* cost) {
    return answer(cost, [&] { return of(range).cost(FaceId{face}); });
}

wayfield_status wayfield_range_route(const wayfield_range* range, uint32_t face, uint32_t* faces,
                                     size_t capacity, size_t* count) {
    return fill_ids({faces, capacity, count}, [&] { return of(range).route(FaceId{face}); });
}

wayfield_status wayfield_range_outline(const wayfield_range* range, const wayfield_map* map, uint32_t* edges,
                                       size_t capacity, size_t* count) {
    return fill_ids({edges, capacity, count}, [&] { return of(range).outline(of(map)); });
}
