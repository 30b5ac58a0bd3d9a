// The structure of a graph. Lists of faces come in rising order.
#pragma once

#include <wayfield/batch.hpp>

namespace wayfield {

/// The places whose loss splits a map further.
struct Chokepoints {
    std::vector<FaceId> faces;                       ///< Blocking one splits the map further.
    std::vector<std::pair<FaceId, FaceId>> bridges;  ///< So does barring the moves between such a pair.
};

/// Those of the whole map. Takes every move as two-way. Throws `Error` if slopes bar the way round some
/// diagonal, both up and down.
Chokepoints chokepoints(const FaceGraph& graph, const Progress& progress = {});

/// Whether some start reaches some goal. It tells "no route" from "no chokepoints" and from an empty cut.
bool has_route(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals);

/// The faces that every route from a start to a goal needs, but for the starts and goals. Blocking any
/// one of them cuts the two apart. Empty also if there is no route, which `has_route` tells.
std::vector<FaceId> chokepoints_between(const FaceGraph& graph, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, const Progress& progress = {});

/// A smallest set of other faces whose blocking leaves no route from a start to a goal. Nothing if no
/// set does, because a start is a goal or a move away from one. Throws `Error` if the size depends on
/// diagonals whose way round is barred by slopes, and cannot be proven.
std::optional<std::vector<FaceId>> minimum_cut(const FaceGraph& graph, std::span<const FaceId> starts,
                                               std::span<const FaceId> goals, const Progress& progress = {});

/// The faces that can be reached from a start, but lead to no goal. With no starts, every open face is one,
/// so all that is walled off from the goals counts. With no goals, the starts are. With neither, these are
/// the regions that can be entered from another, and so not left for it.
std::vector<FaceId> traps(const FaceGraph& graph, std::span<const FaceId> starts,
                          std::span<const FaceId> goals);

/// How much work `diameter` and `traffic` may do.
struct SampleOptions {
    /// The most sources to search from; by default, as many as an exact answer needs.
    std::optional<std::size_t> samples{};
    std::uint64_t seed = 1;
    Progress progress{};
    /// Without `samples`, work that is expected to take longer than this throws `Error` instead.
    double max_seconds = infinity;
};

/// The dearest of all cheapest routes: its cost, and its start and goal.
struct Diameter {
    double cost = 0;
    Trip ends;
    /// The faces from which a dearer route may yet start. The answer is exact if there are none.
    std::size_t undecided = 0;
};

/// The dearest of all cheapest routes. Usually a few fields settle it, but a map that looks the same from
/// everywhere, such as a torus, needs one for each face. Throws `Error` if no face is open.
Diameter diameter(const FaceGraph& graph, const SampleOptions& options = {});

/// Betweenness, by face: over all ordered pairs of other faces, the share of their cheapest routes that pass
/// it. Of routes that cost the same, those with the fewest free moves count. Exact work grows with faces
/// times moves; a sample is scaled up to estimate it.
std::vector<double> traffic(const FaceGraph& graph, const SampleOptions& options = {});

}  // namespace wayfield
