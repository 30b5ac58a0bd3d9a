// Audits, and requirements on maps.
#include <wayfield/io/formula.hpp>
#include <wayfield/io/requirement.hpp>

#include "conversions.hpp"
#include "sharing.hpp"

namespace wayfield::python {
namespace {

using WitnessTuple = std::tuple<std::uint32_t, std::uint32_t, double, double, Ids>;

auto faults_tuple(const Faults& faults) {
    const auto tuple = [](const std::optional<Witness>& witness) -> std::optional<WitnessTuple> {
        if (!witness) return std::nullopt;
        return WitnessTuple{witness->from.index(), witness->to.index(), witness->claimed, witness->actual,
                            to_ids(witness->path)};
    };
    return std::tuple{faults.count, tuple(faults.smallest), tuple(faults.worst)};
}

/// The function must outlive the heuristic.
Heuristic python_heuristic(py::handle function) {
    return Heuristic{
        Heuristic::Rows{[function](std::span<const FaceId> starts, FaceId goal, std::span<double> estimates) {
            const py::gil_scoped_acquire lock;
            const Reals answer{function(to_ids(starts), goal.index())};
            require_same_length(view(answer).size(), starts.size(), "estimates and starts");
            std::ranges::copy(view(answer), estimates.begin());
        }}};
}

/// The heuristic is the function, unless that is None.
auto run_audit(const Graph& graph, const py::object& function, const std::string& text, double tolerance,
               std::optional<std::size_t> samples, std::uint64_t seed, const Ids& among) {
    AuditOptions options{tolerance, samples, seed, to_faces(graph.map(), among)};
    const bool is_named = std::ranges::count(heuristic_names(), text) != 0;
    const Audit found = reading(graph, [&](const Progress& progress) {
        options.progress = progress;
        if (!function.is_none()) return audit(graph.graph, python_heuristic(function), options);
        return audit(graph.graph,
                     is_named ? named_heuristic(graph.graph, text) : formula_heuristic(graph.map(), text),
                     options);
    });
    return std::tuple{found.pairs, found.sampled,
                      std::array{faults_tuple(found.overestimates), faults_tuple(found.underestimates),
                                 faults_tuple(found.inconsistencies), faults_tuple(found.nonzero_at_goal)},
                      std::array{found.mean_ratio, found.min_ratio, found.max_ratio}};
}

std::pair<Map, Ids> make_window(const std::string& grid, std::pair<int, int> first, std::pair<int, int> last,
                                int unit_size) {
    const Window window = unlocked([&](const Progress&) {
        return endless_window(parse_grid_kind(grid), {first.first, first.second}, {last.first, last.second},
                              unit_size);
    });
    return {window.map, to_ids(window.faces)};
}

std::optional<std::pair<std::string, std::uint32_t>> check_requirement(const Shared<Reachability>& regions,
                                                                       const std::string& text) {
    const std::optional<Failure> failure =
        reading(regions, [&](const Progress&) { return Requirement{text}.check(regions.value); });
    if (!failure) return std::nullopt;
    return std::pair{failure->reason, failure->face.index()};
}

}  // namespace

void bind_studies(py::module_& module) {
    module.def("heuristic_names", heuristic_names);
    module.def("endless_window", make_window);
    module.def("run_audit", run_audit);
    module.def("requirement_traveller",
               [](const std::string& text) { return Requirement{text}.traveller(); });
    module.def("check_requirement", check_requirement);
}

}  // namespace wayfield::python
