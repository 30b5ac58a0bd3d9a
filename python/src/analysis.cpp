// The structure of a graph.
#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

struct RouteEnds {
    RouteEnds(const Graph& graph, const Ids& start_ids, const Ids& goal_ids)
        : starts(to_faces(graph.map(), start_ids)), goals(to_faces(graph.map(), goal_ids)) {}

    std::vector<FaceId> starts;
    std::vector<FaceId> goals;
};

py::object any_route(const Graph& graph, const Ids& starts, const Ids& goals) {
    const RouteEnds ends{graph, starts, goals};
    return py::bool_{
        reading(graph, [&](const Progress&) { return has_route(graph.graph, ends.starts, ends.goals); })};
}

py::object find_chokepoints_between(const Graph& graph, const Ids& starts, const Ids& goals) {
    const RouteEnds ends{graph, starts, goals};
    return to_ids(reading(graph, [&](const Progress& progress) {
        return chokepoints_between(graph.graph, ends.starts, ends.goals, progress);
    }));
}

py::object find_minimum_cut(const Graph& graph, const Ids& starts, const Ids& goals) {
    const RouteEnds ends{graph, starts, goals};
    const std::optional<std::vector<FaceId>> cut = reading(graph, [&](const Progress& progress) {
        return minimum_cut(graph.graph, ends.starts, ends.goals, progress);
    });
    if (!cut) return py::none();
    return to_ids(*cut);
}

py::object find_traps(const Graph& graph, const Ids& starts, const Ids& goals) {
    const RouteEnds ends{graph, starts, goals};
    return to_ids(
        reading(graph, [&](const Progress&) { return traps(graph.graph, ends.starts, ends.goals); }));
}

/// The faces, and the two ends of each bridge.
py::object find_chokepoints(const Graph& graph) {
    const Chokepoints found =
        reading(graph, [&](const Progress& progress) { return chokepoints(graph.graph, progress); });
    std::vector<FaceId> ends;
    for (const auto& [first, second] : found.bridges) ends.insert(ends.end(), {first, second});
    return py::make_tuple(to_ids(found.faces), to_ids(ends));
}

py::object find_clearance(const Graph& graph) {
    return to_array<std::int64_t>(reading(graph, [&](const Progress&) { return clearance(graph.graph); }));
}

py::object find_diameter(const Graph& graph, std::optional<std::size_t> samples, std::uint64_t seed,
                         double max_seconds) {
    const Diameter found = reading(graph, [&](const Progress& progress) {
        return diameter(graph.graph, {samples, seed, progress, max_seconds});
    });
    return py::make_tuple(found.cost, found.ends.from.index(), found.ends.to.index(), found.undecided);
}

py::object find_traffic(const Graph& graph, std::optional<std::size_t> samples, std::uint64_t seed,
                        double max_seconds) {
    return to_array<double>(reading(graph, [&](const Progress& progress) {
        return traffic(graph.graph, {samples, seed, progress, max_seconds});
    }));
}

}  // namespace

void bind_analysis(py::module_& module) {
    module.def("has_route", any_route);
    module.def("chokepoints_between", find_chokepoints_between);
    module.def("minimum_cut", find_minimum_cut);
    module.def("traps", find_traps);
    module.def("chokepoints", find_chokepoints);
    module.def("clearance", find_clearance);
    module.def("diameter", find_diameter);
    module.def("traffic", find_traffic);
}

}  // namespace wayfield::python
