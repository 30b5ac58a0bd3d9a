// Movement off the centres of faces.
#pragma once

#include <variant>

#include <wayfield/face_point.hpp>
#include <wayfield/path_finder.hpp>
#include <wayfield/sight.hpp>

namespace wayfield {

/// The answer of `smooth_path`.
struct SmoothPath {
    std::vector<FaceId> corners;  ///< Each has a straight way to the next, or is one move from it.
    double cost = infinity;       ///< Never more than the path's.
    /// From each corner to the next, in world units. One that crosses a seam ends beyond it, off the map.
    std::vector<Segment> lines{};
};

/// Straightens a path on a lattice. A straight stretch pays its length at the dearest price that it enters.
/// It touches no blocked face, rim or edge that costs extra, even at a point. Throws `Error` if the path is
/// not valid.
SmoothPath smooth_path(const FaceGraph& graph, std::span<const FaceId> path);

/// The answer of `Walker::walk`.
struct Walk {
    Status status = Status::unreachable;
    /// In world units; in metres for longitude and latitude. On a mesh with heights, along its surface.
    double length = infinity;
    std::vector<Point> points;  ///< The start, each turn, and the goal, as seen from above.
    /// Whether it is proven that no walk is shorter or cheaper.
    bool is_shortest = false;
    std::size_t expanded = 0;
    /// Each stretch's length times the price of the ground under it, plus tolls and climbing.
    double cost = infinity;

    [[nodiscard]] bool found() const { return status == Status::found; }
};

/// Finds a walk between two points over the open faces. On level ground of one price, where no move costs
/// extra, it is the shortest. Elsewhere it costs no more than the cheapest route that can be walked, pulled
/// tight. It may graze walls, but not slip between two faces that touch only at a point. Keep one for each
/// thread. After an edit it throws `OutOfDate`, and must be made anew.
class Walker {
public:
    /// The start or the goal of a walk. A face stands for its centre, on that face even where floors overlap.
    /// Where the centre lies outside it, or on a part that is cut off, it stands for the nearest point that
    /// does not, just inside the border.
    struct End : std::variant<Point, FaceId, FacePoint> {
        using variant::variant;
        /// A point in world units.
        End(double x, double y) : variant(Point{x, y}) {}
    };

    /// Throws `Error` for portals, wrapping, or a large unit.
    explicit Walker(FaceGraph graph);
    Walker(Walker&& other) noexcept;
    Walker& operator=(Walker&& other) noexcept;
    ~Walker();

    /// Throws `Error` for a point off the map or under several floors, or a start on no open face; and,
    /// naming the face, where the answer depends on one that cannot be walked on, such as one whose outline
    /// crosses itself.
    Walk walk(const End& from, const End& to, const Progress& progress = {});

private:
    struct Ground;
    std::unique_ptr<Ground> ground_;
};

}  // namespace wayfield
