// Priority inheritance with backtracking (Okumura, Machida, Defago and Tamura, 2022). Agents choose in the
// order of how long they have been away from their goals, and one that stands in the way chooses next. Two
// that meet in a corridor back up to a junction to pass (Okumura, 2023).

#include <wayfield/crowd.hpp>

#include <random>

#include <boost/container/small_vector.hpp>

#include "movement/diagonal_guard.hpp"
#include "movement/roster.hpp"

namespace wayfield {

using detail::Agent;
using detail::Gathering;
using detail::max_distance;
using detail::Node;
using detail::Ticks;

class Crowd::Planner {
public:
    Planner(const FaceGraph& graph, std::span<const Trip> trips, std::uint64_t seed,
            const Obstacles& obstacles, std::size_t field_faces)
        : roster_(graph, obstacles, field_faces),
          graph_(graph.compiled()),
          standing_(graph_.nodes.count),
          arriving_(graph_.nodes.count),
          random_(seed) {
        for (const Trip trip : trips) add(trip);
        roster_.update();
        survey();
        std::vector<std::pair<Ticks, Agent*>> by_distance;
        by_distance.reserve(trips.size());
        for (Agent* const agent : roster_.order) {
            by_distance.emplace_back(
                agent->has_route() ? agent->distance(agent->at) : roster_.estimator_for(*agent)(agent->at),
                agent);
        }
        std::ranges::stable_sort(by_distance, std::greater{}, &std::pair<Ticks, Agent*>::first);
        std::ranges::transform(by_distance, roster_.order.begin(), &std::pair<Ticks, Agent*>::second);
    }

    std::size_t add(Trip trip) {
        const std::size_t number = roster_.free_number();
        const auto [start, goal] = detail::blame(detail::concat("agent ", number), [&] {
            return std::pair{roster_.current_moves().open_node(trip.from, "start"), graph_.node(trip.to)};
        });
        if (standing_[start.index()] != nullptr) {
            detail::fail("agents ", std::ranges::find(positions, trip.from) - positions.begin(), " and ",
                         number, " both start at ", graph_.map.label(trip.from));
        }
        if (number == positions.size()) positions.emplace_back();
        standing_[start.index()] = &roster_.add(start, goal);
        positions[number] = trip.from;
        return number;
    }

    void remove(std::size_t number) {
        standing_[roster_.agent(number).at.index()] = nullptr;
        roster_.remove(number);
        positions[number] = FaceId{};
    }

    void set_goal(std::size_t number, FaceId goal) { roster_.set_goal(number, graph_.node(goal)); }

    void step() {
        const bool has_changed = !roster_.is_current();
        if (has_changed) roster_.update();
        roster_.find_routes();
        if (has_changed) survey();
        std::vector<Agent*>& order = roster_.order;
        for (std::size_t i = 0; i < order.size(); ++i) {
            prefetch_for(*order[std::min(i + lookahead, order.size() - 1)]);
            if (order[i]->next == Node{}) choose(*order[i], 0, order[i]->gathering);
        }
        for (const Agent* const agent : order) standing_[agent->at.index()] = nullptr;
        auto position = positions.begin();
        for (Agent& agent : roster_.agents) {
            if (agent.at != Node{}) {
                agent.at = std::exchange(agent.next, Node{});
                standing_[agent.at.index()] = &agent;
                arriving_[agent.at.index()] = nullptr;
                *position = graph_.face(agent.at);
            }
            ++position;
        }
        survey();
        std::stable_partition(order.begin(), order.end(), [](const Agent* agent) { return !agent->is_home; });
    }

    [[nodiscard]] bool is_settled() const {
        return std::ranges::all_of(roster_.order, [is_current = roster_.is_current()](const Agent* agent) {
            return is_current ? agent->is_home : agent->at == agent->goal;
        });
    }

    [[nodiscard]] std::vector<std::size_t> stragglers() const {
        std::vector<std::size_t> found;
        for (std::size_t i = 0; i < roster_.agents.size(); ++i) {
            if (roster_.agents[i].at != roster_.agents[i].goal) found.push_back(i);
        }
        return found;
    }

    std::vector<FaceId> positions;

private:
    static constexpr std::size_t lookahead = 4;  // In agents.

    struct Choice {
        Ticks cost;
        std::uint64_t lot;
        Node node;
    };

