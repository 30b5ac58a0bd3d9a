#include "search/state_kind.hpp"

#include <wayfield/own_state.hpp>

namespace wayfield::detail {

State last_state(const Query& query, const StateSpace& space, Node end, Status status) {
    const BestFirst& loop = query.loop;
    if (status == Status::found) return loop.goal();
    std::optional<State> best;
    for (State state = 0; state < space.size(); ++state) {
        const bool counts = space.node_of(state) == end && loop.is_closed(state);
        if (counts && (!best || loop.label(state) < loop.label(*best))) best = state;
    }
    return best.value();
}

void spell_out_states(Query& query, const StateSpace& space, std::span<const State> trail, Path& path) {
    const PathOptions& options = *query.options;
    // A unit that may start in any facing has that of its first step all along.
    const auto faced =
        std::ranges::find_if(trail, [&](State state) { return space.facing_of(state).has_value(); });
    const Facing first =
        faced != trail.end()
            ? space.facing_of(*faced).value()
            : options.rotation.end.value_or(Facings{query.graph}.beside(Facing::north_east, 1));
    const std::vector<int> turns = std::exchange(path.turns, {});
    query.trail.clear();
    if (options.own_moves != nullptr) options.own_moves->trail.clear();
    for (std::size_t i = 0; i < trail.size(); ++i) {
        const Node node = space.node_of(trail[i]);
        const FaceId face = query.graph.face(node);
        if (options.own_moves != nullptr) options.own_moves->trail.emplace_back(face, space.own_of(trail[i]));
        if (i > 0 && node == query.trail.back()) continue;
        query.trail.push_back(node);
        path.faces.push_back(face);
        if (!turns.empty()) path.turns.push_back(turns[i]);
        if (options.rotation.matters()) path.facings.push_back(space.facing_of(trail[i]).value_or(first));
    }
    // The unit has arrived once it has done all that it must on the last face.
    if (!turns.empty()) path.turns.back() = turns.back();
}

}  // namespace wayfield::detail
