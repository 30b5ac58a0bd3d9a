// Agents that move together. A change that is refused for one agent is made for none.
#include "obstacles.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using SharedCrowd = Shared<Crowd>;

SharedCrowd make_crowd(const Graph& graph, const Ids& starts, const Ids& goals, std::uint64_t seed,
                       const ObstacleTuple& unit) {
    const std::vector<Trip> trips = to_trips(graph.map(), starts, goals);
    const Obstacles obstacles = to_obstacles(graph.map(), unit);
    return graph.derive(reading(graph, [&](const Progress&) {
        return Crowd{graph.graph, trips, seed, obstacles};
    }));
}

std::vector<std::size_t> to_agents(const SharedCrowd& crowd, const Ids& numbers) {
    require_idle(crowd);
    const std::vector<FaceId>& positions = crowd.value.positions();
    std::vector<std::size_t> agents;
    agents.reserve(view(numbers).size());
    for (const std::int64_t number : view(numbers)) {
        agents.push_back(static_cast<std::size_t>(number));
        if (agents.back() >= positions.size() || positions[agents.back()] == FaceId{})
            detail::fail("the crowd has no agent number ", number);
    }
    return agents;
}

py::object add_agents(SharedCrowd& crowd, const Ids& starts, const Ids& goals) {
    const std::vector<Trip> trips = to_trips(crowd.map(), starts, goals);
    std::vector<std::size_t> added;
    added.reserve(trips.size());
    alone(crowd, [&](const Progress&) {
        try {
            for (const Trip trip : trips) added.push_back(crowd.value.add(trip));
        } catch (const Error&) {
            for (const std::size_t agent : added) crowd.value.remove(agent);
            throw;
        }
    });
    return to_array<std::int64_t>(added);
}

py::object set_goals(SharedCrowd& crowd, const Ids& numbers, const Ids& ids) {
    const std::vector<FaceId> goals = to_faces(crowd.map(), ids);
    const std::vector<std::size_t> agents = to_agents(crowd, numbers);
    require_same_length(agents.size(), goals.size(), "agents and goals");
    for (std::size_t i = 0; i < agents.size(); ++i) crowd.value.set_goal(agents[i], goals[i]);
    return py::none();
}

void remove_agents(SharedCrowd& crowd, const Ids& numbers) {
    for (const std::size_t agent : to_agents(crowd, numbers)) crowd.value.remove(agent);
}

void step_crowd(SharedCrowd& crowd) {
    alone(crowd, [&](const Progress&) { crowd.value.step(); });
}

/// By agent; -1 for a number that is not in use.
py::object crowd_faces(const SharedCrowd& crowd) {
    require_idle(crowd);
    return to_array<std::int64_t>(std::vector{crowd.value.positions()}, [](FaceId face) {
        return face == FaceId{} ? -1 : std::int64_t{face.index()};
    });
}

py::object crowd_stragglers(const SharedCrowd& crowd) {
    require_idle(crowd);
    return to_array<std::int64_t>(crowd.value.stragglers());
}

py::object is_crowd_settled(const SharedCrowd& crowd) {
    require_idle(crowd);
    return py::bool_{crowd.value.is_settled()};
}

/// The faces tick by tick, the number of those, and the rest of `CrowdPlan`.
py::object make_crowd_plan(const Graph& graph, const Ids& starts, const Ids& goals, std::size_t max_ticks,
                           std::uint64_t seed, const ObstacleTuple& unit) {
    const std::vector<Trip> trips = to_trips(graph.map(), starts, goals);
    const Obstacles obstacles = to_obstacles(graph.map(), unit);
    const CrowdPlan plan = reading(graph, [&](const Progress& progress) {
        return plan_crowd(graph.graph, trips, max_ticks, seed, progress, obstacles);
    });
    std::vector<FaceId> faces;
    for (const std::vector<FaceId>& tick : plan.ticks) faces.insert(faces.end(), tick.begin(), tick.end());
    return py::make_tuple(to_ids(faces), plan.ticks.size(), to_array<std::int64_t>(plan.stragglers),
                          plan.sum_of_costs, plan.lower_bound);
}

}  // namespace

void bind_crowds(py::module_& module) {
    opaque_class<SharedCrowd>(module, "Crowd");
    module.def("make_crowd", make_crowd);
    module.def("add_agents", add_agents);
    module.def("set_goals", set_goals);
    module.def("remove_agents", remove_agents);
    module.def("step_crowd", step_crowd);
    module.def("crowd_faces", crowd_faces);
    module.def("crowd_stragglers", crowd_stragglers);
    module.def("is_crowd_settled", is_crowd_settled);
    module.def("plan_crowd", make_crowd_plan);
}

}  // namespace wayfield::python
