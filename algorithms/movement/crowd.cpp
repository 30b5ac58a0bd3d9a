// Priority inheritance with backtracking (Okumura, Machida, Defago and Tamura, 2022). Agents choose in the
// order of how long they have been away from their goals, and one that stands in the way chooses next. Two
// that meet in a corridor back up to a junction to pass (Okumura, 2023).

#include <wayfield/crowd.hpp>

#include <numeric>
#include <random>
#include <unordered_map>
#include <unordered_set>

#include <boost/container/small_vector.hpp>

#include "movement/diagonal_guard.hpp"
#include "movement/gathering.hpp"

namespace wayfield {

using detail::Gathering;
using detail::Node;
using detail::Ticks;

class Crowd::Planner {
public:
    Planner(FaceGraph graph, std::span<const Trip> trips, std::uint64_t seed)
        : owner_(std::move(graph)),
          graph_(owner_.compiled()),
          standing_(graph_.nodes.count),
          arriving_(graph_.nodes.count),
          random_(seed) {
        if (owner_.rules().rule_set().has_large_unit()) detail::fail("a crowd cannot be made of large units");
        agents_.resize(trips.size());
        for (std::size_t i = 0; i < trips.size(); ++i) {
            const auto [from, to] = trips[i];
            const Node start = detail::blame(detail::concat("agent ", i),
                                             [&, face = from] { return graph_.open_node(face, "start"); });
            if (const Agent* const other = std::exchange(standing_[start.index()], &agents_[i]))
                detail::fail("agents ", other - agents_.data(), " and ", i, " both start at ",
                             graph_.map.label(from));
            agents_[i].at = start;
            positions.push_back(from);
            goals.push_back(to);
            order_.push_back(&agents_[i]);
        }
        set_aims(trips);
        survey();
        std::ranges::stable_sort(order_, std::greater{},
                                 [&](const Agent* agent) { return distance(*agent, agent->at); });
    }

    void step() {
        graph_.log->require_current(revision_, "the crowd");
        for (std::size_t i = 0; i < order_.size(); ++i) {
            prefetch_for(*order_[std::min(i + lookahead, order_.size() - 1)]);
            if (order_[i]->next == Node{}) choose(*order_[i], 0, order_[i]->gathering);
        }
        for (const Agent& agent : agents_) standing_[agent.at.index()] = nullptr;
        for (std::size_t i = 0; i < agents_.size(); ++i) {
            Agent& agent = agents_[i];
            agent.at = std::exchange(agent.next, Node{});
            standing_[agent.at.index()] = &agent;
            arriving_[agent.at.index()] = nullptr;
            positions[i] = graph_.face(agent.at);
        }
        survey();
        std::stable_partition(order_.begin(), order_.end(),
                              [](const Agent* agent) { return !agent->is_home; });
    }

    [[nodiscard]] bool is_settled() const {
        graph_.log->require_current(revision_, "the crowd");
        return std::ranges::all_of(agents_, [&](const Agent& agent) {
            return agent.is_home || distance(agent, agent.at) == detail::max_distance;
        });
    }

    std::vector<FaceId> positions;
    std::vector<FaceId> goals;

private:
    static constexpr std::size_t lookahead = 4;  // In agents.

    struct Agent {
        Node at;
        Node next;
        Node goal;
        std::size_t field = 0;
        const detail::FieldData* costs = nullptr;  // That field's.
        const Gathering* gathering = nullptr;      // Only if it shares its goal.
        bool is_home = false;
    };

    struct Choice {
        Ticks cost;
        std::uint64_t lot;
        Node node;
    };

    using Choices = boost::container::small_vector<Choice, 9>;

    /// An agent that has no route stays where it is, or as near as it can without taking another's goal.
    void set_aims(std::span<const Trip> trips) {
        const Reachability reachability{owner_};
        std::vector<bool> is_taken(graph_.nodes.count);
        for (std::size_t i = 0; i < trips.size(); ++i) {
            if (!reachability.can_reach(trips[i].from, trips[i].to)) continue;
            agents_[i].goal = graph_.node(trips[i].to);
            is_taken[agents_[i].goal.index()] = true;
        }
        std::unordered_map<FaceId, std::size_t> by_goal;
        std::vector<std::vector<Source>> sources;
        for (Agent& agent : agents_) {
            if (agent.goal == Node{}) agent.goal = take_nearest(agent.at, is_taken);
            const auto [found, is_new] = by_goal.emplace(graph_.face(agent.goal), sources.size());
            if (is_new) sources.push_back({{found->first}});
            agent.field = found->second;
        }
        fields_ = distance_fields(owner_, sources, {Direction::toward});
        for (Agent& agent : agents_) agent.costs = &fields_[agent.field].data();
        form_gatherings(is_taken);
    }

