#include "search/turns.hpp"

namespace wayfield::detail {

template <class Space>
struct Turns<Space>::LegProblem {
    Turns& turns;
    BestFirst& loop;
    State start;

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        const Node node = turns.space.node_of(state);
        if (state != start && !turns.marks_.has(node, Marks::occupied)) {
            turns.legs_.push_back(
                {state, label, turns.query_.graph.summary.has_free_moves ? loop.steps(state) : 1, false});
        } else if (state == start || !turns.marks_.has(node, Marks::zone)) {
            if (state != start) turns.marks_.note_crossed(node);
            turns.space.for_each_move(state, [&](State next, Ticks cost) {
                turns.space.fit(loop);
                offer(next, label + cost);
            });
        }
    }
    [[nodiscard]] static Ticks estimate(State /*state*/) { return 0; }
    [[nodiscard]] static bool is_goal(State /*state*/) { return false; }
};

template <class Space>
std::optional<Ticks> Turns<Space>::after(State from, Ticks label, const Leg& leg) const {
    const Node end = space.node_of(leg.end);
    const bool enters_zone = marks_.has(end, Marks::zone) && (!leg.is_one_move || end != space.node_of(from));
    return clock_.after(label, leg.cost, leg.is_one_move && query_.options->always_one_step, enters_zone);
}

template <class Space>
void Turns<Space>::list_legs(State from) {
    legs_.clear();
    bool meets_occupied = false;
    space.for_each_move(from, [&](State next, Ticks cost) {
        if (marks_.has(space.node_of(next), Marks::occupied)) {
            meets_occupied = true;
        } else {
            legs_.push_back({next, cost});
        }
    });
    if (!meets_occupied) return;
    const Summary& summary = query_.graph.summary;
    BestFirst& loop = leg_loop_ ? *leg_loop_ : leg_loop_.emplace(query_.graph.nodes.count);
    space.fit(loop);
    loop.reset(summary.typical_step, clock_.longest_leg());
    counting_steps_if(summary.has_free_moves, LegProblem{*this, loop, from}, [&](auto problem) {
        loop.seed(problem, from, 0);
        loop.advance(problem, ~std::size_t{0});
    });
}

template <class Space>
Ticks Turns<Space>::finish(std::vector<State>& trail, Path& path) {
    const BestFirst& loop = query_.loop;
    free_trail_ = trail;
    trail.resize(1);
    path.turns.assign(1, 1);
    Ticks cost = 0;
    for (std::size_t i = 1; i < free_trail_.size(); ++i) {
        const State from = free_trail_[i - 1];
        const State to = free_trail_[i];
        list_legs(from);
        const Leg leg = std::ranges::min(legs_, {}, [&](const Leg& each) {
            const auto arrival = each.end == to ? after(from, loop.label(from), each) : std::nullopt;
            return std::tuple{!arrival, arrival, each.cost, each.steps};
        });
        const auto leg_start = std::ssize(trail);
        for (State state = to; state != from;
             state = leg.is_one_move ? from : leg_loop_.value().parent(state))
            trail.push_back(state);
        std::reverse(trail.begin() + leg_start, trail.end());
        path.turns.resize(trail.size(), clock_.turn_of(loop.label(to)));
        cost += leg.cost;
        if (cost > max_distance) query_.graph.metric.scale.fail_overflow();
    }
    path.points_left = clock_.points_left(loop.label(trail.back()), query_.graph.metric.scale);
    return cost;
}

template class Turns<FaceSpace>;
template class Turns<StateSpace&>;

Ticks FaceTurns::finish(Path& path) {
    std::vector<Node>& nodes = space.query.trail;
    trail_.clear();
    for (const Node node : nodes) trail_.push_back(node.index());
    const Ticks cost = Turns::finish(trail_, path);
    nodes.clear();
    for (const State state : trail_) nodes.emplace_back(state);
    return cost;
}

}  // namespace wayfield::detail
