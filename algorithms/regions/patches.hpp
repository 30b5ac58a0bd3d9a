// A patch is a largest set of faces that two-way moves join. Without one-way moves, it is a region.
#pragma once

#include <wayfield/detail/compiled_graph.hpp>

#include "plan/planner.hpp"
#include "support/zeroed_array.hpp"

namespace wayfield::detail {

struct Patch {
    std::uint32_t first = 0;
    std::uint32_t size = 0;
};

struct Patches {
    ZeroedArray<std::uint32_t> labels;  // By face; 0 if it is blocked.
    std::vector<Patch> all;             // By label.
};

/// The general solver, `single_faces`, assumes of no move that it is two-way, and leaves each face by itself.
Patches label_patches(const CompiledGraph& graph, Solver solver);

/// Whether a link has one that leads back.
inline bool is_two_way(const CompiledGraph& graph, const Link& link) {
    return std::ranges::binary_search(graph.topology.links_out.of(link.far), link.near, {}, &Link::far);
}

}  // namespace wayfield::detail
