#include "heuristics.hpp"

#include <wayfield/io/formula.hpp>

namespace wayfield::python {
namespace {

/// The last copy of a heuristic may go on a thread that does not hold the interpreter's lock.
std::shared_ptr<py::object> kept_alive(const py::object& object) {
    return {new py::object{object}, [](py::object* held) {
                const py::gil_scoped_acquire lock;
                delete held;
            }};
}

Heuristic calling(const py::object& function) {
    return Heuristic{[kept = kept_alive(function)](std::span<const FaceId> starts, FaceId goal,
                                                   std::span<double> estimates) {
                         const py::gil_scoped_acquire lock;
                         const Reals answer{(*kept)(to_ids(starts), goal.index())};
                         require_same_length(view(answer).size(), starts.size(), "estimates and starts");
                         std::ranges::copy(view(answer), estimates.begin());
                     },
                     {.is_slow_to_call = true}};
}

}  // namespace

Heuristic HeuristicRecipe::make(const FaceGraph& graph, const Progress& progress) const {
    return ready ? *ready : formula_heuristic(graph, text, landmarks, progress);
}

HeuristicRecipe to_recipe(const Map& map, const HeuristicTuple& given) {
    const auto& [source, landmarks] = given;
    if (py::isinstance<py::str>(source)) return {source.cast<std::string>(), landmarks, std::nullopt};
    if (!py::isinstance<py::array>(source)) return {{}, landmarks, calling(source)};
    const Reals estimates{source};
    return {{}, landmarks, array_heuristic(map, view(estimates), kept_alive(estimates))};
}

}  // namespace wayfield::python
