// Paths for a unit with a state of your own, such as its fuel, or whether it has embarked.
#pragma once

#include <map>

#include <wayfield/path_finder.hpp>

namespace wayfield {

/// How a state of your own changes. `State` must be ordered by `<`, as numbers and tuples are. The functions
/// must depend on their arguments alone.
template <class State>
struct OwnState {
    /// The state that follows, and what getting into it costs.
    struct Change {
        State state;
        double extra = 0;  ///< Finite, and 0 or more. So no route gets cheaper, and all heuristics hold.
    };

    State start{};
    /// What a move does, whose cost is paid besides the extra. Nothing bars it. By default it does nothing.
    std::function<std::optional<Change>(const State&, const Move&)> on_move{};
    /// What the unit may do where it stands, such as refuel.
    std::function<std::vector<Change>(const State&, FaceId)> actions{};
    /// Whether the path may end on a goal in this state. By default it may.
    std::function<bool(const State&)> may_end{};
};

/// A path, with the states that the unit goes through.
template <class State>
struct OwnPath : Path {
    /// The start, and what follows each move, action and rotation. Only a move changes the face.
    std::vector<std::pair<FaceId, State>> states{};
};

namespace detail {

/// An `OwnState` whose states are numbered as they turn up, from 0 for the start.
class OwnMoves {
public:
    struct Change {
        std::uint32_t state = 0;
        double extra = 0;
    };

    virtual ~OwnMoves() = default;
    virtual std::optional<Change> on_move(std::uint32_t state, const Move& move) = 0;
    virtual std::vector<Change> actions(std::uint32_t state, FaceId face) = 0;
    virtual bool may_end(std::uint32_t state) = 0;

    std::vector<std::pair<FaceId, std::uint32_t>> trail;  // Of the path.
};

template <class State>
class NumberedStates final : public OwnMoves {
public:
    explicit NumberedStates(const OwnState<State>& own) : own_(own) { numbered({own.start}); }

    std::optional<Change> on_move(std::uint32_t state, const Move& move) override {
        if (!own_.on_move) return Change{state};
        const auto change = own_.on_move(at(state), move);
        return change ? std::optional{numbered(*change)} : std::nullopt;
    }
    std::vector<Change> actions(std::uint32_t state, FaceId face) override {
        std::vector<Change> changes;
        if (!own_.actions) return changes;
        for (const auto& change : own_.actions(at(state), face)) changes.push_back(numbered(change));
        return changes;
    }
    bool may_end(std::uint32_t state) override { return !own_.may_end || own_.may_end(at(state)); }

    [[nodiscard]] const State& at(std::uint32_t number) const { return *states_[number]; }

private:
    Change numbered(const typename OwnState<State>::Change& change) {
        const auto [entry, is_new] =
            numbers_.try_emplace(change.state, static_cast<std::uint32_t>(states_.size()));
        if (is_new) states_.push_back(&entry->first);
        return {entry->second, change.extra};
    }

    const OwnState<State>& own_;
    std::map<State, std::uint32_t> numbers_;
    std::vector<const State*> states_;
};

}  // namespace detail

/// As `finder.find`, over the pairs of a face and a state.
template <class State>
OwnPath<State> find_with_state(PathFinder& finder, FaceId from, std::span<const FaceId> goals,
                               const OwnState<State>& own, PathOptions options = {}) {
    detail::NumberedStates<State> numbered{own};
    options.own_moves = &numbered;
    OwnPath<State> path{finder.find(from, goals, options)};
    for (const auto& [face, number] : numbered.trail) path.states.emplace_back(face, numbered.at(number));
    return path;
}

template <class State>
OwnPath<State> find_with_state(PathFinder& finder, FaceId from, FaceId to, const OwnState<State>& own,
                               PathOptions options = {}) {
    return find_with_state(finder, from, {&to, 1}, own, std::move(options));
}

}  // namespace wayfield
