// A kind of search over a `StateSpace`, on the finder's own loop. `Moves` is made from the query and the
// space, and has what a `FaceKind`'s has, but that `finish` takes and completes a trail of states.
#pragma once

#include "search/budget.hpp"
#include "search/kind.hpp"
#include "search/state_space.hpp"

namespace wayfield::detail {

/// Of the states that the query's loop has closed on the node, the one that the path ends in.
State last_state(const Query& query, const StateSpace& space, Node end, Status status);
/// Fills in the faces and facings, and keeps only the turns of moves. Lays the query's trail too.
void spell_out_states(Query& query, const StateSpace& space, std::span<const State> trail, Path& path);

template <class Moves>
class StateKind final : public Kind {
public:
    explicit StateKind(Query& query) : query_(query), space_(query), moves_{Moves{query, space_}} {}

    void forget() override { space_.keys.track_none(); }
    Ticks pose() override { return moves_.pose(); }

    void begin(Aim& aim, Ticks limit) override {
        const PathOptions& options = *query_.options;
        space_.assign(options.rotation, options.obstacles, options.own_moves);
        query_.loop.reset(moves_.usual_step(), limit);
        with_problem(
            aim, [&](auto problem) { query_.loop.seed(problem, StateSpace::start(), moves_.at_start()); });
    }

    Outcome advance(Aim& aim, std::size_t expansions) override {
        BestFirst& loop = query_.loop;
        const auto stop = with_problem(aim, [&](auto problem) { return loop.advance(problem, expansions); });
        return {stop, loop.expanded(),
                stop == BestFirst::Stop::at_goal ? space_.node_of(loop.goal()) : Node{}};
    }

    void spell_out(Aim& /*aim*/, Node end, Path& path) override {
        query_.loop.trace(last_state(query_, space_, end, path.status), trail_);
        path.expanded += query_.loop.expanded();
        path.cost = query_.graph.metric.scale.cost(moves_.finish(trail_, path));
        spell_out_states(query_, space_, trail_, path);
    }

    bool must_search_again() override {
        return query_.takes_keys(query_.options->obstacles) && space_.keys.learn_from(query_.trail);
    }

private:
    struct OverStates : Moves {
        [[nodiscard]] Node node_of(State state) const { return this->space.node_of(state); }
        [[nodiscard]] bool may_end(State state) const { return this->space.may_end(state); }
    };

    template <class Work>
    auto with_problem(Aim& aim, const Work& work) {
        return counting_steps_if(query_.graph.summary.has_free_moves, Aimed<OverStates>{query_, moves_, aim},
                                 work);
    }

    Query& query_;
    StateSpace space_;
    OverStates moves_;
    std::vector<State> trail_;
};

/// A label is a cost.
struct StateCostMoves {
    Query& query;
    StateSpace& space;

    [[nodiscard]] Ticks pose() const { return budget_ticks(query.graph.metric.scale, query.options->budget); }
    [[nodiscard]] Ticks usual_step() const { return query.graph.summary.typical_step; }
    static Ticks at_start() { return 0; }

    template <class Offer>
    void expand(State state, Ticks label, Offer&& offer) const {
        if (query.marks.has(space.node_of(state), Marks::zone)) return;
        space.for_each_move(state, [&](State next, Ticks cost) {
            space.fit(query.loop);
            offer(next, label + cost);
        });
    }

    [[nodiscard]] Ticks finish(std::vector<State>& trail, Path& /*path*/) const {
        return query.loop.label(trail.back());
    }
};

}  // namespace wayfield::detail
