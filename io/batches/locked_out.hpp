#pragma once

#include <wayfield/path_finder.hpp>

namespace wayfield::io {

/// Which gate keeps a unit from a goal that it cannot reach, and why, as words that continue a sentence.
/// Empty if no gate is to blame.
std::string why_locked_out(const FaceGraph& graph, FaceId start, FaceId goal);

}  // namespace wayfield::io
