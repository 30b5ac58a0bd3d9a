#include <wayfield/path_finder.hpp>

#include "search/search.hpp"

namespace wayfield {

using detail::Search;

PathFinder::PathFinder(FaceGraph graph) : search_(std::make_unique<Search>(std::move(graph))) {}
PathFinder::PathFinder(PathFinder&& other) noexcept = default;
PathFinder& PathFinder::operator=(PathFinder&& other) noexcept = default;
PathFinder::~PathFinder() = default;

void PathFinder::use(FaceGraph graph) {
    search_ = std::make_unique<Search>(std::move(graph), *search_);
}

void PathFinder::use(const Reachability& reachability) {
    detail::require_same_graph(search_->graph(), reachability.graph(), "the regions");
    reachability.require_for_all_units();
    search_->reachability = reachability;
}

Path PathFinder::find(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    constexpr std::size_t expansions_between_reports = 1 << 16;
    Search& search = search_->serving(options.obstacles);
    std::optional<Path> path = search.route_directly(from, goals, options);
    if (path) return *std::move(path);
    search.start(from, goals, options);
    search.ending_on_failure([&] {
        while (!(path = search.resume(expansions_between_reports)))
            detail::report(options.progress, search.share_done());
    });
    return *std::move(path);
}

void PathFinder::start(FaceId from, std::span<const FaceId> goals, const PathOptions& options) {
    if (options.algorithm == Algorithm::jps) detail::fail("jump point search cannot pause; use find()");
    search_->start_in_slices(from, goals, options);
}

std::optional<Path> PathFinder::resume(std::size_t expansions) {
    return search_->next_slice(expansions);
}

Range PathFinder::range(FaceId from, double budget, const Obstacles& obstacles, const RangeOptions& options) {
    return detail::find_range(search_->serving(obstacles).scratch(), from, budget, obstacles, options);
}

bool PathFinder::would_cut(FaceId face, FaceId from, FaceId to) {
    return find(from, to).found() &&
           (face == from || !find(from, to, {.obstacles = {.blocked = {face}}}).found());
}

std::string to_string(Status status) {
    constexpr std::array names{"found", "partial", "unreachable", "out_of_budget"};
    return names.at(static_cast<std::size_t>(status));
}

}  // namespace wayfield
