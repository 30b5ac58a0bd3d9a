#pragma once

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

struct Rectangle {
    Position corner;  // From the grid's.
    int columns = 0;
    int rows = 0;
};

/// Covers the open squares with rectangles, the largest that it finds first.
std::vector<Rectangle> cover_with_rectangles(const CompiledGraph& graph);

}  // namespace wayfield::detail
