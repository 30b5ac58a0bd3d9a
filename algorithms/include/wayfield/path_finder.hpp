#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <wayfield/face_graph.hpp>
#include <wayfield/method.hpp>
#include <wayfield/progress.hpp>
#include <wayfield/range.hpp>
#include <wayfield/reachability.hpp>

namespace wayfield {

class Landmarks;
class SearchIndex;

namespace detail {
class OwnMoves;
class Search;
}  // namespace detail

/// What a search has come to.
enum class Status : std::uint8_t {
    found,
    partial,       ///< No goal can be reached, and the path leads to the face nearest to one.
    unreachable,   ///< No route exists, or every goal is blocked.
    out_of_budget  ///< No route lies within the budget; a dearer one may exist.
};

/// As the command line spells it, such as "found".
std::string to_string(Status status);

/// How a path is to be found. docs/paths.md compares the methods.
enum class Algorithm : std::uint8_t {
    automatic,  ///< The fastest exact method that the rules allow.
    astar,
    dijkstra,
    bfs,  ///< The fewest steps, whatever they cost. The path reports its true cost.
    jps   ///< Jump point search. An error unless the grid is squares or hexes at one price, with plain rules.
};

/// The answer of `PathFinder::find`.
struct Path {
    Status status = Status::unreachable;
    double cost = infinity;
    std::vector<FaceId> faces;  ///< Both ends included; empty unless found or partial.
    std::size_t expanded = 0;   ///< Faces whose moves were tried. One that was reopened counts again.

    std::vector<int> turns;  ///< With `turn_points`: the turn, from 1, in which each face is entered.
    double points_left = 0;  ///< With `turn_points`: on arrival.

    Method method = Method::dijkstra;  ///< What gave the answer.
    /// The cost is proved to be at most this many times the optimum. It is 1 unless a `factor` was allowed,
    /// and `infinity` where nothing is proved: under a `heuristic`, with `bfs`, and with `turn_points`.
    double bound = 1;
    /// With a rotation: how the unit faces as it enters each face.
    std::vector<Facing> facings{};

    [[nodiscard]] bool found() const { return status == Status::found; }
};

/// What a path is to be like. The defaults ask for the cheapest.
struct PathOptions {
    Algorithm algorithm = Algorithm::automatic;
    /// The most that the path may cost, inclusive. For `bfs`, the most steps.
    double budget = infinity;
    /// If no goal can be reached, go to the face nearest to one on an open grid; the cheapest among equals.
    bool or_nearest = false;
    /// Among the cheapest paths, take one that changes direction the fewest times.
    bool fewest_bends = false;
    /// The points of each turn. Arrive on the earliest turn, and then with the most points left. A step is
    /// paid in full, so one that costs more than a turn is never taken. It cannot be combined with `bfs`, a
    /// budget or `fewest_bends`.
    std::optional<double> turn_points{};
    /// Those of the first turn; by default, all.
    std::optional<double> points_left{};
    Obstacles obstacles{};
    /// Replaces A*'s estimate of the cost from a face to the nearest goal. The path is optimal if
    /// this never overestimates; it need not be consistent. Infinity says that no route exists.
    std::function<double(FaceId)> heuristic{};
    /// Told of each face whose moves are tried.
    std::function<void(FaceId)> on_expand{};
    Progress progress{};
    /// Accept a path that costs up to this many times the optimum, if that is faster. It must be finite, and
    /// 1 or more. Above 1, it cannot be combined with `bfs`, `fewest_bends` or `turn_points`.
    double factor = 1;
    /// What turning costs, and how the unit faces. Neither this nor keys can be combined with `bfs` or
    /// `fewest_bends`.
    Rotation rotation{};
    /// With `turn_points`: a unit that has all the points of a turn may spend them on any one step.
    bool always_one_step = false;

    /// Not part of the stable interface: use `find_with_state`.
    detail::OwnMoves* own_moves = nullptr;
};

/// Finds optimal paths. It owns its scratch memory, so keep one for each thread and reuse it: a query
/// then pays only for the faces that it touches, and allocates only its result. It follows the graph's edits.
class PathFinder {
public:
    /// It keeps the graph alive.
    explicit PathFinder(FaceGraph graph);
    PathFinder(PathFinder&& other) noexcept;
    PathFinder& operator=(PathFinder&& other) noexcept;
    ~PathFinder();

    /// Searches this graph from now on, such as a later snapshot. It keeps its scratch memory where that
    /// fits, but no regions, landmarks or index.
    void use(FaceGraph graph);
    // Each of these helps the queries from now on, and throws `Error` if it is of another graph.
    /// With regions, goals that are cut off cost no search. The regions must have been made without
    /// obstacles.
    void use(const Reachability& reachability);
    /// Landmarks sharpen A*'s estimate.
    void use(const Landmarks& landmarks);
    /// An index answers the `automatic` queries that have one goal, and no obstacles, turns, bends or
    /// callbacks.
    void use(const SearchIndex& index);

    /// The best path under the options. That there is none is a `Status`. Throws `Error` if `from` is
    /// blocked.
    Path find(FaceId from, FaceId to, const PathOptions& options = {}) {
        return find(from, {&to, 1}, options);
    }
    /// The path to whichever goal is nearest.
    Path find(FaceId from, std::span<const FaceId> goals, const PathOptions& options = {});

    /// Begins a search that `resume` carries on. Any other query ends it.
    void start(FaceId from, std::span<const FaceId> goals, const PathOptions& options = {});
    /// Expands at most so many faces. Nothing until the search is done. The answer is for the graph as it
    /// then is: the search restarts if an edit has touched what it has explored, or opened or blocked a goal.
    /// A start that has been blocked gives `unreachable`. Regions and landmarks that are out of date are left
    /// unused.
    std::optional<Path> resume(std::size_t expansions);

    /// Where a unit can get to for at most this cost. Throws `Error` if `from` is blocked.
    Range range(FaceId from, double budget, const Obstacles& obstacles = {},
                const RangeOptions& options = {});

    /// Whether there is a route now, but would be none if this face were blocked.
    bool would_cut(FaceId face, FaceId from, FaceId to);

private:
    friend detail::Search;
    std::unique_ptr<detail::Search> search_;
};

}  // namespace wayfield
