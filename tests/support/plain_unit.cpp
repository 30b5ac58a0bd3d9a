#include "support/plain_unit.hpp"

#include "support/random_edits.hpp"

namespace wayfield::test {
namespace {

constexpr int full_tank = 2;

bool is_listed(const std::vector<FaceId>& faces, FaceId face) {
    return std::ranges::count(faces, face) != 0;
}
bool has_pump(FaceId face) {
    return face.index() % 3 != 0;
}

std::vector<Facing> directions_of(const FaceGraph& graph) {
    std::set<Facing> found;
    if (graph.map().is_lattice()) {
        Rules rules;
        rules.rule_set_to_change().diagonals = graph.rules().rule_set().diagonals;
        rules.rule_set_to_change().asks_for_diagonals = graph.rules().rule_set().asks_for_diagonals;
        const FaceGraph open{Map{Grid{graph.map().grid().kind, 6, 6}}, rules};
        for (const FaceId face : open.map().faces()) {
            for (const Move move : open.moves_from(face)) found.insert(facing_toward(open, face, move.to));
        }
    } else {
        for (int number = 0; number < 8; ++number) found.insert(static_cast<Facing>(number));
    }
    return {found.begin(), found.end()};
}

/// Twice the map, one above the other, where it can be stacked.
Map with_a_loft(World& world) {
    const Map& ground = world.map();
    const bool stacks = ground.has_rows() && !ground.grid().wraps_y();
    const Map map = stacks ? Map::from_floors({ground, ground}) : ground;
    std::vector<Stairway> stairways;
    for (int count = 0; count < 3; ++count) {
        const FaceId foot = world.any_open();
        const FaceId head{
            static_cast<std::uint32_t>(world.any_open().index() + (stacks ? ground.face_count() : 0))};
        if (foot != head) stairways.push_back({foot, head, "stairs", 2, count == 2});
    }
    return map.with_stairways(stairways);
}

Rules with_roads_and_transitions(World& world) {
    const Map& map = world.map();
    const auto any_terrain = [&] { return map.terrain().name(map.terrain().of(world.any_open())); };
    Rules rules = world.graph.rules();
    rules.transition_cost("*", any_terrain(), 1.5).road_cost("highway", 0.25);
    if (!map.is_dual() && world.random.chance(0.5)) rules.closed_sides(any_terrain(), {Facing::north});
    for (const FaceId face : world.some_faces(8)) {
        for (const FaceId beside : map.neighbors(face)) {
            if (world.random.chance(0.5)) rules.edge_kind(face, beside, "highway");
        }
    }
    return rules;
}

World with_ground_rules(World world, unsigned mechanisms) {
    if ((mechanisms & with_floors) != 0) world.graph = FaceGraph{with_a_loft(world), world.graph.rules()};
    if ((mechanisms & with_tactics) != 0)
        world.graph = FaceGraph{world.map(), with_roads_and_transitions(world)};
    return world;
}

}  // namespace

PlainUnit::PlainUnit(World drawn, unsigned mechanisms)
    : world(with_ground_rules(std::move(drawn), mechanisms)),
      start(world.any_open()),
      graph(world.graph),
      has_fuel((mechanisms & with_fuel) != 0),
      directions_(directions_of(graph)) {
    Random& random = world.random;
    const int many = std::max(3, static_cast<int>(world.map().face_count()) / 12);
    if ((mechanisms & with_overlay) != 0) {
        obstacles.blocked = world.some_faces(many);
        std::erase(obstacles.blocked, start);
        for (const FaceId face : world.some_faces(3 * many))
            obstacles.costs.push_back({face, random.pick<double>({0, 0.25, 1, 7})});
    }
    if ((mechanisms & with_units) != 0) {
        obstacles.occupied = world.some_faces(6);
        obstacles.zones = world.some_faces(3);
        for (auto* const faces : {&obstacles.occupied, &obstacles.zones}) std::erase(*faces, start);
    }
    if ((mechanisms & with_gates) != 0)
        obstacles.permissions = random.pick<Permissions>({{}, {"a"}, {"b"}, {"c", "a"}});
    if ((mechanisms & (with_gates | with_keys)) != 0) add_gates((mechanisms & with_keys) != 0);
    if ((mechanisms & with_facing) != 0) {
        rotation.cost = random.pick<double>({0.5, 1, 3});
        if (random.chance(0.6)) rotation.start = random.pick(directions_);
        if (random.chance(0.4)) rotation.end = random.pick(directions_);
    }
}

Gate PlainUnit::random_gate() {
    return world.random.pick<Gate>({{.open_to = {"a"}},
                                    {.open_to = {"b", "c"}},
                                    {.needs = {"b"}},
                                    {.needs = {"a", "c"}},
                                    {.closed_to = {"a"}},
                                    {.open_to = {"c"}, .closed_to = {"b"}}});
}

void PlainUnit::add_gates(bool lays_keys) {
    Rules rules = graph.rules();
    const detail::RuleSet before = rules.rule_set();
    const int many = std::max(8, static_cast<int>(world.map().face_count()) / 5);
    for (const FaceId face : world.some_faces(many)) {
        if (face != start) rules.gate(face, random_gate());
    }
    for (const FaceId face : world.some_faces(many)) {
        for (const FaceId beside : world.map().neighbors(face)) {
            if (world.random.chance(0.4)) rules.gate(face, beside, random_gate());
        }
    }
    for (const detail::Portal& portal : before.portals) {
        if (portal.from != portal.to && world.random.chance(0.5))
            rules.gate(portal.from, portal.to, random_gate());
    }
    for (int key = 0; lays_keys && key < 4; ++key)
        rules.key(world.any_open(), world.random.pick<std::string>({"a", "b", "c"}));
    graph = FaceGraph{world.map(), rules};
}

void PlainUnit::edit() {
    Edits edits = random_edits(world, {start});
    const FaceId face = world.any_face();
    if (face != start && world.random.chance(0.3))
        edits.gate(face, world.random.chance(0.7) ? random_gate() : Gate{});
    if (!graph.rules().rule_set().keys.empty() && world.random.chance(0.2)) edits.key(face, {"b"});
    graph.apply(edits);
    moves_.clear();
}

const PlainUnit::Moves& PlainUnit::moves_for(const std::set<std::string>& held) {
    if (const auto known = moves_.find(held); known != moves_.end()) return known->second;
    const auto holds = [&](const std::string& name) { return held.contains(name); };
    const auto is_shut = [&](const Gate& gate) {
        return (!gate.open_to.empty() && std::ranges::none_of(gate.open_to, holds)) ||
               !std::ranges::all_of(gate.needs, holds) || std::ranges::any_of(gate.closed_to, holds);
    };
    Rules rules = graph.rules();
    detail::RuleSet& set = rules.rule_set_to_change();
    Edits edits;
    for (const FaceId face : obstacles.blocked) edits.block(face);
    for (const auto& [face, gate] : std::exchange(set.face_gates, {})) {
        if (is_shut(gate)) edits.block(face);
    }
    for (const auto& [ends, gate] : std::exchange(set.passage_gates, {})) {
        if (!is_shut(gate)) continue;
        if (graph.map().edge_between(ends.first, ends.second)) edits.wall(ends.first, ends.second);
        set.portals.erase({ends.first, ends.second});
        set.portals.erase({ends.second, ends.first});
    }
    const auto portals = std::exchange(set.portals, {});
    FaceGraph fresh = FaceGraph::restored(graph.map().with_stairways({}), rules);
    fresh.apply(edits);
    Moves moves{PlainGraph::of(fresh), PlainGraph{graph.map().face_count()}};
    for (const auto& [from, to, cost, is_stairway] : portals) {
        if (from != to && cost != infinity && fresh.is_open(from) && fresh.is_open(to))
            moves.portals.add({from, to, cost});
    }
    return moves_.emplace(held, std::move(moves)).first->second;
}

PlainUnit::State PlainUnit::arrived(State state) const {
    const auto& keys = graph.rules().rule_set().keys;
    if (const auto found = keys.find(state.face); found != keys.end())
        state.held.insert(found->second.begin(), found->second.end());
    return state;
}

PlainUnit::State PlainUnit::first_state() const {
    return arrived({start,
                    {obstacles.permissions.begin(), obstacles.permissions.end()},
                    rotation.start,
                    has_fuel ? full_tank : 0});
}

void PlainUnit::add_moves(const State& from, const PlainGraph& moves, bool are_portals,
                          std::vector<std::pair<State, double>>& found) const {
    for (const Move& move : moves.moves_from(from.face)) {
        State next = from;
        next.face = move.to;
        if (rotation.cost != 0 && !are_portals) next.facing = facing_toward(graph, from.face, move.to);
        if ((from.facing && from.facing != next.facing) || (has_fuel && --next.fuel < 0)) continue;
        double cost = move.cost + (has_fuel && next.fuel == 0 ? 0.5 : 0);
        for (const AddedCost& added : obstacles.costs) cost += added.face == move.to ? added.cost : 0;
        found.emplace_back(arrived(next), cost);
    }
}

std::vector<std::pair<PlainUnit::State, double>> PlainUnit::moves_from(const State& state) {
    std::vector<std::pair<State, double>> found;
    add_moves(state, moves_for(state.held).steps, false, found);
    add_moves(state, moves_for(state.held).portals, true, found);
    for (std::size_t i = 0; i < directions_.size(); ++i) {
        const Facing one = directions_[i];
        const Facing other = directions_[(i + 1) % directions_.size()];
        if (state.facing == one || state.facing == other)
            found.push_back(
                {{state.face, state.held, state.facing == one ? other : one, state.fuel}, rotation.cost});
    }
    if (has_fuel && has_pump(state.face))
        found.push_back({{state.face, state.held, state.facing, full_tank}, 1.5});
    return found;
}

bool PlainUnit::may_end(const State& state) const {
    return !is_listed(obstacles.occupied, state.face) && (!has_fuel || state.fuel > 0) &&
           (!rotation.end || !state.facing || state.facing == rotation.end);
}

std::map<PlainUnit::State, double> PlainUnit::least_costs() {
    std::map<State, double> least;
    for (std::set<std::pair<double, State>> queue{{0, first_state()}}; !queue.empty();) {
        const auto [cost, state] = queue.extract(queue.begin()).value();
        if (!least.emplace(state, cost).second || is_listed(obstacles.zones, state.face)) continue;
        for (const auto& [next, step] : moves_from(state)) {
            if (!least.contains(next)) queue.emplace(cost + step, next);
        }
    }
    return least;
}

double PlainUnit::cost_along(std::span<const FaceId> faces, std::span<const Facing> facings) {
    std::set<std::pair<std::size_t, State>> seen;
    for (std::set<std::tuple<double, std::size_t, State>> queue{{0, 0, first_state()}}; !queue.empty();) {
        const auto [cost, place, state] = queue.extract(queue.begin()).value();
        if (!seen.emplace(place, state).second || state.face != faces[place]) continue;
        if (place + 1 == faces.size() && may_end(state)) return cost;
        for (const auto& [next, step] : moves_from(state)) {
            if (next.face == state.face) {
                queue.emplace(cost + step, place, next);
            } else if (place + 1 < faces.size() &&
                       (facings.empty() || !next.facing || next.facing == facings[place + 1])) {
                queue.emplace(cost + step, place + 1, next);
            }
        }
    }
    return infinity;
}

void PlainUnit::add_steps(const State& from, double spent, double points, bool grants_a_step, Turn& queue) {
    for (const auto& [next, step] : moves_from(from)) {
        const bool is_paid = spent + step <= points;
        const bool halts = !is_paid || (next.face != from.face && is_listed(obstacles.zones, next.face));
        if (is_paid || (grants_a_step && spent == 0))
            queue.emplace(halts ? points : spent + step, halts, next);
    }
}

std::map<FaceId, std::pair<int, double>> PlainUnit::arrivals(double points, double left, bool grants_a_step) {
    std::map<FaceId, std::pair<int, double>> best;
    std::set<State> rested{first_state()};
    std::set<State> fresh = rested;
    for (int turn = 1; !fresh.empty(); ++turn) {
        Turn queue;
        for (const State& state : std::exchange(fresh, turn == 1 ? rested : std::set<State>{}))
            queue.emplace(turn == 1 ? points - left : 0, false, state);
        for (std::set<std::pair<State, bool>> seen; !queue.empty();) {
            const auto [spent, is_halted, state] = queue.extract(queue.begin()).value();
            if (!seen.emplace(state, is_halted).second) continue;
            if (may_end(state)) best.emplace(state.face, std::pair{turn, spent});
            if (!is_listed(obstacles.occupied, state.face) && rested.insert(state).second)
                fresh.insert(state);
            if (!is_halted) add_steps(state, spent, points, grants_a_step, queue);
        }
    }
    return best;
}

Path PlainUnit::find(PathFinder& finder, std::span<const FaceId> goals, PathOptions options) const {
    options.obstacles = obstacles;
    options.rotation = rotation;
    if (!has_fuel) return finder.find(start, goals, options);
    using Change = OwnState<int>::Change;
    const OwnState<int> fuel{
        .start = full_tank,
        .on_move =
            [](int left, const Move& /*move*/) {
                return left == 0 ? std::nullopt : std::optional{Change{left - 1, left == 1 ? 0.5 : 0}};
            },
        .actions =
            [](int /*left*/, FaceId face) {
                return std::vector<Change>(has_pump(face) ? 1 : 0, {full_tank, 1.5});
            },
        .may_end = [](int left) { return left > 0; }};
    const OwnPath<int> path = find_with_state(finder, start, goals, fuel, options);
    return static_cast<const Path&>(path);
}

}  // namespace wayfield::test
