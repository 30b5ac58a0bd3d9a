#include <wayfield/detail/missing_routes.hpp>

#include <unordered_set>

#include "analysis/flood.hpp"
#include "analysis/pivot_proof.hpp"

namespace wayfield::detail {
namespace {

/// Without a budget, the first listed face of a region answers for all the others.
std::vector<FaceId> one_for_each_region(const Reachability& reachability, std::span<const FaceId> faces) {
    std::unordered_set<FaceId> seen;
    std::vector<FaceId> kept;
    for (const FaceId face : faces) {
        const std::optional<Region> region = reachability.region(face);
        if (region && seen.insert(region->first).second) kept.push_back(face);
    }
    return kept;
}

template <class IsServed>
std::optional<FaceId> first_unserved(std::span<const FaceId> starts, const IsServed& is_served) {
    const auto found = std::ranges::find_if_not(starts, is_served);
    return found == starts.end() ? std::nullopt : std::optional{*found};
}

/// Whether asking about each pair is less work than a pass over the map.
bool are_few_pairs(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals) {
    return std::uint64_t{starts.size()} * goals.size() <= graph.open_face_count();
}

}  // namespace

std::optional<FaceId> start_missing_all(const Reachability& reachability, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, double budget,
                                        const Progress& progress) {
    const FaceGraph& graph = reachability.graph();
    if (budget != infinity) {
        std::vector<FaceId> open{goals.begin(), goals.end()};
        std::erase_if(open, [&](FaceId goal) { return !graph.is_open(goal); });
        const Field field = distance_field(
            graph, open, {.direction = Direction::toward, .budget = budget, .progress = progress});
        return first_unserved(starts, [&](FaceId start) { return field.reaches(start); });
    }
    const std::vector<FaceId> from = one_for_each_region(reachability, starts);
    const std::vector<FaceId> to = one_for_each_region(reachability, goals);
    if (are_few_pairs(graph, from, to)) {
        return first_unserved(from, [&](FaceId start) {
            return std::ranges::any_of(to, [&](FaceId goal) { return reachability.can_reach(start, goal); });
        });
    }
    const std::vector<bool> leads = nodes_leading_to(graph.compiled(), to);
    return first_unserved(from, [&](FaceId start) { return leads[graph.compiled().node(start).index()]; });
}

std::optional<FaceId> start_missing_any(const Reachability& reachability, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, double budget,
                                        const Progress& progress) {
    const FaceGraph& graph = reachability.graph();
    if (starts.empty()) return std::nullopt;
    if (!std::ranges::all_of(goals, [&](FaceId goal) { return graph.is_open(goal); })) return starts.front();
    if (budget != infinity) return start_without_proof(graph, starts, goals, budget, progress);
    const std::vector<FaceId> from = one_for_each_region(reachability, starts);
    const std::vector<FaceId> to = one_for_each_region(reachability, goals);
    if (!are_few_pairs(graph, from, to)) return start_without_proof(graph, from, to, budget, progress);
    return first_unserved(from, [&](FaceId start) {
        return std::ranges::all_of(to, [&](FaceId goal) { return reachability.can_reach(start, goal); });
    });
}

}  // namespace wayfield::detail
