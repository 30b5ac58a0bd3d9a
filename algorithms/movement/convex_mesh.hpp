// The open faces as convex cells.
#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield::detail {

inline constexpr std::uint32_t no_side = ~std::uint32_t{0};

/// Each cell's sides run counter-clockwise, taking y as up.
struct ConvexMesh {
    struct Side {
        Point from;
        Point to;
        std::uint32_t cell = 0;
        std::uint32_t twin = no_side;  // The same edge in the cell beyond.
        bool is_passable = false;      // Out of this cell.
    };

    [[nodiscard]] std::size_t cell_count() const { return starts.size() - 1; }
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

    double tolerance = 0;
    bool is_whole = true;  // False if a face is left out because its outline crosses itself.
    std::vector<Side> sides;
    std::vector<std::uint32_t> starts{0};
    std::vector<FaceId> faces;                                      // By cell: one of its faces.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> cells_of;  // By face: the first, and the end.
};

/// With `may_merge`, squares that no wall parts become rectangles.
ConvexMesh make_convex_mesh(const FaceGraph& graph, bool may_merge);

struct Corner {
    Point at;
    std::uint32_t vertex;
};

/// Cuts an outline that runs counter-clockwise, less its clockwise holes, into convex pieces with the same
/// corners. There are none if the rings cross.
std::vector<std::vector<Corner>> convex_pieces(const ConvexMesh& mesh, std::vector<Corner> outline,
                                               std::vector<std::vector<Corner>> holes);

}  // namespace wayfield::detail
