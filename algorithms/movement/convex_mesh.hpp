// The open faces as convex cells.
#pragma once

#include <map>
#include <set>

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

inline constexpr std::uint32_t no_side = ~std::uint32_t{0};

/// Why an open face has no cells.
enum class Fault : std::uint8_t { crosses_itself, no_area };

/// A point, and the cells that it lies in or on.
struct Spot {
    Point at;
    std::vector<std::uint32_t> cells;
};

/// Each cell is a plane, and its sides run counter-clockwise, taking y as up.
struct ConvexMesh {
    struct Side {
        Point from;
        Point to;
        std::uint32_t cell = 0;
        std::uint32_t twin = no_side;  // The same edge in the cell beyond.
        bool is_passable = false;      // Out of this cell.
    };

    [[nodiscard]] std::size_t cell_count() const { return starts.size() - 1; }
    [[nodiscard]] auto sides_of(std::uint32_t cell) const {
        return std::views::iota(starts[cell], starts[cell + 1]);
    }
    [[nodiscard]] FaceId face_of(std::uint32_t side) const { return faces[sides[side].cell]; }
    [[nodiscard]] std::uint32_t after(std::uint32_t side) const {
        return side + 1 == starts[sides[side].cell + 1] ? starts[sides[side].cell] : side + 1;
    }
    [[nodiscard]] std::uint32_t before(std::uint32_t side) const {
        return (side == starts[sides[side].cell] ? starts[sides[side].cell + 1] : side) - 1;
    }

    /// 1 if `b` points to the left of `a`, -1 if to the right, and 0 within the rounding of the coordinates.
    [[nodiscard]] int turn(Point a, Point b) const {
        const double area = cross(a, b);
        const double doubt = tolerance * (std::abs(a.x) + std::abs(a.y) + std::abs(b.x) + std::abs(b.y));
        return static_cast<int>(area > doubt) - static_cast<int>(area < -doubt);
    }

    [[nodiscard]] bool covers(std::uint32_t cell, Point point) const {
        return std::all_of(
            sides.begin() + starts[cell], sides.begin() + starts[cell + 1],
            [&](const Side& side) { return turn(side.to - side.from, point - side.from) >= 0; });
    }

    /// Calls `visit(other)` for each side by which a walk that leaves over this one may enter a cell.
    template <class Visit>
    void for_each_way_over(std::uint32_t side, const Visit& visit) const {
        if (sides[side].is_passable) visit(sides[side].twin);
        for (auto [fork, end] = forks.equal_range(side); fork != end; ++fork) visit(fork->second);
    }

    /// The rise for each unit of x and of y.
    [[nodiscard]] Point slope(std::uint32_t cell) const;
    [[nodiscard]] double height(std::uint32_t cell, Point at) const {
        return heights.empty() ? 0 : heights[starts[cell]] + dot(slope(cell), at - sides[starts[cell]].from);
    }

    double tolerance = 0;
    std::vector<Side> sides;
    std::vector<std::uint32_t> starts{0};
    std::vector<FaceId> faces;                                      // By cell: one of its faces.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> cells_of;  // By face: the first, and the end.
    std::vector<double> heights;                        // By side, at its start. Empty on level ground.
    std::multimap<std::uint32_t, std::uint32_t> forks;  // Ways over a side besides its twin, to other floors.
    std::map<std::uint32_t, double>
        surcharges;  // By side, where it is dearer than another between the same faces.
    std::map<FaceId, Fault> faults;
    std::set<std::pair<FaceId, FaceId>> folds;  // Neighbours that lie on the same side of their edge.
};

/// With `may_merge`, squares that no wall parts become rectangles.
ConvexMesh make_convex_mesh(const FaceGraph& graph, bool may_merge);

}  // namespace wayfield::detail
