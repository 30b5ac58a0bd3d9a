// A kind of search whose states are the faces themselves, on the finder's own loop. `Moves` is made from the
// query, and has:
//
//   Ticks pose()                                    as `Kind::pose`
//   Ticks usual_step(), Ticks at_start()            of the labels
//   void expand(State, Ticks label, auto&& offer)   as a `Problem`
//   Ticks finish(Path&)                             completes the query's trail, and returns its cost
//   bool keeps_labels()                             as `Kind`'s, if edits can change what a label means
#pragma once

#include "search/kind.hpp"

namespace wayfield::detail {

template <class Moves>
class FaceKind : public Kind {
public:
    explicit FaceKind(Query& query) : query_(query), moves_{Moves{query}} {}

    Ticks pose() override { return moves_.pose(); }

    void begin(Aim& aim, Ticks limit) override {
        query_.loop.reset(moves_.usual_step(), limit);
        with_problem(
            aim, [&](auto problem) { query_.loop.seed(problem, query_.start.index(), moves_.at_start()); });
    }

    Outcome advance(Aim& aim, std::size_t expansions) override {
        return outcome(
            with_problem(aim, [&](auto problem) { return query_.loop.advance(problem, expansions); }));
    }

    bool keeps_labels() override {
        if constexpr (requires { moves_.keeps_labels(); }) return moves_.keeps_labels();
        return true;
    }

    void reorder(Aim& aim) override {
        with_problem(aim, [&](auto problem) { query_.loop.reorder(problem, moves_.usual_step()); });
    }

    void spell_out(Aim& aim, Node end, Path& path) override {
        trace(aim, end, path.status);
        path.expanded += query_.loop.expanded();
        path.cost = query_.graph.metric.scale.cost(moves_.finish(path));
        path.faces.reserve(query_.trail.size());
        for (const Node node : query_.trail) path.faces.push_back(query_.graph.face(node));
    }

protected:
    struct OverFaces : Moves {
        static Node node_of(State state) { return Node{state}; }
    };

    template <class Work>
    auto with_problem(Aim& aim, const Work& work) {
        return counting_steps_if(query_.graph.summary.has_free_moves, Aimed<OverFaces>{query_, moves_, aim},
                                 work);
    }

    [[nodiscard]] Outcome outcome(BestFirst::Stop stop) const {
        return {stop, query_.loop.expanded(), Node{query_.loop.goal()}};
    }

    /// Lays the query's trail from the start to the end.
    virtual void trace(Aim& /*aim*/, Node end, Status /*status*/) {
        std::vector<Node>& trail = query_.trail;
        trail.assign(1, end);
        while (trail.back() != query_.start) trail.emplace_back(query_.loop.parent(trail.back().index()));
        std::ranges::reverse(trail);
    }

    Query& query_;
    OverFaces moves_;
};

}  // namespace wayfield::detail
