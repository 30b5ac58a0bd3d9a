// A face with all else that decides how a unit can go on: its facing, its keys and a state of the user's.
// These are numbered as they turn up, so a search pays only for those that it meets.
//
// A space has `start()`, `node_of(state)`, `may_end(state)`, `for_each_move(state, visit)` and `fit(loop)`,
// which makes room for the states so far. `FaceSpace` is the one whose states are the nodes.
#pragma once

#include "search/facings.hpp"
#include "search/key_rings.hpp"
#include "search/query.hpp"

namespace wayfield::detail {

class StateSpace {
public:
    explicit StateSpace(Query& query) : query_(query), facings_(query.graph) {}

    /// Forgets the states. Throws `Error` for a bad rotation.
    void assign(const Rotation& rotation, const Obstacles& obstacles, OwnMoves* own);

    static State start() { return 0; }
    [[nodiscard]] State size() const { return static_cast<State>(states_.size()); }
    [[nodiscard]] Node node_of(State state) const { return states_[state].node; }
    /// Nothing until the first step, unless the start's is given.
    [[nodiscard]] std::optional<Facing> facing_of(State state) const;
    [[nodiscard]] std::uint32_t own_of(State state) const { return states_[state].own; }
    [[nodiscard]] bool may_end(State state) const;
    void fit(BestFirst& loop) const { loop.make_room(states_.size()); }

    /// Calls `visit(next, cost)`, which may `fit` a loop but not ask for other moves.
    template <class Visit>
    void for_each_move(State state, const Visit& visit) {
        list_moves(states_[state]);
        for (const auto& [next, cost] : moves_) visit(next, cost);
    }

    KeyRings keys;

private:
    static constexpr std::uint8_t any_facing = 8;

    struct Parts {
        Node node;
        KeyRings::Ring ring = KeyRings::first;
        std::uint32_t own = 0;
        std::uint8_t facing = any_facing;

        friend bool operator==(const Parts&, const Parts&) = default;
    };

    State number_of(const Parts& parts);
    /// Where it is in the table, or would be.
    [[nodiscard]] std::size_t slot_of(const Parts& parts) const;
    void list_moves(Parts from);
    void list_move(const Parts& from, Node to, Ticks usual);
    void list_changes_in_place(const Parts& from);

    Query& query_;
    Facings facings_;
    Rotation rotation_;
    Ticks rotation_cost_ = 0;
    bool takes_keys_ = false;
    OwnMoves* own_ = nullptr;

    std::vector<Parts> states_;
    std::vector<State> slots_;  // A hash table of 1 + their numbers, at most half full.
    std::vector<std::pair<State, Ticks>> moves_;
};

}  // namespace wayfield::detail