    [[nodiscard]] Node take_nearest(Node start, std::vector<bool>& is_taken) const {
        std::vector<Node> reached{start};
        std::unordered_set<std::uint32_t> seen{start.index()};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            if (!is_taken[reached[next].index()]) {
                is_taken[reached[next].index()] = true;
                return reached[next];
            }
            graph_.for_each_move(reached[next], Direction::from, [&](Node node, Ticks /*cost*/) {
                if (seen.insert(node.index()).second) reached.push_back(node);
            });
        }
        return start;
    }

    void form_gatherings(std::vector<bool>& is_taken) {
        std::vector<std::vector<Agent*>> by_field(fields_.size());
        for (Agent& agent : agents_) by_field[agent.field].push_back(&agent);
        std::erase_if(by_field, [](const auto& fellows) { return fellows.size() < 2; });
        gatherings_.reserve(by_field.size());
        for (const auto& fellows : by_field) {
            gatherings_.emplace_back(*fellows[0]->costs, fellows[0]->goal, fellows.size());
            for (Agent* const agent : fellows) agent->gathering = &gatherings_.back();
        }
        Gathering::find_places(graph_, gatherings_, is_taken);
    }

    void survey() {
        for (Gathering& gathering : gatherings_) {
            gathering.survey([&](Node node) {
                return standing_[node.index()] != nullptr && standing_[node.index()]->gathering == &gathering;
            });
        }
        for (std::size_t i = 0; i < agents_.size(); ++i) {
            const Agent& later = agents_[std::min(i + lookahead, agents_.size() - 1)];
            if (later.gathering != nullptr) later.costs->prefetch(later.at);
            Agent& agent = agents_[i];
            agent.is_home = agent.gathering == nullptr ? agent.at == agent.goal
                                                       : agent.gathering->is_home(agent.at) ||
                                                             (agent.gathering->is_full() && is_queued(agent));
        }
    }

