// A crowd's agents, and what leads each of them: the face that it makes for, its guide and its gathering.
//
// A goal gets a whole field only where that takes about as little as routes for its agents would. Other
// agents queue for a search, as in Detour's crowds, so that no tick pays for them all.
#pragma once

#include <deque>
#include <map>

#include <wayfield/crowd.hpp>
#include <wayfield/detail/estimator.hpp>
#include <wayfield/detail/parallel.hpp>

#include "movement/gathering.hpp"

namespace wayfield::detail {

struct Agent {
    [[nodiscard]] Ticks distance(Node node) const { return guide->distance(node); }
    [[nodiscard]] bool has_route() const { return distance(at) != max_distance; }

    Node at{};  // None once it has left.
    Node next{};
    Node goal{};
    Node aim{};  // The goal, or where it rests while no route leads there.
    GoalGuide* guide = nullptr;
    const Gathering* gathering = nullptr;      // Only if it shares its aim.
    std::optional<std::uint64_t> routed_at{};  // The graph's revision at its last search for this aim.
    std::uint32_t ticks_queued = 0;
    bool is_home = false;
};

class Roster {
public:
    Roster(FaceGraph graph, const Obstacles& obstacles, std::size_t field_faces_an_agent);

    /// Throws `Error` unless it is in the crowd.
    Agent& agent(std::size_t number);
    /// The lowest that is not in use.
    [[nodiscard]] std::size_t free_number() const;
    Agent& add(Node at, Node goal);
    void remove(std::size_t number);
    void set_goal(std::size_t number, Node goal);

    /// False from a change of the agents or the graph until `update`, while aims and guides are not to be
    /// read.
    [[nodiscard]] bool is_current() const { return revision_ == owner_.revision(); }
    void update();
    /// Finds one tick's share of the routes that are missing, and of those that edits may have outdone.
    void find_routes();

    /// With the gates as they are now. If they have changed, no guide is left.
    const UnitMoves& current_moves();
    [[nodiscard]] const UnitMoves& moves() const { return moves_; }

    [[nodiscard]] bool can_reach(Node from, Node to) const {
        return regions_.can_reach(graph_.face(from), graph_.face(to));
    }
    /// Of the cost to its aim. Valid until the next call.
    const Estimator& estimator_for(const Agent& agent);

    std::deque<Agent> agents;   // By number.
    std::vector<Agent*> order;  // Those that have not left, by priority.
    std::vector<Gathering> gatherings;

private:
    struct Party {
        Party(const UnitMoves& moves, Node aim) : guide(moves, aim) {}

        GoalGuide guide;
        std::vector<Agent*> members;
        std::size_t size_with_field = 0;  // When it got one.
    };

    void choose_aims(NodeSet& taken);
    [[nodiscard]] Node take_nearest(Node start, NodeSet& taken) const;
    void update_guides();
    void form_gatherings(NodeSet& taken);
    [[nodiscard]] std::vector<Agent*> next_in_queue();
    [[nodiscard]] std::vector<Agent*> with_oldest_routes() const;

    FaceGraph owner_;
    const CompiledGraph& graph_;  // For its nodes alone.
    UnitMoves moves_;
    std::size_t field_faces_an_agent_;
    std::optional<std::uint64_t> revision_;
    Reachability regions_{owner_, moves_.obstacles()};
    Estimator estimator_{moves_.graph()};
    Pool<PathFinder> finders_{[this] { return PathFinder{owner_}; }};
    std::map<Node, Party> parties_;  // By aim.
};

}  // namespace wayfield::detail
