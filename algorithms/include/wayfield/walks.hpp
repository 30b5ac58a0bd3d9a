// Movement off the centres of faces. None of it crosses a seam.
#pragma once

#include <wayfield/path_finder.hpp>

namespace wayfield {

/// On a lattice: whether the line between two centres touches no blocked face, wall, one-way edge or rim,
/// even at a point. It is symmetric.
bool line_of_sight(const FaceGraph& graph, FaceId a, FaceId b);

struct SmoothPath {
    std::vector<FaceId> corners;  ///< Each is in sight of the next, or one move from it.
    double cost = infinity;       ///< Never more than the path's.
};

/// Straightens a path on a lattice. A straight stretch pays its length at the dearest price that it enters,
/// and avoids edges that cost extra. Throws `Error` if the path is not valid.
SmoothPath smooth_path(const FaceGraph& graph, std::span<const FaceId> path);

struct Walk {
    Status status = Status::unreachable;
    double length = infinity;   ///< In world units; in metres for longitude and latitude.
    std::vector<Point> points;  ///< The start, each turn, and the goal.
    /// Otherwise it is the cheapest route of faces, pulled tight, and a shorter walk may exist.
    bool is_shortest = false;
    std::size_t expanded = 0;

    [[nodiscard]] bool found() const { return status == Status::found; }
};

/// Finds the shortest walk between two points over the open faces, where all of them have one price and no
/// move costs extra. It may graze walls, but not slip between two faces that touch only at a point. Keep one
/// for each thread. After an edit it throws `OutOfDate`, and must be made anew.
class Walker {
public:
    /// Throws `Error` for portals, wrapping, or a large unit.
    explicit Walker(FaceGraph graph);
    Walker(Walker&& other) noexcept;
    Walker& operator=(Walker&& other) noexcept;
    ~Walker();

    /// Throws `Error` for a point off the map, or a start on no open face.
    Walk walk(Point from, Point to);
    /// Between their `point_in`s, on these faces even where floors overlap.
    Walk walk(FaceId from, FaceId to);
    /// The face's centre, or another point of it where the centre lies outside.
    [[nodiscard]] Point point_in(FaceId face) const;

private:
    struct Ground;
    std::unique_ptr<Ground> ground_;
};

}  // namespace wayfield
