#include "search/state_space.hpp"

#include <wayfield/own_state.hpp>

namespace wayfield::detail {

void StateSpace::assign(const Rotation& rotation, const Obstacles& obstacles, OwnMoves* own) {
    facings_ = Facings{query_.graph};
    for (const std::optional<Facing>& facing : {rotation.start, rotation.end}) {
        if (facing) facings_.require(*facing);
    }
    rotation_ = rotation;
    rotation_cost_ = added_ticks(query_.graph, rotation.cost, "the cost of a rotation");
    own_ = own;
    takes_keys_ = query_.takes_keys(obstacles);
    states_.clear();
    slots_.assign(256, 0);

    Parts start{query_.start};
    if (rotation.start) start.facing = static_cast<std::uint8_t>(*rotation.start);
    if (takes_keys_) {
        keys.assign(query_.gated.value(), obstacles.permissions, query_.filter);
        start.ring = keys.after_visit(KeyRings::first, start.node);
    }
    number_of(start);
}

std::optional<Facing> StateSpace::facing_of(State state) const {
    const std::uint8_t facing = states_[state].facing;
    return facing == any_facing ? std::nullopt : std::optional{static_cast<Facing>(facing)};
}

bool StateSpace::may_end(State state) const {
    const bool faces_right = !rotation_.end || facing_of(state).value_or(*rotation_.end) == *rotation_.end;
    return faces_right && (own_ == nullptr || own_->may_end(states_[state].own));
}

std::size_t StateSpace::slot_of(const Parts& parts) const {
    constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;
    const std::uint64_t rest = (std::uint64_t{parts.own} << 32U | parts.ring) * golden;
    const std::uint64_t hash =
        ((rest >> 20U) + (std::uint64_t{parts.node.index()} << 4U) + parts.facing) * golden;
    const std::size_t last = slots_.size() - 1;
    auto slot = static_cast<std::size_t>(hash >> 32U) & last;
    while (slots_[slot] != 0 && states_[slots_[slot] - 1] != parts) slot = (slot + 1) & last;
    return slot;
}

State StateSpace::number_of(const Parts& parts) {
    const std::size_t slot = slot_of(parts);
    if (slots_[slot] != 0) return slots_[slot] - 1;
    const std::uint64_t most =
        std::min<std::uint64_t>((1U << 24U) + 9 * query_.graph.map.face_count(), 1U << 30U);
    if (states_.size() == most)
        fail("the search has met over ", most,
             " states, which is the limit; give it a smaller budget, or fewer keys or states");
    states_.push_back(parts);
    slots_[slot] = size();
    if (2 * states_.size() > slots_.size()) {
        slots_.assign(2 * slots_.size(), 0);
        for (State state = 0; state < size(); ++state) slots_[slot_of(states_[state])] = state + 1;
    }
    return size() - 1;
}

void StateSpace::list_moves(Parts from) {
    moves_.clear();
    if (takes_keys_) query_.filter.shut_instead(keys.shut_for(from.ring));
    query_.graph.for_each_move(from.node, Direction::from,
                               [&](Node to, Ticks usual) { list_move(from, to, usual); });
    list_changes_in_place(from);
}

void StateSpace::list_move(const Parts& from, Node to, Ticks usual) {
    const CompiledGraph& graph = query_.graph;
    Parts next = from;
    next.node = to;
    if (rotation_.matters() &&
        !std::ranges::binary_search(graph.topology.portals.of(from.node), Link{from.node, to, usual})) {
        next.facing = static_cast<std::uint8_t>(facings_.toward(from.node, to));
        if (from.facing != any_facing && from.facing != next.facing) return;
    }
    Ticks cost = query_.filter.is_idle() ? usual : query_.filter.cost(from.node, to, usual);
    if (cost == no_move) return;
    if (own_ != nullptr) {
        const auto change =
            own_->on_move(from.own, {graph.face(from.node), graph.face(to), graph.metric.scale.cost(cost)});
        if (!change) return;
        next.own = change->state;
        cost += added_ticks(graph, change->extra, "the extra of a move");
    }
    if (takes_keys_) next.ring = keys.after_visit(from.ring, to);
    moves_.emplace_back(number_of(next), cost);
}

void StateSpace::list_changes_in_place(const Parts& from) {
    if (from.facing != any_facing) {
        for (const int way : {1, -1}) {
            Parts next = from;
            next.facing = static_cast<std::uint8_t>(facings_.beside(static_cast<Facing>(from.facing), way));
            moves_.emplace_back(number_of(next), rotation_cost_);
        }
    }
    if (own_ == nullptr) return;
    for (const auto [state, extra] : own_->actions(from.own, query_.graph.face(from.node))) {
        Parts next = from;
        next.own = state;
        moves_.emplace_back(number_of(next), added_ticks(query_.graph, extra, "the extra of an action"));
    }
}

}  // namespace wayfield::detail
