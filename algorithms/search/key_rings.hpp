// The sets of keys that a unit may come to hold, by number, and the gates that each leaves shut.
//
// With k keys there may be 2^k sets, so a search tracks only the keys that have proved to matter, and lets
// every other one count as held or not, whichever opens a gate. No route is cheaper than the best under that
// favour. If that route needed the favour, the search is run again, and tracks those keys too (as Clarke and
// others refine an abstraction by its counterexamples, 2000).
#pragma once

#include <deque>
#include <set>

#include "obstacles/move_filter.hpp"

namespace wayfield::detail {

class KeyRings {
public:
    using Ring = std::uint32_t;
    /// The unit's permissions alone.
    static constexpr Ring first = 0;

    void track_none() { tracked_.clear(); }
    /// Those that some gate names.
    void track_all(const FaceGraph& graph, const GateTable& gates);
    /// Forgets the rings. The arguments must outlast their use.
    void assign(const FaceGraph& graph, const Permissions& held, const MoveFilter& filter);

    [[nodiscard]] Ring after_visit(Ring ring, Node node);
    [[nodiscard]] const GateTable::Shut& shut_for(Ring ring) const { return rings_[ring].shut; }

    /// Tracks the keys that the route has counted on without holding them. False if there are none.
    bool learn_from(std::span<const Node> route);

private:
    using Names = std::set<std::string>;
    struct Held {
        const Names* names;
        GateTable::Shut shut;
    };

    Ring number_of(Names names);
    /// False if it names no key that is not tracked yet.
    bool track_keys_of(const Gate& gate);

    const MoveFilter* filter_ = nullptr;
    Names tracked_;
    Names untracked_;
    std::vector<std::pair<Node, const Permissions*>> lying_;  // Sorted.
    std::map<Names, Ring> numbers_;
    std::deque<Held> rings_;
    std::map<std::pair<Ring, Node>, Ring> after_;
};

}  // namespace wayfield::detail
