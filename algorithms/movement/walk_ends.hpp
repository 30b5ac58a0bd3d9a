// Where on the mesh a walk starts and ends, given a point, a face or both.
#pragma once

#include <wayfield/face_point.hpp>

#include "movement/fault_check.hpp"

namespace wayfield::detail {

struct WalkEnd {
    Spot spot;
    std::optional<FaceId> face{};  ///< If another point of this face would do.
};

class WalkEnds {
public:
    WalkEnds(const Map& map, const ConvexMesh& mesh, const FaultCheck& faults)
        : map_(map), mesh_(mesh), faults_(faults) {}

    /// `role` names the point in an error.
    [[nodiscard]] WalkEnd at(Point point, const char* role) const;
    /// At its centre, or as near to that as the face comes.
    [[nodiscard]] WalkEnd at(FaceId face, const char* role) const;
    /// On that face's floor.
    [[nodiscard]] WalkEnd at(const FacePoint& place, const char* role) const;

    /// A face may have islands. This moves the ends to parts of their faces that a walk joins, if there are
    /// any.
    [[nodiscard]] std::optional<std::pair<Spot, Spot>> on_joined_parts(const WalkEnd& start,
                                                                       const WalkEnd& goal) const;

private:
    void add_cells_under(FaceId face, Spot& spot) const;
    /// Those that the end may lie in, the nearest to its face's centre first.
    [[nodiscard]] std::vector<std::uint32_t> cells_for(const WalkEnd& end) const;
    [[nodiscard]] Spot spot_in(const WalkEnd& end, std::uint32_t cell) const;

    const Map& map_;
    const ConvexMesh& mesh_;
    const FaultCheck& faults_;
};

}  // namespace wayfield::detail
