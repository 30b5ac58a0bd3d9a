// Where one viewer on a lattice stands, and how far it looks.
#pragma once

#include <cmath>

#include <wayfield/grid.hpp>

namespace wayfield::detail {

struct Outlook {
    /// What the radius is compared with. Positions may lie beyond a seam.
    [[nodiscard]] double distance_to(Position other) const {
        const Coordinate a = to_coordinate(ground.kind, viewer);
        const Coordinate b = to_coordinate(ground.kind, other);
        const Tiling tiling = tiling_of(ground.kind);
        if (tiling == Tiling::hex) return distance(HexFace::from(a), HexFace::from(b));
        if (tiling == Tiling::triangle) return distance(TriangleFace::from(a), TriangleFace::from(b));
        const double across = std::abs(a.u - b.u);
        const double down = std::abs(a.v - b.v);
        if (!in_steps) return square_root(across * across + down * down);
        return ground.kind == GridKind::square8 ? std::max(across, down) : across + down;
    }

    /// The places at which a face of the ground may be seen: its own, and those over each seam. No line goes
    /// all the way round the map. Some may be the same.
    [[nodiscard]] std::array<Position, 4> images_of(Position face) const {
        const auto over_seam = [](int at, int from, int period, bool wraps) {
            if (!wraps || at == from) return at;
            return at < from ? at + period : at - period;
        };
        const int col = over_seam(face.col, viewer.col, ground.columns, ground.wraps_x());
        const int row = over_seam(face.row, viewer.row, ground.rows, ground.wraps_y());
        return {face, Position{col, face.row}, Position{face.col, row}, Position{col, row}};
    }

    Grid
        ground;  // The block of the map's cells that the viewer can see. Nothing outside it hides or is seen.
    Position viewer;
    double radius = 0;
    bool in_steps = false;
};

}  // namespace wayfield::detail
