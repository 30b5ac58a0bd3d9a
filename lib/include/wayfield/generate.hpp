// Seeded maps. The same arguments give the same map on every platform.
#pragma once

#include <cstdint>

#include <wayfield/map.hpp>

namespace wayfield {

/// For `generate_terrain`.
struct TerrainOptions {
    std::uint64_t seed = 1;
    int max_price = 9;      ///< Prices vary smoothly from 1 to this, at most 9.
    double blocked = 0.1;   ///< The chance that a face is blocked.
    int feature_size = 32;  ///< About how many faces lie between a hill and a valley.
};

/// For `generate_rooms`.
struct RoomOptions {
    std::uint64_t seed = 1;
    int room_size = 16;  ///< Columns and rows from one wall to the next, at least 4.
};

/// Rolling terrain with scattered obstacles.
Map generate_terrain(const Grid& grid, const TerrainOptions& options = {});

/// Rooms at price 1, all joined by doors.
Map generate_rooms(const Grid& grid, const RoomOptions& options = {});

/// Corridors one face wide at price 1, with exactly one way across edges between any two open
/// faces. The top-left face is open.
Map generate_maze(const Grid& grid, std::uint64_t seed = 1);

}  // namespace wayfield
