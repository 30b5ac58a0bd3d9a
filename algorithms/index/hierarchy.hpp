// A contraction hierarchy (Geisberger, Sanders, Schultes and Delling, 2008) whose top is left whole, with a
// table of all its costs. Contracting the top of a grid would take most of the time, and searching it most of
// a query.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <wayfield/detail/ticks.hpp>
#include <wayfield/progress.hpp>

namespace wayfield::detail {

using Vertex = std::uint32_t;
inline constexpr Vertex no_vertex = ~Vertex{0};

struct WeightedArc {
    Vertex from;
    Vertex to;
    Ticks cost;
};

/// Vertices are numbered by rank, and those of the core come last.
struct Hierarchy {
    struct Arc {
        Vertex other = 0;
        Vertex middle = no_vertex;  // The lower vertex that a shortcut stands for.
        Ticks cost = 0;
    };

    /// The arcs between each vertex and higher ones; in the core, all arcs.
    struct Side {
        std::vector<std::uint64_t> starts;
        std::vector<Arc> arcs;
    };

    [[nodiscard]] std::size_t vertex_count() const { return originals.size(); }
    [[nodiscard]] Vertex first_of_core() const { return static_cast<Vertex>(vertex_count() - core_size); }
    /// Side 0 has the arcs that leave the vertex, and side 1 those that enter it.
    [[nodiscard, gnu::always_inline]] std::span<const Arc> arcs(std::size_t side, Vertex vertex) const {
        const Side& kept = sides[is_symmetric ? 0 : side];
        return {kept.arcs.data() + kept.starts[vertex], kept.arcs.data() + kept.starts[vertex + 1]};
    }

    [[gnu::always_inline]] void prefetch_arcs(Vertex vertex) const {
        for (std::size_t side = 0; side < (is_symmetric ? 1U : 2U); ++side) {
            const std::span<const Arc> list = arcs(side, vertex);
            for (std::size_t i = 0; i < list.size(); i += 64 / sizeof(Arc)) __builtin_prefetch(&list[i]);
        }
    }

    bool is_symmetric = false;
    std::size_t core_size = 0;
    std::vector<Vertex> originals;  // By rank.
    std::array<Side, 2> sides;
    std::vector<Ticks> core_costs;            // By start and then by end; `max_step` if there is no route.
    std::vector<std::uint16_t> core_parents;  // Likewise: the vertex before the end.
};

/// If the graph is symmetric, each arc stands for both directions. No route may cost `max_step` / 4.
/// Nothing if it would read more than `most_work` arcs, a count that is the same on any number of threads.
std::optional<Hierarchy> contract(std::size_t vertex_count, std::span<const WeightedArc> arcs,
                                  bool is_symmetric, std::uint64_t most_work, const Progress& progress);

}  // namespace wayfield::detail
