#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <wayfield/face_graph.hpp>
#include <wayfield/progress.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield {

enum class Status : std::uint8_t {
    found,
    unreachable,   ///< No route exists, or every goal is blocked.
    out_of_budget  ///< No route lies within the budget; a dearer one may exist.
};

std::string to_string(Status status);

enum class Algorithm : std::uint8_t {
    automatic,  ///< The fastest exact method that the rules allow.
    astar,
    dijkstra,
    bfs  ///< The fewest steps, whatever they cost. The path reports its true cost.
};

struct Path {
    Status status = Status::unreachable;
    double cost = infinity;
    std::vector<FaceId> faces;  ///< Both ends included; empty unless found.
    std::size_t expanded = 0;   ///< Faces whose moves were tried. One that was reopened counts again.

    [[nodiscard]] bool found() const { return status == Status::found; }
};

struct PathOptions {
    Algorithm algorithm = Algorithm::automatic;
    /// The most that the path may cost, inclusive. For `bfs`, the most steps.
    double budget = infinity;
    /// Replaces A*'s estimate of the cost from a face to the nearest goal. The path is optimal if
    /// this never overestimates; it need not be consistent. Infinity says that no route exists.
    std::function<double(FaceId)> heuristic{};
    Progress progress{};
};

/// Finds optimal paths. It owns its scratch memory, so keep one for each thread and reuse it: a query
/// then pays only for the faces that it touches, and allocates only its result.
class PathFinder {
public:
    explicit PathFinder(FaceGraph graph);
    PathFinder(PathFinder&& other) noexcept;
    PathFinder& operator=(PathFinder&& other) noexcept;
    ~PathFinder();

    /// From now on, goals that are cut off cost no search. Throws `Error` if it is of another graph.
    void use(const Reachability& reachability);

    /// Throws `Error` if `from` is blocked.
    Path find(FaceId from, FaceId to, const PathOptions& options = {}) {
        return find(from, {&to, 1}, options);
    }
    /// The path to whichever goal is nearest.
    Path find(FaceId from, std::span<const FaceId> goals, const PathOptions& options = {});

private:
    class Search;
    std::unique_ptr<Search> search_;
};

}  // namespace wayfield
