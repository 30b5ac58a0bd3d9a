// Each question has from C the answer that it has from C++.
#include "twins.hpp"

namespace wayfield::test {
namespace {

constexpr FaceId start{0};
constexpr FaceId goal{47};

void require_same_path(const Twins& twins, const wayfield_path& found, const Path& path) {
    REQUIRE(std::tuple{found.cost, found.points_left, found.bound} ==
            std::tuple{path.cost, path.points_left, path.bound});
    REQUIRE(std::pair{found.status, found.method} ==
            std::pair{static_cast<int>(path.status), static_cast<int>(path.method)});
    REQUIRE(found.expanded == path.expanded);
    REQUIRE(found.face_count == path.faces.size());
    REQUIRE(list_from<uint32_t>(wayfield_finder_faces, twins.c_finder) == ids_of(path.faces));
    REQUIRE(list_from<int32_t>(wayfield_finder_turns, twins.c_finder) == path.turns);
    REQUIRE(std::ranges::equal(list_from<wayfield_facing>(wayfield_finder_facings, twins.c_finder),
                               path.facings,
                               [](int number, Facing facing) { return number == static_cast<int>(facing); }));
}

void require_same_costs(const wayfield_field* c_field, const Field& field) {
    std::vector<double> costs(48);
    field.copy_costs(costs);
    REQUIRE(list_from<double>(wayfield_field_costs, c_field) == costs);
}

}  // namespace

TEST_CASE("Each option of a path reaches the search from C") {
    const Twins twins{GENERATE(GridKind::square8, GridKind::hex_odd_r)};
    const auto agree = [&](const PathOptions& options, const std::function<void(wayfield_path_options&)>& set,
                           FaceId to = goal) {
        wayfield_path_options c_options = WAYFIELD_PATH_DEFAULTS;
        set(c_options);
        require_same_path(twins,
                          result_of<wayfield_path>(wayfield_finder_find, twins.c_finder, 0U, to.index(),
                                                   &c_options, nullptr),
                          PathFinder{twins.graph}.find(start, to, options));
    };
    agree({}, [](auto& /*options*/) {});
    agree({.algorithm = Algorithm::bfs}, [](auto& o) { o.algorithm = WAYFIELD_ALGORITHM_BFS; });
    agree({.budget = 0}, [](auto& o) { o.budget = 0; });
    agree({.factor = 2}, [](auto& o) { o.factor = 2; });
    agree(
        {.or_nearest = true}, [](auto& o) { o.or_nearest = 1; }, FaceId{40});
    agree({.fewest_bends = true}, [](auto& o) { o.fewest_bends = 1; });
    agree({.turn_points = 2, .points_left = 0, .always_one_step = true}, [](auto& o) {
        o.turn_points = 2;
        o.points_left = 0;
        o.always_one_step = 1;
    });
    agree({.rotation = {0.5, Facing::west, Facing::east}}, [](auto& o) {
        o.rotation_cost = 0.5;
        o.start_facing = WAYFIELD_FACING_WEST;
        o.end_facing = WAYFIELD_FACING_EAST;
    });
}

TEST_CASE("Overlays, slices, ranges and sight work from C") {
    const Twins twins;
    PathFinder finder{twins.graph};
    const Owned c_unit{wayfield_obstacles_free, wayfield_obstacles_create};
    const Ids faces{8, 1, 4, 47, 7};
    ok(wayfield_obstacles_add_blocked(c_unit, faces.data(), 1));
    ok(wayfield_obstacles_add_occupied(c_unit, &faces[1], 1));
    ok(wayfield_obstacles_add_zones(c_unit, &faces[2], 1));
    ok(wayfield_obstacles_add_cost(c_unit, 10, 0.25));
    ok(wayfield_obstacles_add_enemy(c_unit, twins.c_graph, 36));
    Obstacles unit{{FaceId{8}}, {FaceId{1}}, {FaceId{4}}, {{FaceId{10}, 0.25}}};
    unit.enemy(twins.graph, FaceId{36});
    const std::array goals{goal, FaceId{7}};
    require_same_path(twins,
                      result_of<wayfield_path>(wayfield_finder_find_any, twins.c_finder, 0U, &faces[3], 2U,
                                               nullptr, c_unit),
                      finder.find(start, goals, {.obstacles = unit}));

    ok(wayfield_finder_start(twins.c_finder, 0, &faces[3], 2, nullptr, nullptr));
    finder.start(start, goals);
    std::optional<Path> path;
    while (!(path = finder.resume(3)))
        REQUIRE(result_of<wayfield_path>(wayfield_finder_resume, twins.c_finder, 3U).status ==
                WAYFIELD_PATH_SEARCHING);
    require_same_path(twins, result_of<wayfield_path>(wayfield_finder_resume, twins.c_finder, 3U), *path);
    const Ids route = ids_of(path->faces);
    CHECK(result_of<double>(wayfield_graph_route_cost, twins.c_graph, route.data(), route.size()) ==
          path->cost);
    CHECK(list_from<uint32_t>(wayfield_graph_smooth_path, twins.c_graph, route.data(), route.size()) ==
          ids_of(smooth_path(twins.graph, path->faces).corners));
    CHECK(result_of<wayfield_bool>(wayfield_finder_would_cut, twins.c_finder, 21U, 0U, 47U) == 1);

    const Owned c_range{wayfield_range_free, wayfield_range_create};
    ok(wayfield_finder_range(twins.c_finder, 0, 7, c_range, nullptr, c_unit));
    const Range moves = finder.range(start, 7, unit);
    CHECK(std::ranges::equal(list_from<wayfield_range_entry>(wayfield_range_entries, c_range),
                             moves.entries(), [](const auto& a, const auto& b) {
                                 return a.face == b.face.index() && a.previous == b.previous.index() &&
                                        a.cost == b.cost;
                             }));
    CHECK(result_of<double>(wayfield_range_cost, c_range, 10U) == 5.25);
    CHECK(list_from<uint32_t>(wayfield_range_route, c_range, 10U) == Ids{0, 1, 2, 10});
    CHECK(list_from<uint32_t>(wayfield_range_outline, c_range, twins.c_map) ==
          ids_of(moves.outline(twins.graph.map())));

    const Owned c_sight{
        wayfield_sight_free, wayfield_sight_create, twins.c_graph, nullptr, 0U, nullptr, 0U, nullptr};
    Sight sight{twins.graph};
    CHECK(result_of<wayfield_bool>(wayfield_sight_line_of_sight, c_sight, 0U, 4U, infinity) == 1);
    ok(wayfield_sight_set_opaque(c_sight, WAYFIELD_PART_FACE, 3, WAYFIELD_OPACITY_OPAQUE));
    sight.set_opaque(FaceId{3}, true);
    CHECK(result_of<wayfield_bool>(wayfield_sight_is_opaque, c_sight, WAYFIELD_PART_FACE, 3U) == 1);
    CHECK(list_from<uint32_t>(wayfield_sight_field_of_view, c_sight, 0U, 5, 2) ==
          ids_of(sight.field_of_view(start, 5, 2)));
    CHECK(std::ranges::equal(list_from<wayfield_attack>(wayfield_sight_attacks, c_sight, c_range, 3, 1),
                             sight.attacks(moves, 3, 1), [](auto a, auto b) {
                                 return a.target == b.target.index() && a.from == b.from.index();
                             }));
}

TEST_CASE("Fields, regions and indexes follow edits from C") {
    Twins twins;
    const std::array<wayfield_source, 2> c_sources{{{0, 0}, {47, 1.5}}};
    wayfield_field_options options = WAYFIELD_FIELD_DEFAULTS;
    options.direction = WAYFIELD_DIRECTION_TOWARD;
    options.nearest = 1;
    const Owned c_field{wayfield_field_free,
                        wayfield_field_create,
                        twins.c_graph,
                        c_sources.data(),
                        2U,
                        &options,
                        nullptr,
                        nullptr,
                        nullptr};
    Field field = distance_field(twins.graph, std::array{Source{start}, Source{goal, 1.5}},
                                 {.direction = Direction::toward, .nearest = true});
    CHECK(result_of<uint32_t>(wayfield_field_nearest, c_field, 7U) == 1);
    CHECK(result_of<uint32_t>(wayfield_field_nearest, c_field, 9U) == WAYFIELD_NONE);
    CHECK(result_of<uint32_t>(wayfield_field_next, c_field, 16U) == 8);
    CHECK(result_of<uint32_t>(wayfield_field_next, c_field, 0U) == WAYFIELD_NONE);
    CHECK(result_of<uint32_t>(wayfield_field_add_source, c_field, 20U, 0.5) ==
          field.add_source(FaceId{20}, 0.5));
    ok(wayfield_field_move_source(c_field, 0, 8, 2));
    field.move_source(0, FaceId{8}, 2);
    ok(wayfield_field_remove_source(c_field, 1));
    field.remove_source(1);
    require_same_costs(c_field, field);
    const Owned escape{wayfield_field_free, wayfield_field_flee, c_field, 1.5, nullptr};
    const std::array<const wayfield_field*, 2> terms{c_field, escape};
    const std::array weights{2.0, 0.5};
    require_same_costs(
        Owned{wayfield_field_free, wayfield_field_weighted_sum, terms.data(), 2U, weights.data(), 2U},
        weighted_sum({{field, 2}, {flee_field(field, 1.5), 0.5}}));

    const Owned regions{wayfield_reachability_free, wayfield_reachability_create, twins.c_graph, nullptr};
    const auto bytes = list_from<char>(wayfield_index_write, Owned{wayfield_index_free, wayfield_index_create,
                                                                   twins.c_graph, nullptr, nullptr});
    const Owned index{wayfield_index_free, wayfield_index_read, twins.c_graph, bytes.data(), bytes.size()};
    const Owned frozen{wayfield_index_free, wayfield_index_snapshot, index};
    const double cost = PathFinder{twins.graph}.find(start, goal).cost;
    ok(wayfield_finder_use_reachability(twins.c_finder, regions));
    ok(wayfield_finder_use_index(twins.c_finder, index));

    const Owned edits{wayfield_edits_free, wayfield_edits_create};
    ok(wayfield_edits_block(edits, 21));
    ok(wayfield_graph_apply(twins.c_graph, edits));
    double stale = 0;
    CHECK(wayfield_field_cost(c_field, 0, &stale) == WAYFIELD_OUT_OF_DATE);
    ok(wayfield_field_update(c_field));
    ok(wayfield_reachability_update(regions));
    ok(wayfield_index_update(index));
    CHECK(result_of<double>(wayfield_field_cost, c_field, 47U) == infinity);
    CHECK(result_of<wayfield_bool>(wayfield_reachability_can_reach, regions, 0U, 47U) == 0);
    CHECK(result_of<wayfield_region>(wayfield_reachability_region, regions, 47U).first == 6);
    CHECK(list_from<wayfield_region>(wayfield_reachability_regions, regions).at(1).face_count == 12);
    CHECK(result_of<wayfield_path>(wayfield_finder_find, twins.c_finder, 0U, 47U, nullptr, nullptr).status ==
          WAYFIELD_PATH_UNREACHABLE);

    ok(wayfield_finder_use_graph(twins.c_finder, Owned{wayfield_graph_free, wayfield_index_graph, frozen}));
    ok(wayfield_finder_use_index(twins.c_finder, frozen));
    CHECK(result_of<wayfield_path>(wayfield_finder_find, twins.c_finder, 0U, 47U, nullptr, nullptr).cost ==
          cost);
}

TEST_CASE("Walks, crowds and audits work from C") {
    const Twins twins;
    const Owned walker{wayfield_walker_free, wayfield_walker_create, twins.c_graph};
    const wayfield_face_point from{0.2, 0.3, WAYFIELD_NONE};
    const wayfield_face_point to{7.5, 5.5, 47};
    const auto c_walk = result_of<wayfield_walk>(wayfield_walker_walk, walker, &from, &to);
    const Walk walk = Walker{twins.graph}.walk({0.2, 0.3}, {7.5, 5.5});
    CHECK(std::pair{c_walk.length, c_walk.cost} == std::pair{walk.length, walk.cost});
    CHECK(std::ranges::equal(list_from<wayfield_point>(wayfield_walker_points, walker), walk.points,
                             [](auto a, auto b) {
                                 return Point{a.x, a.y} == b;
                             }));
    CHECK(result_of<wayfield_walk>(wayfield_walker_walk_between, walker, 0U, 32U).length == 4);

    const Owned crowd{wayfield_crowd_free, wayfield_crowd_create, twins.c_graph, nullptr, 0U, 1U, nullptr};
    CHECK(result_of<uint32_t>(wayfield_crowd_add, crowd, 47U, 46U) == 0);
    CHECK(result_of<uint32_t>(wayfield_crowd_add, crowd, 0U, 1U) == 1);
    ok(wayfield_crowd_remove(crowd, 0));
    ok(wayfield_crowd_set_goal(crowd, 1, 16));
    ok(wayfield_crowd_step(crowd));
    CHECK(list_from<uint32_t>(wayfield_crowd_positions, crowd) == Ids{WAYFIELD_NONE, 8});
    CHECK(list_from<uint32_t>(wayfield_crowd_stragglers, crowd) == Ids{1});
    ok(wayfield_crowd_step(crowd));
    CHECK(result_of<wayfield_bool>(wayfield_crowd_is_settled, crowd) == 1);

    const auto named = result_of<wayfield_audit>(wayfield_graph_audit, twins.c_graph, "1 * manhattan",
                                                 nullptr, nullptr, nullptr);
    const Audit expected = audit(twins.graph, named_heuristic(twins.graph, "manhattan"));
    CHECK(named.admissible == 0);
    CHECK(named.overestimates.count == expected.overestimates.count);
    CHECK(named.overestimates.smallest.to == expected.overestimates.smallest->to.index());
    CHECK(named.underestimates.worst.actual == expected.underestimates.worst->actual);
    CHECK(named.inconsistencies.worst.move.to == expected.inconsistencies.worst->move->to.index());
    CHECK(named.nonzero_at_goal.worst.from == WAYFIELD_NONE);
    double estimate = 0;
    const wayfield_estimate constant = [](void* value, uint32_t, uint32_t) {
        return *static_cast<double*>(value);
    };
    const auto zero = result_of<wayfield_audit>(wayfield_graph_audit_function, twins.c_graph, constant,
                                                &estimate, nullptr, nullptr, nullptr);
    CHECK(std::vector{zero.exact, zero.admissible, zero.consistent, zero.sampled} == std::vector{0, 1, 1, 0});
}

}  // namespace wayfield::test
