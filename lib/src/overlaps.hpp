#pragma once

#include <wayfield/map.hpp>

namespace wayfield::detail {

/// Numbers from the map's face count on are piles. A pile stands for the faces and piles under it, so that a
/// face over many others needs few overlaps. Each corner of that face is at least as high as any of theirs.
struct Overlap {
    std::uint32_t under;
    std::uint32_t over;
};

struct Overlaps {
    std::vector<Overlap> pairs;
    std::size_t pile_count = 0;
};

/// Each two faces of a mesh that share an area as seen from above. `heights` has one for each vertex. Of two
/// level faces at one height, the first is under the second.
Overlaps find_overlaps(const Map& map, const Numbers& heights);

}  // namespace wayfield::detail
