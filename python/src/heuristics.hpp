#pragma once

#include "conversions.hpp"

namespace wayfield::python {

/// A heuristic as `packed_heuristic` of _heuristics.py gives it. Any thread may copy it and let it go, with
/// or without the interpreter's lock.
struct HeuristicRecipe {
    std::string text;
    std::size_t landmarks = default_landmarks;
    std::optional<Heuristic> ready;  // From an array or a function.

    /// Prepares a text's landmarks, so call it without the interpreter's lock.
    [[nodiscard]] Heuristic make(const FaceGraph& graph, const Progress& progress = {}) const;
};

/// A text, an array by face ids or a function of ids, and the number of landmarks.
using HeuristicTuple = std::tuple<py::object, std::size_t>;

/// Needs the interpreter's lock.
HeuristicRecipe to_recipe(const Map& map, const HeuristicTuple& given);

}  // namespace wayfield::python
