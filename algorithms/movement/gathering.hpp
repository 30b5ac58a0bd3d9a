// Where agents that share a goal come to rest: on the faces nearest to it that are nobody else's goal. No
// agent has a place of its own. One that arrives pushes its fellows along, toward the nearest vacancy.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "movement/goal_guide.hpp"

namespace wayfield::detail {

using NodeSet = std::unordered_set<Node>;

class Gathering {
public:
    static constexpr Ticks far = max_distance;

    Gathering(GoalGuide& guide, Node goal, std::size_t size) : guide_(&guide), goal_(goal), size_(size) {}

    /// Shares out the faces that are not yet taken, the nearest to a goal first.
    static void find_places(const UnitMoves& moves, std::span<Gathering> gatherings, NodeSet& taken);

    /// Starts a tick. `has_fellow` tells whether one of the gathering's agents stands on a node.
    void survey(const std::function<bool(Node)>& has_fellow);

    /// Whether an agent here needs to go no farther.
    [[nodiscard]] bool is_home(Node node) const;
    [[nodiscard]] bool is_place(Node node) const;
    /// Whether it is a place that must be filled.
    [[nodiscard]] bool is_inner(Node node) const;
    /// Whether there is no place left, as where one-way moves lead into the goal.
    [[nodiscard]] bool is_full() const { return is_full_; }
    /// `far` away from the gathering, and when it is full.
    [[nodiscard]] Ticks steps_to_vacancy(Node node) const;

private:
    /// Inner places must all be filled. Those on the rim are equally far, and any of them will do.
    enum class Role : std::uint8_t { passage, inner, rim };
    using Rank = std::pair<Ticks, std::uint32_t>;  // The cost to the goal, and the moves.

    struct Site {
        Node node;
        Rank rank;
        Role role = Role::passage;
        Ticks steps_to_vacancy = far;
        std::vector<std::uint32_t> neighbors{};
    };

    class Flood;

    [[nodiscard]] const Site* site_at(Node node) const;

    GoalGuide* guide_;
    Node goal_;
    std::size_t size_;
    std::vector<Site> sites_;                                   // Joined by two-way moves.
    std::unordered_map<std::uint32_t, std::uint32_t> site_of_;  // By node.
    Ticks radius_ = 0;
    std::size_t place_count_ = 0;
    bool is_inside_full_ = false;
    bool is_full_ = false;
};

}  // namespace wayfield::detail
