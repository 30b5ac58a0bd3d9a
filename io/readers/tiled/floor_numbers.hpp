// The floors that a Tiled map's layers, groups and objects state in their whole-number property "floor".
#pragma once

#include <deque>

#include "readers/tiled/parsed_map.hpp"

namespace wayfield::io::tiled {

class FloorNumbers {
public:
    /// The tile layers say which floors there are. Throws `Error` if they skip a number.
    explicit FloorNumbers(const std::deque<ParsedMap>& maps);

    [[nodiscard]] int count() const { return static_cast<int>(is_shown_.size()); }
    /// The file's number for floor 0.
    [[nodiscard]] int lowest() const { return lowest_; }
    /// What the layer has on a floor, if anything. Where a whole floor is hidden, as it must be to edit those
    /// below, its layers come out visible. Throws `Error` for an object on a floor that has no tile layer.
    [[nodiscard]] std::optional<Layer> part_on(int floor, const Layer& layer) const;

private:
    int lowest_ = 0;
    std::vector<bool> is_shown_;  // By floor: whether a tile layer is visible.
};

}  // namespace wayfield::io::tiled
