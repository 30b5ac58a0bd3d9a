#pragma once

#include <wayfield/facing.hpp>
#include <wayfield/obstacles.hpp>

namespace wayfield {

/// As the `PathOptions` of the same names.
struct RangeOptions {
    Rotation rotation{};
    bool always_one_step = false;
};

/// The faces on which a move can end, as `PathFinder::range` found them.
class Range {
public:
    /// A face of the range, with the cost of getting there and the face before it.
    struct Entry {
        FaceId face;
        FaceId previous;  ///< Itself at the start.
        double cost = 0;
        /// With a rotation: how the unit ends up. Nothing where that is free.
        std::optional<Facing> facing{};

        /// Not part of the stable interface.
        std::uint32_t state = 0;
    };

    /// Not part of the stable interface. The steps are the search's tree, in the order of their states.
    struct Step {
        std::uint32_t state = 0;
        std::uint32_t parent = 0;
        FaceId face;
    };
    Range(std::vector<Entry> ends, std::vector<Step> steps);
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }

    /// In the order of the faces.
    [[nodiscard]] const std::vector<Entry>& entries() const { return ends_; }
    /// The cost of getting to a face; `infinity` outside the range.
    [[nodiscard]] double cost(FaceId face) const;
    /// Whether the move can end on this face.
    [[nodiscard]] bool contains(FaceId face) const { return cost(face) != infinity; }
    /// The faces from the start to this one. Empty outside the range.
    [[nodiscard]] std::vector<FaceId> route(FaceId face) const;
    /// The edges between the range and the rest, in rising order.
    [[nodiscard]] std::vector<EdgeId> outline(const Map& map) const;

private:
    [[nodiscard]] const Entry* find(FaceId face) const;

    std::vector<Entry> ends_;
    std::vector<Step> steps_;
};

}  // namespace wayfield
