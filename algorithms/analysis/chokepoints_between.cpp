#include <wayfield/analysis.hpp>

#include <unordered_set>

#include "analysis/flood.hpp"
#include "obstacles/move_filter.hpp"

namespace wayfield {
namespace {

using detail::Node;

/// Along any one route, a face is a chokepoint unless something that was reached before it leads past it.
std::vector<FaceId> passed_by_all(const FaceGraph& bare, std::span<const FaceId> route,
                                  std::span<const FaceId> starts, std::span<const FaceId> goals) {
    const detail::CompiledGraph& compiled = bare.compiled();
    const std::vector<bool> is_start = detail::open_nodes(compiled, starts);
    const std::vector<bool> is_goal = detail::open_nodes(compiled, goals);
    constexpr std::size_t seen = ~std::size_t{0};
    std::vector<std::size_t> marks(compiled.nodes.count);  // 1 + its place on the route, or `seen`.
    for (std::size_t place = 0; place < route.size(); ++place)
        marks[compiled.node(route[place]).index()] = place + 1;
    std::size_t farthest = 0;
    std::vector<Node> waiting;
    const auto arrive = [&](Node node, detail::Ticks /*cost*/) {
        std::size_t& mark = marks[node.index()];
        if (mark == seen) return;
        farthest = std::max(farthest, is_goal[node.index()] ? seen : mark);
        if (mark != 0) return;
        mark = seen;
        waiting.push_back(node);
    };
    for (const FaceId face : starts) {
        if (bare.is_open(face)) arrive(compiled.node(face), 0);
    }
    std::vector<FaceId> found;
    for (std::size_t place = 0; place + 1 < route.size(); ++place) {
        while (!waiting.empty() && farthest != seen) {
            const Node node = waiting.back();
            waiting.pop_back();
            compiled.for_each_move(node, Direction::from, arrive);
        }
        const Node node = compiled.node(route[place]);
        if (farthest == place + 1 && !is_start[node.index()]) found.push_back(route[place]);
        waiting.push_back(node);
    }
    return found;
}

/// The faces beside a leap whose blocking may break this route: it passes them, or may take that leap.
std::unordered_set<FaceId> doubtful_sides(std::span<const detail::Leap> leaps,
                                          std::span<const FaceId> route) {
    const std::unordered_set<FaceId> passed{route.begin(), route.end()};
    std::unordered_set<FaceId> sides;
    for (const detail::Leap& leap : leaps) {
        for (const FaceId side : leap.sides) {
            if (passed.contains(side) || (passed.contains(leap.from) && passed.contains(leap.to)))
                sides.insert(side);
        }
    }
    return sides;
}

bool blocking_separates(const detail::CompiledGraph& graph, FaceId face, std::span<const FaceId> starts,
                        std::span<const FaceId> goals) {
    detail::MoveFilter filter{graph};
    filter.assign({.blocked = {face}});
    const std::vector<bool> is_goal = detail::open_nodes(graph, goals);
    std::vector<bool> is_seen(graph.nodes.count);
    std::vector<Node> waiting;
    const auto arrive = [&](Node node, detail::Ticks /*cost*/) {
        if (!is_seen[node.index()]) waiting.push_back(node);
        is_seen[node.index()] = true;
    };
    for (const FaceId start : starts) arrive(graph.node(start), 0);
    while (!waiting.empty()) {
        const Node node = waiting.back();
        waiting.pop_back();
        if (is_goal[node.index()] && filter.is_open(node)) return false;
        filter.for_each_move(node, Direction::from, arrive);
    }
    return true;
}

}  // namespace

bool has_route(const FaceGraph& graph, std::span<const FaceId> starts, std::span<const FaceId> goals) {
    detail::require_no_keys(graph, "this test for a route");
    return detail::first_start_with_route(graph.compiled(), starts, goals).has_value();
}

std::vector<FaceId> chokepoints_between(const FaceGraph& graph, std::span<const FaceId> starts,
                                        std::span<const FaceId> goals, const Progress& progress) {
    detail::require_no_keys(graph, "chokepoints");
    const std::optional<FaceId> start = detail::first_start_with_route(graph.compiled(), starts, goals);
    if (!start) return {};
    const detail::Skeleton skeleton{graph};
    const FaceGraph moves = skeleton.with_leaps();
    const std::vector<FaceId> route = PathFinder{moves}.find(*start, goals, {.progress = progress}).faces;
    std::vector<FaceId> found = passed_by_all(moves, route, starts, goals);

    std::unordered_set<FaceId> doubtful = doubtful_sides(skeleton.leaps, route);
    for (const auto settled : {starts, goals, std::span<const FaceId>{found}}) {
        for (const FaceId face : settled) doubtful.erase(face);
    }
    for (const FaceId face : doubtful) {
        detail::report(progress, 1);
        if (blocking_separates(graph.compiled(), face, starts, goals)) found.push_back(face);
    }
    std::ranges::sort(found);
    return found;
}

}  // namespace wayfield
