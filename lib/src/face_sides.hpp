// The sides of any map's faces, in order round each face, as `Shape::side_rings` gives a mesh's.
#pragma once

#include <wayfield/map.hpp>

namespace wayfield::detail {

class FaceSides {
public:
    explicit FaceSides(const Map& map);

    /// A face on a seam stays in one piece. Throws `Error` for a face on the rim of a dual.
    [[nodiscard]] std::vector<SideRing> of(FaceId face) const;

private:
    /// A corner or a border, as seen from the middle of its face.
    struct Spoke {
        Coordinate offset;
        Point arm;
        bool is_corner = false;
    };

    [[nodiscard]] PartKind in_original(PartKind kind) const;
    [[nodiscard]] std::vector<Spoke> spokes_of(Letter letter) const;
    [[nodiscard]] SideRing on_lattice(FaceId face) const;
    [[nodiscard]] SideRing on_dual_of_mesh(FaceId face) const;
    [[noreturn]] void fail_open(FaceId face) const;

    const Map& map_;
    Map original_;                            // The map itself, unless it is a dual.
    std::vector<std::vector<Spoke>> spokes_;  // By letter: a corner, its border, the next corner and so on.
};

}  // namespace wayfield::detail
