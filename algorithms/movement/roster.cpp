#include "movement/roster.hpp"

namespace wayfield::detail {

Roster::Roster(FaceGraph graph, const Obstacles& obstacles, std::size_t field_faces_an_agent)
    : owner_(std::move(graph)),
      graph_(owner_.compiled()),
      moves_(owner_, obstacles),
      field_faces_an_agent_(field_faces_an_agent) {}

const UnitMoves& Roster::current_moves() {
    if (moves_.follows_log()) return moves_;
    for (Agent* const agent : order) agent->guide = nullptr;
    parties_.clear();
    moves_ = {owner_, moves_.obstacles()};
    estimator_ = Estimator{moves_.graph()};
    return moves_;
}

Agent& Roster::agent(std::size_t number) {
    if (number >= agents.size() || agents[number].at == Node{})
        fail("the crowd has no agent number ", number);
    return agents[number];
}

std::size_t Roster::free_number() const {
    if (order.size() == agents.size()) return agents.size();
    return static_cast<std::size_t>(std::ranges::find(agents, Node{}, &Agent::at) - agents.begin());
}

Agent& Roster::add(Node at, Node goal) {
    const std::size_t number = free_number();
    if (number == agents.size()) agents.emplace_back();
    order.push_back(&agents[number]);
    revision_.reset();
    return agents[number] = {.at = at, .goal = goal};
}

void Roster::remove(std::size_t number) {
    std::erase(order, &agent(number));
    agents[number] = {};
    revision_.reset();
}

void Roster::set_goal(std::size_t number, Node goal) {
    if (std::exchange(agent(number).goal, goal) != goal) revision_.reset();
}

void Roster::update() {
    require_no_keys(owner_, "a crowd", moves_.obstacles());
    current_moves();
    regions_.update();
    gatherings.clear();
    NodeSet taken;
    choose_aims(taken);
    update_guides();
    form_gatherings(taken);
    revision_ = owner_.revision();
}

/// An agent that has no route stays where it is, or as near as it can without taking another's goal.
void Roster::choose_aims(NodeSet& taken) {
    for (Agent* const agent : order) {
        agent->aim = can_reach(agent->at, agent->goal) ? agent->goal : Node{};
        if (agent->aim != Node{}) taken.insert(agent->aim);
    }
    for (auto& [aim, party] : parties_) party.members.clear();
    for (Agent& agent : agents) {
        if (agent.at == Node{}) continue;
        if (agent.aim == Node{}) agent.aim = take_nearest(agent.at, taken);
        Party& party = parties_.try_emplace(agent.aim, moves_, agent.aim).first->second;
        party.members.push_back(&agent);
        if (std::exchange(agent.guide, &party.guide) != &party.guide) agent.routed_at.reset();
        agent.gathering = nullptr;
    }
    std::erase_if(parties_, [](const auto& entry) { return entry.second.members.empty(); });
}

Node Roster::take_nearest(Node start, NodeSet& taken) const {
    std::vector<Node> reached{start};
    NodeSet seen{start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        if (taken.insert(reached[next]).second) return reached[next];
        moves_.for_each_move(reached[next], Direction::from, [&](Node node, Ticks /*cost*/) {
            if (seen.insert(node).second) reached.push_back(node);
        });
    }
    return start;
}

void Roster::update_guides() {
    // A known face takes about as much memory as so many faces of a field.
    constexpr std::size_t field_faces_a_post = 8;
    // A field is kept for a party that shrinks, down to this share of the size that earned it.
    constexpr std::size_t leeway = 4;
    const std::size_t faces = graph_.map.face_count();
    std::vector<std::pair<Node, GoalGuide*>> earned;
    for (auto& [aim, party] : parties_) {
        const std::size_t size = party.members.size();
        if (party.guide.has_field() && leeway * size < party.size_with_field) party.guide.forget();
        party.guide.update();
        if (party.guide.has_field() || !moves_.is_open(aim)) continue;
        const bool is_outgrown =
            party.guide.known_faces() * field_faces_a_post > std::max(faces, Crowd::field_faces_an_agent);
        if (std::uint64_t{size} * field_faces_an_agent_ < faces && !is_outgrown) continue;
        earned.emplace_back(aim, &party.guide);
        party.size_with_field = size;
    }
    parallel_for(earned.size(), [&](std::size_t i) {
        earned[i].second->use(
            distance_field(owner_, graph_.face(earned[i].first),
                           {.direction = Direction::toward, .obstacles = moves_.obstacles()}));
    });
}

void Roster::form_gatherings(NodeSet& taken) {
    std::vector<std::pair<Node, Party*>> shared;
    for (const Agent& agent : agents) {
        if (agent.at == Node{}) continue;
        Party& party = parties_.at(agent.aim);
        if (party.members.size() > 1 && party.members.front() == &agent)
            shared.emplace_back(agent.aim, &party);
    }
    gatherings.reserve(shared.size());
    for (const auto& [aim, party] : shared) {
        // With room for the ring round its places, and for other agents' goals among them.
        party->guide.survey_goal(4 * party->members.size() + 16);
        gatherings.emplace_back(party->guide, aim, party->members.size());
        for (Agent* const agent : party->members) agent->gathering = &gatherings.back();
    }
    Gathering::find_places(moves_, gatherings, taken);
}

const Estimator& Roster::estimator_for(const Agent& agent) {
    estimator_.aim_at({&agent.aim, 1});
    return estimator_;
}

std::vector<Agent*> Roster::next_in_queue() {
    constexpr std::size_t fewest_searches = 32;
    constexpr std::size_t longest_queue = 8;      // In ticks.
    std::vector<std::pair<Agent*, Ticks>> queue;  // With their estimates.
    for (Agent* const agent : order) {
        // The way that a guide knows by chance may not be the cheapest.
        const bool is_served =
            agent->guide->has_field() || agent->at == agent->aim || (agent->routed_at && agent->has_route());
        agent->ticks_queued = is_served ? 0 : agent->ticks_queued + 1;
        if (agent->ticks_queued != 0) queue.emplace_back(agent, estimator_for(*agent)(agent->at));
    }
    // Of those that asked together, the nearest to their goals come first: a wrong start would cost them
    // most.
    std::ranges::stable_sort(queue, {}, [](const auto& entry) {
        return std::pair{-std::int64_t{entry.first->ticks_queued}, entry.second};
    });
    std::vector<Agent*> next(
        std::min(queue.size(), std::max(fewest_searches, order.size() / longest_queue + 1)));
    for (std::size_t i = 0; i < next.size(); ++i) next[i] = queue[i].first;
    return next;
}

std::vector<Agent*> Roster::with_oldest_routes() const {
    constexpr std::size_t ticks_to_renew_all = 64;
    std::vector<Agent*> oldest;
    std::ranges::copy_if(order, std::back_inserter(oldest),
                         [revision = owner_.revision()](const Agent* agent) {
                             return agent->routed_at != revision && agent->ticks_queued == 0 &&
                                    !agent->is_home && agent->at != agent->aim && !agent->guide->has_field();
                         });
    std::ranges::stable_sort(oldest, {}, &Agent::routed_at);
    oldest.resize(std::min(oldest.size(), order.size() / ticks_to_renew_all + 1));
    return oldest;
}

void Roster::find_routes() {
    std::vector<Agent*> served = next_in_queue();
    std::ranges::copy(with_oldest_routes(), std::back_inserter(served));
    if (served.empty()) return;
    const PathOptions options{.obstacles = moves_.obstacles()};
    std::vector<Path> paths(served.size());
    parallel_for(served.size(), [&](std::size_t i) {
        paths[i] = finders_.borrow()->find(graph_.face(served[i]->at), graph_.face(served[i]->aim), options);
    });
    for (std::size_t i = 0; i < served.size(); ++i) {
        served[i]->guide->add_route(paths[i].faces);
        served[i]->ticks_queued = 0;
        served[i]->routed_at = owner_.revision();
    }
}

}  // namespace wayfield::detail
