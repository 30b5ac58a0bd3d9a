#pragma once

#include <wayfield/map.hpp>

namespace wayfield::detail {

struct Overlap {
    FaceId under;
    FaceId over;
};

/// Each two faces of a mesh that share an area as seen from above. `heights` has one for each vertex.
std::vector<Overlap> find_overlaps(const Map& map, const Numbers& heights);

}  // namespace wayfield::detail