    using Choices = boost::container::small_vector<Choice, 9>;
    /// The cost of a move that an agent makes only to give way.
    static constexpr Ticks last_resort = std::numeric_limits<Ticks>::max();

    void survey() {
        for (Gathering& gathering : roster_.gatherings) {
            gathering.survey([&](Node node) {
                return standing_[node.index()] != nullptr && standing_[node.index()]->gathering == &gathering;
            });
        }
        const std::vector<Agent*>& order = roster_.order;
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Agent& later = *order[std::min(i + lookahead, order.size() - 1)];
            if (later.gathering != nullptr) later.guide->prefetch(later.at);
            Agent& agent = *order[i];
            agent.is_home = agent.gathering == nullptr ? agent.at == agent.aim
                                                       : agent.gathering->is_home(agent.at) ||
                                                             (agent.gathering->is_full() && is_queued(agent));
        }
    }

    /// Whether each of its cheapest moves toward the goal is occupied.
    [[nodiscard]] bool is_queued(const Agent& agent) const {
        const Ticks here = agent.distance(agent.at);
        const Node onward = free_way_on(agent);
        bool is_stuck = here != max_distance;
        moves_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks cost) {
            const bool leads_on = next == onward || (cost > 0 && agent.distance(next) <= here - cost);
            if (leads_on && standing_[next.index()] == nullptr) is_stuck = false;
        });
        return is_stuck;
    }

    /// Where moves are free, distances alone do not tell the way.
    [[nodiscard]] Node free_way_on(const Agent& agent) const {
        return moves_.graph().summary.has_free_moves ? agent.guide->next(agent.at) : Node{};
    }

    /// The guides of many goals outgrow the cache, and a tick would mostly wait for them.
    [[gnu::always_inline]] void prefetch_for(const Agent& agent) const {
        for (const Node node :
             {agent.at, graph_.nodes.neighbor(agent.at, 2), graph_.nodes.neighbor(agent.at, 3)}) {
            agent.guide->prefetch(node);
            __builtin_prefetch(&standing_[node.index()]);
            __builtin_prefetch(&arriving_[node.index()]);
        }
    }

    /// The ways on from a face, not counting dead ends in which an agent is at home, and one of them.
    [[nodiscard]] std::pair<int, Node> ways_on(Node behind, Node node) const {
        std::pair<int, Node> ways;
        moves_.for_each_move(node, Direction::from, [&](Node next, Ticks /*cost*/) {
            const Agent* const resident = standing_[next.index()];
            const auto exits = [&] {
                int count = 0;
                moves_.for_each_move(next, Direction::from,
                                     [&](Node /*beyond*/, Ticks /*cost*/) { ++count; });
                return count;
            };
            if (next != behind && (resident == nullptr || !resident->is_home || exits() != 1))
                ways = {ways.first + 1, next};
        });
        return ways;
    }

    /// Whether pushing the other along the corridor could never get the two past each other.
    [[nodiscard]] bool must_pass(const Agent& pusher, const Agent& other, Node behind, Node ahead) const {
        if (pusher.guide == other.guide) return false;
        // A guide learns a face from those beside it, so both are asked about each face in turn.
        const auto behind_to_ahead = [&](const Agent& agent) {
            const Ticks before = agent.distance(behind);
            return before <=> agent.distance(ahead);
        };
        while (std::is_gt(behind_to_ahead(pusher))) {
            const auto [count, onward] = ways_on(behind, ahead);
            if (count >= 2) return false;
            if (count == 0) break;
            static_cast<void>(other.distance(ahead));
            behind = std::exchange(ahead, onward);
        }
        return std::is_lt(behind_to_ahead(other)) &&
               (behind == pusher.aim || std::is_gt(behind_to_ahead(pusher)));
    }

    [[nodiscard]] bool has_junction_behind(Node ahead, Node node) const {
        const Node first = ahead;
        for (std::size_t steps = 0; node != first && steps < moves_.graph().summary.open_count; ++steps) {
            const auto [count, onward] = ways_on(ahead, node);
            if (count != 1) return count >= 2;
            ahead = std::exchange(node, onward);
        }
        return false;
    }

    [[nodiscard]] Agent* partner_to_pass(const Agent& agent, Node wanted) const {
        if (wanted == agent.at) return nullptr;
        Agent* const facing = standing_[wanted.index()];
        Agent* partner =
            facing != nullptr && facing->next == Node{} && must_pass(agent, *facing, agent.at, wanted)
                ? facing
                : nullptr;
        moves_.for_each_move(agent.at, Direction::toward, [&](Node near, Ticks /*cost*/) {
            Agent* const follower = standing_[near.index()];
            if (partner == nullptr && follower != nullptr && near != wanted &&
                must_pass(*follower, agent, agent.at, wanted))
                partner = follower;
        });
        return partner != nullptr && has_junction_behind(wanted, agent.at) ? partner : nullptr;
    }

    void reserve(Agent& agent, Node node) {
        agent.next = node;
        arriving_[node.index()] = &agent;
        diagonals_.plan(agent.at, node);
    }

    /// Whether a move would meet, swap with or cross one that is planned.
    [[nodiscard]] bool collides(Node from, Node to) const {
        const auto is_planned = [&](Node start, Node end) {
            return standing_[start.index()] != nullptr && standing_[start.index()]->next == end;
        };
        return arriving_[to.index()] != nullptr || is_planned(to, from) ||
               diagonals_.crosses(from, to, is_planned);
    }

    void pull_after(const Agent& agent, Agent& partner) {
        const bool can_follow = moves_.cheapest_move(partner.at, agent.at) != detail::no_move;
        if (can_follow && partner.next == Node{} && !collides(partner.at, agent.at))
            reserve(partner, agent.at);
    }

    [[nodiscard]] Choices moves_toward_goal(const Agent& agent) {
        const Ticks here = agent.distance(agent.at);
        // Waiting ranks after the cheapest moves, and before those that lead away.
        Choices choices{{agent.is_home ? -2 : here + 1, 0, agent.at}};
        const Node onward = free_way_on(agent);
        moves_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks cost) {
            const Ticks rest = agent.distance(next);
            if (rest != max_distance) {
                choices.push_back(
                    {next == onward ? -1 : rest + cost + (rest < here ? 0 : 1), random_(), next});
            } else if (!agent.guide->has_field() && roster_.can_reach(next, agent.aim)) {
                choices.push_back({last_resort, random_(), next});
            }
        });
        return choices;
    }

    /// Until its route is found, it heads straight for its goal by moves that are cheap and can be undone.
    [[nodiscard]] Choices moves_without_route(const Agent& agent) {
        const detail::Estimator& estimate = roster_.estimator_for(agent);
        Ticks cheapest = max_distance;
        moves_.for_each_move(agent.at, Direction::from,
                             [&](Node /*next*/, Ticks cost) { cheapest = std::min(cheapest, cost); });
        Choices choices{{estimate(agent.at), 0, agent.at}};
        moves_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks cost) {
            if (cost <= 2 * cheapest && moves_.cheapest_move(next, agent.at) != detail::no_move) {
                choices.push_back({estimate(next), random_(), next});
            } else if (roster_.can_reach(next, agent.aim)) {
                choices.push_back({last_resort, random_(), next});
            }
        });
        return choices;
    }

    /// Within a gathering the way leads to a vacancy. Its own agents do not push each other out of it.
    [[nodiscard]] Choices moves_among_fellows(const Agent& agent, bool is_pushed, bool keeps_place) {
        const Gathering& gathering = *agent.gathering;
        const Ticks here = gathering.steps_to_vacancy(agent.at);
        Choices choices{{agent.is_home ? -1 : here, 0, agent.at}};
        moves_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks /*cost*/) {
            const Ticks steps = gathering.steps_to_vacancy(next);
            const Ticks rest = agent.distance(next);
            if (rest == max_distance || (keeps_place && steps >= here && !gathering.is_place(next))) return;
            // Those that come first close up, so that the goal does not wait for the last. A one-way move
            // can bring the rim nearer than the inside, and whoever went there would have to come back.
            const bool closes_up = agent.is_home && !is_pushed && rest < agent.distance(agent.at) &&
                                   gathering.is_inner(next) && standing_[next.index()] == nullptr;
            choices.push_back({closes_up ? rest - max_distance : steps, random_(), next});
        });
        return choices;
    }

    /// False if the agent has to stay. `pushers` is the gathering that all who push it belong to, if any.
    bool choose(Agent& agent, int depth, const Gathering* pushers) {
        constexpr int longest_push = 2000;
        if (agent.gathering != pushers) pushers = nullptr;
        const bool has_arrived =
            agent.gathering != nullptr &&
            (agent.is_home || agent.gathering->steps_to_vacancy(agent.at) != Gathering::far);
        Choices choices = has_arrived
                              ? moves_among_fellows(agent, depth > 0, agent.is_home && pushers != nullptr)
                          : agent.has_route() ? moves_toward_goal(agent)
                                              : moves_without_route(agent);
        if (depth >= longest_push) choices.resize(1);
        std::ranges::sort(choices, {}, [](const Choice& choice) {
            return std::pair{choice.cost, choice.lot};
        });
        Agent* const partner = partner_to_pass(agent, choices.front().node);
        if (partner != nullptr) std::ranges::reverse(choices);
        for (const Choice& choice : choices) {
            Agent* const resident = standing_[choice.node.index()];
            if (collides(agent.at, choice.node)) continue;
            reserve(agent, choice.node);
            if (resident != nullptr && resident->next == Node{} && !choose(*resident, depth + 1, pushers))
                continue;
            if (partner != nullptr && &choice == choices.data()) pull_after(agent, *partner);
            return true;
        }
        reserve(agent, agent.at);
        return false;
    }

    detail::Roster roster_;
    const detail::UnitMoves& moves_ = roster_.moves();
    const detail::CompiledGraph& graph_;  // For its nodes alone.
    detail::DiagonalGuard diagonals_{graph_};
    detail::ZeroedArray<Agent*> standing_;  // Both by node.
    detail::ZeroedArray<Agent*> arriving_;
    std::mt19937_64 random_;
};

