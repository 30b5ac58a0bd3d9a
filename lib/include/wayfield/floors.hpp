// Where a face lies among the floors of a map, and what leads from one floor to another.
#pragma once

#include <compare>
#include <string>

#include <wayfield/ids.hpp>

namespace wayfield {

/// A position on one floor. Floors count upward from 0.
struct Location {
    /// From a column, a row and a floor.
    constexpr Location(int at_col, int at_row, int on_floor) : col(at_col), row(at_row), floor(on_floor) {}

    int col;
    int row;
    int floor;

    // NOLINTNEXTLINE(modernize-use-nullptr): a false alarm
    friend constexpr auto operator<=>(const Location&, const Location&) = default;
};

/// "COL,ROW,FLOOR".
std::string to_string(Location at);

/// Stairs, a ramp, a lift or the like: one move between two open faces, whatever their prices.
struct Stairway {
    FaceId from;
    FaceId to;
    /// `Rules::edge_kind_cost` adds to the cost of a kind, or bars it.
    std::string kind = "stairs";
    double cost = 1;
    bool is_one_way = false;

    friend bool operator==(const Stairway&, const Stairway&) = default;
};

}  // namespace wayfield
