#pragma once

#include <wayfield/io/experiment_reports.hpp>
#include <wayfield/io/picture.hpp>

#include "choices.hpp"

namespace wayfield::io {

/// Those that `algorithm_contender` takes.
Words contending_algorithms();

/// For each contender and weight, the faces that it expands on one trip. The methods that have no such faces
/// show only their path.
std::vector<Picture> expansion_pictures(const FaceGraph& graph, std::span<const Contender> contenders,
                                        Trip trip);

}  // namespace wayfield::io