Crowd::Crowd(const FaceGraph& graph, std::span<const Trip> agents, std::uint64_t seed,
             const Obstacles& obstacles, std::size_t field_faces) {
    if (graph.rules().rule_set().has_large_unit()) detail::fail("a crowd cannot be made of large units");
    detail::require_no_keys(graph, "a crowd", obstacles);
    planner_ = std::make_unique<Planner>(graph, agents, seed, obstacles, field_faces);
}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

std::size_t Crowd::add(Trip agent) {
    return planner_->add(agent);
}
void Crowd::remove(std::size_t agent) {
    planner_->remove(agent);
}
void Crowd::set_goal(std::size_t agent, FaceId goal) {
    planner_->set_goal(agent, goal);
}
void Crowd::step() {
    planner_->step();
}
const std::vector<FaceId>& Crowd::positions() const {
    return planner_->positions;
}
bool Crowd::is_settled() const {
    return planner_->is_settled();
}

std::vector<std::size_t> Crowd::stragglers() const {
    return planner_->stragglers();
}

CrowdPlan plan_crowd(const FaceGraph& graph, std::span<const Trip> agents, std::size_t max_ticks,
                     std::uint64_t seed, const Progress& progress, const Obstacles& obstacles) {
    Crowd crowd{graph, agents, seed, obstacles};
    CrowdPlan plan{{crowd.positions()}, {}};
    while (!crowd.is_settled() && plan.ticks.size() <= max_ticks) {
        crowd.step();
        plan.ticks.push_back(crowd.positions());
        detail::report(progress, static_cast<double>(plan.ticks.size() - 1) / static_cast<double>(max_ticks));
    }
    plan.stragglers = crowd.stragglers();
    PathFinder finder{graph};
    PathOptions fewest_moves{Algorithm::bfs};
    fewest_moves.obstacles = {
        .blocked = obstacles.blocked, .permissions = obstacles.permissions, .takes_keys = false};
    for (const auto [face, cost] : obstacles.costs) {
        if (cost == infinity) fewest_moves.obstacles.blocked.push_back(face);
    }
    for (std::size_t i = 0; i < agents.size(); ++i) {
        if (plan.ticks.back()[i] != agents[i].to) continue;
        detail::report(progress, 1);
        std::size_t arrival = plan.ticks.size() - 1;
        while (arrival > 0 && plan.ticks[arrival - 1][i] == agents[i].to) --arrival;
        plan.sum_of_costs += arrival;
        const Path alone = finder.find(agents[i].from, agents[i].to, fewest_moves);
        if (alone.found()) plan.lower_bound += alone.faces.size() - 1;
    }
    return plan;
}

}  // namespace wayfield
