// Audits, and requirements on maps.
#include <wayfield/io/requirement.hpp>

#include "heuristics.hpp"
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

auto run_audit(const Graph& graph, const HeuristicTuple& heuristic, double tolerance,
               std::optional<std::size_t> samples, std::uint64_t seed, const Ids& among, double factor,
               const Ids& goals) {
    const HeuristicRecipe recipe = to_recipe(graph.map(), heuristic);
    AuditOptions options{
        tolerance, samples, seed, to_faces(graph.map(), among), {}, factor, to_faces(graph.map(), goals)};
    const Audit found = reading(graph, [&](const Progress& progress) {
        options.progress = progress;
        return audit(graph.graph, recipe.make(graph.graph, progress), options);
    });
    return std::tuple{found.pairs, found.sampled,
                      std::array{faults_tuple(found.overestimates), faults_tuple(found.underestimates),
                                 faults_tuple(found.inconsistencies), faults_tuple(found.nonzero_at_goal),
                                 faults_tuple(found.beyond_factor)},
                      std::array{found.mean_ratio, found.min_ratio, found.max_ratio, found.least_factor}};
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
    const std::optional<Failure> failure = reading(
        regions, [&](const Progress& progress) { return Requirement{text}.check(regions.value, progress); });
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
