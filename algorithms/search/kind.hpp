// A kind of search says what is to be least: the cost, the steps, the turns. It poses a `Problem` for the
// loop, and reads the path off the labels. A finder keeps one of each kind that it has used, with its memory.
#pragma once

#include "search/aim.hpp"

namespace wayfield::detail {

class Kind {
public:
    struct Outcome {
        BestFirst::Stop stop = BestFirst::Stop::exhausted;
        std::size_t expanded = 0;  // Since `begin`.
        Node goal{};
    };

    virtual ~Kind() = default;
    /// Drops what it has learnt of the last query, which a restart keeps.
    virtual void forget() {}
    /// Reads the query's options, and returns the greatest label that they allow. Throws `Error` for bad
    /// ones.
    virtual Ticks pose() = 0;
    virtual void begin(Aim& aim, Ticks limit) = 0;
    virtual Outcome advance(Aim& aim, std::size_t expansions) = 0;
    /// Whether its labels lie in the query's loop, by node, and mean what they did before the latest edits.
    /// If not, a paused search restarts.
    virtual bool keeps_labels() { return false; }
    /// Goes on with another estimate. Precondition: it keeps its labels.
    virtual void reorder(Aim& /*aim*/) {}
    /// Fills in a path that has its status, and adds the expansions since `begin`.
    virtual void spell_out(Aim& aim, Node end, Path& path) = 0;
    /// Whether the path that it has spelt out is no answer, but has taught it to search better.
    virtual bool must_search_again() { return false; }
};

/// The problem of following some moves toward an aim. `Moves` has a problem's `expand`, and `node_of(State)`.
/// Where labels are not in the graph's ticks, it has `in_labels(Ticks)` too, and it may have
/// `may_end(State)`.
template <class Moves>
struct Aimed {
    const Query& query;
    Moves& moves;
    Aim& aim;

    /// With so many forms in one unit, GCC would otherwise stop inlining the cost of a move.
    template <class Offer>
    [[gnu::flatten]] void expand(State state, Ticks label, Offer&& offer) const {
        if (query.options->on_expand) query.options->on_expand(query.graph.face(moves.node_of(state)));
        moves.expand(state, label, offer);
    }
    [[nodiscard]] Ticks estimate(State state) const {
        const Ticks rest = aim.estimate(moves.node_of(state));
        if constexpr (requires { moves.in_labels(rest); })
            return rest == no_route ? rest : moves.in_labels(rest);
        return rest;
    }
    [[nodiscard]] bool is_goal(State state) const {
        const Node node = moves.node_of(state);
        if constexpr (requires { moves.may_end(state); }) {
            if (query.marks.has(node, Marks::goal) && !moves.may_end(state)) return false;
        }
        return aim.is_goal(node);
    }
};

}  // namespace wayfield::detail