    /// Whether each of its cheapest moves toward the goal is occupied.
    [[nodiscard]] bool is_queued(const Agent& agent) const {
        const Ticks here = distance(agent, agent.at);
        const Node onward = free_way_on(agent);
        bool is_stuck = true;
        graph_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks cost) {
            const bool leads_on = next == onward || (cost > 0 && distance(agent, next) == here - cost);
            if (leads_on && standing_[next.index()] == nullptr) is_stuck = false;
        });
        return is_stuck;
    }

    /// Where moves are free, distances alone do not tell the way.
    [[nodiscard]] Node free_way_on(const Agent& agent) const {
        if (!graph_.summary.has_free_moves) return {};
        const FaceId face = graph_.face(agent.at);
        return graph_.node(fields_[agent.field].next(face).value_or(face));
    }

    [[nodiscard]] static Ticks distance(const Agent& agent, Node node) { return agent.costs->distance(node); }

    /// The fields of many goals outgrow the cache, and a tick would mostly wait for them.
    [[gnu::always_inline]] void prefetch_for(const Agent& agent) const {
        for (const Node node :
             {agent.at, graph_.nodes.neighbor(agent.at, 2), graph_.nodes.neighbor(agent.at, 3)}) {
            agent.costs->prefetch(node);
            __builtin_prefetch(&standing_[node.index()]);
            __builtin_prefetch(&arriving_[node.index()]);
        }
    }

    /// The ways on from a face, not counting dead ends in which an agent is at home, and one of them.
    [[nodiscard]] std::pair<int, Node> ways_on(Node behind, Node node) const {
        std::pair<int, Node> ways;
        graph_.for_each_move(node, Direction::from, [&](Node next, Ticks /*cost*/) {
            const Agent* const resident = standing_[next.index()];
            const auto exits = [&] {
                return static_cast<std::size_t>(std::popcount(graph_.topology.stencil_moves(next))) +
                       graph_.topology.links_out.of(next).size();
            };
            if (next != behind && (resident == nullptr || !resident->is_home || exits() != 1))
                ways = {ways.first + 1, next};
        });
        return ways;
    }

    /// Whether pushing the other along the corridor could never get the two past each other.
    [[nodiscard]] bool must_pass(const Agent& pusher, const Agent& other, Node behind, Node ahead) const {
        if (pusher.field == other.field) return false;
        while (distance(pusher, ahead) < distance(pusher, behind)) {
            const auto [count, onward] = ways_on(behind, ahead);
            if (count >= 2) return false;
            if (count == 0) break;
            behind = std::exchange(ahead, onward);
        }
        return distance(other, behind) < distance(other, ahead) &&
               (behind == pusher.goal || distance(pusher, ahead) < distance(pusher, behind));
    }

    [[nodiscard]] bool has_junction_behind(Node ahead, Node node) const {
        const Node first = ahead;
        for (std::size_t steps = 0; node != first && steps < graph_.summary.open_count; ++steps) {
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
        graph_.for_each_move(agent.at, Direction::toward, [&](Node near, Ticks /*cost*/) {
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
        bool can_follow = false;
        graph_.for_each_move(partner.at, Direction::from,
                             [&](Node next, Ticks /*cost*/) { can_follow = can_follow || next == agent.at; });
        if (can_follow && partner.next == Node{} && !collides(partner.at, agent.at))
            reserve(partner, agent.at);
    }

    [[nodiscard]] Choices moves_toward_goal(const Agent& agent) {
        const Ticks here = distance(agent, agent.at);
        // Waiting ranks after the cheapest moves, and before those that lead away.
        Choices choices{{agent.is_home ? -2 : here + 1, 0, agent.at}};
        const Node onward = free_way_on(agent);
        graph_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks cost) {
            const Ticks rest = distance(agent, next);
            if (rest != detail::max_distance)
                choices.push_back(
                    {next == onward ? -1 : rest + cost + (rest < here ? 0 : 1), random_(), next});
        });
        return choices;
    }

    /// Within a gathering the way leads to a vacancy. Its own agents do not push each other out of it.
    [[nodiscard]] Choices moves_among_fellows(const Agent& agent, bool is_pushed, bool keeps_place) {
        const Gathering& gathering = *agent.gathering;
        const Ticks here = gathering.steps_to_vacancy(agent.at);
        Choices choices{{agent.is_home ? -1 : here, 0, agent.at}};
        graph_.for_each_move(agent.at, Direction::from, [&](Node next, Ticks /*cost*/) {
            const Ticks steps = gathering.steps_to_vacancy(next);
            const Ticks rest = distance(agent, next);
            if (rest == detail::max_distance || (keeps_place && steps >= here && !gathering.is_place(next)))
                return;
            // Those that come first close up, so that the goal does not wait for the last. A one-way move
            // can bring the rim nearer than the inside, and whoever went there would have to come back.
            const bool closes_up = agent.is_home && !is_pushed && rest < distance(agent, agent.at) &&
                                   gathering.is_inner(next) && standing_[next.index()] == nullptr;
            choices.push_back({closes_up ? rest - detail::max_distance : steps, random_(), next});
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
                              : moves_toward_goal(agent);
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

    FaceGraph owner_;
    const detail::CompiledGraph& graph_;
    std::uint64_t revision_ = owner_.revision();
    std::vector<Agent> agents_;
    std::vector<Agent*> order_;
    std::vector<Field> fields_;
    std::vector<Gathering> gatherings_;
    detail::DiagonalGuard diagonals_{graph_};
    std::vector<Agent*> standing_;  // Both by node.
    std::vector<Agent*> arriving_;
    std::mt19937_64 random_;
};

Crowd::Crowd(FaceGraph graph, std::span<const Trip> agents, std::uint64_t seed)
    : planner_(std::make_unique<Planner>(std::move(graph), agents, seed)) {}
Crowd::Crowd(Crowd&& other) noexcept = default;
Crowd& Crowd::operator=(Crowd&& other) noexcept = default;
Crowd::~Crowd() = default;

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
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < positions().size(); ++i) {
        if (positions()[i] != planner_->goals[i]) found.push_back(i);
    }
    return found;
}

CrowdPlan plan_crowd(const FaceGraph& graph, std::span<const Trip> agents, std::size_t max_ticks,
                     std::uint64_t seed, const Progress& progress) {
    Crowd crowd{graph, agents, seed};
    CrowdPlan plan{{crowd.positions()}, {}};
    while (!crowd.is_settled() && plan.ticks.size() <= max_ticks) {
        crowd.step();
        plan.ticks.push_back(crowd.positions());
        detail::report(progress, static_cast<double>(plan.ticks.size() - 1) / static_cast<double>(max_ticks));
    }
    plan.stragglers = crowd.stragglers();
    PathFinder finder{graph};
    for (std::size_t i = 0; i < agents.size(); ++i) {
        if (plan.ticks.back()[i] != agents[i].to) continue;
        std::size_t arrival = plan.ticks.size() - 1;
        while (arrival > 0 && plan.ticks[arrival - 1][i] == agents[i].to) --arrival;
        plan.sum_of_costs += arrival;
        plan.lower_bound += finder.find(agents[i].from, agents[i].to, {Algorithm::bfs}).faces.size() - 1;
    }
    return plan;
}

}  // namespace wayfield
