#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

/// Of the open faces and the roads between them; 0 if no face is open. It may read every face.
double least_price(const FaceGraph& graph);

}  // namespace wayfield::detail
