#pragma once

#include <memory>
#include <optional>
#include <vector>

#include <wayfield/obstacles.hpp>

namespace wayfield {

namespace detail {
class RegionData;
}

/// A largest set of open faces that can all reach each other.
struct Region {
    FaceId first;  ///< Its lowest face, which is its name.
    std::size_t size = 0;

    friend bool operator==(const Region&, const Region&) = default;
};

/// Answers whether any route exists, without searching the map. It takes 4 bytes a face. Copies share their
/// data, and any number of threads may ask.
class Reachability {
public:
    /// Labels the map in parallel. With obstacles, such as a faction's permissions, the regions are that
    /// unit's. Occupied faces and zones only delay a unit, so they make no difference.
    explicit Reachability(FaceGraph graph, Obstacles obstacles = {});

    [[nodiscard]] const FaceGraph& graph() const;

    /// Whether any route leads from the one to the other. False if either end is blocked. Without one-way
    /// moves between regions, this reads two labels.
    [[nodiscard]] bool can_reach(FaceId from, FaceId to) const;

    /// The region that holds a face. Nothing for a blocked face.
    [[nodiscard]] std::optional<Region> region(FaceId face) const;
    /// The largest first, and equal ones by their first face.
    [[nodiscard]] std::vector<Region> regions() const;

    /// Catches up with the graph's edits, and so do all copies. Until then, questions throw `OutOfDate`.
    void update();

    /// Not part of the stable interface.
    [[nodiscard]] const detail::RegionData& data() const { return *data_; }
    /// Throws `Error` if the regions were made for one unit's obstacles.
    void require_for_all_units() const;

private:
    std::shared_ptr<detail::RegionData> data_;
};

}  // namespace wayfield
