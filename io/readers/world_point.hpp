// Positions that are written "@X,Y", in another coordinate system "@X,Y/EPSG:4326", or on a mesh "@X,Y,Z".
#pragma once

#include <string_view>

#include <wayfield/map.hpp>

namespace wayfield::io {

struct WorldPoint {
    Point at;
    std::optional<double> height{};
};

/// Nothing for other text. Three numbers are in the order of the mesh's file, so the height is the second
/// where the ground is X-Z.
std::optional<WorldPoint> parse_world_point(const Map& map, std::string_view text);

/// On a dual, the nearest vertex. Throws `Error` for a point off the map, with the `remark` at its end.
FaceId face_under(const Map& map, const WorldPoint& point, std::string_view remark = {});

}  // namespace wayfield::io
