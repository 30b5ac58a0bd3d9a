#pragma once

#include <wayfield/face_graph.hpp>

namespace wayfield {

/// Other units, for one query. None of them holds up a unit on the face where it starts.
struct Obstacles {
    std::vector<FaceId> blocked{};   ///< As if the terrain blocked.
    std::vector<FaceId> occupied{};  ///< May be crossed, but no move or turn ends there.
    std::vector<FaceId> zones{};     ///< Entering one ends the move, or the turn.

    /// Blocks an enemy's face, and makes its neighbours a zone of control; on `square8`, all eight.
    Obstacles& enemy(const Map& map, FaceId face) {
        blocked.push_back(face);
        const bool has_diagonals = map.is_lattice() && map.grid().kind == GridKind::square8;
        for (const FaceId beside :
             has_diagonals ? map.related<Relationship::neighbors_with_diagonals>(face) : map.neighbors(face))
            zones.push_back(beside);
        return *this;
    }

    [[nodiscard]] bool empty() const { return blocked.empty() && occupied.empty() && zones.empty(); }
};

/// The faces on which a move can end, as `PathFinder::range` found them.
class Range {
public:
    struct Entry {
        FaceId face;
        FaceId previous;  ///< Itself at the start.
        double cost = 0;
    };

    /// Not part of the stable interface. `crossed` are the faces that a move can only pass.
    Range(std::vector<Entry> ends, std::vector<Entry> crossed);

    /// In the order of the faces.
    [[nodiscard]] const std::vector<Entry>& entries() const { return ends_; }
    /// `infinity` outside the range.
    [[nodiscard]] double cost(FaceId face) const;
    [[nodiscard]] bool contains(FaceId face) const { return cost(face) != infinity; }
    /// From the start. Empty outside the range.
    [[nodiscard]] std::vector<FaceId> route(FaceId face) const;
    /// The edges between the range and the rest, in rising order.
    [[nodiscard]] std::vector<EdgeId> outline(const Map& map) const;

private:
    std::vector<Entry> ends_;
    std::vector<Entry> crossed_;
};

}  // namespace wayfield
