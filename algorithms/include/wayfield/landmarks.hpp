#pragma once

#include <wayfield/path_finder.hpp>

namespace wayfield {

namespace detail {
class LandmarkTable;
}

/// A consistent heuristic from the true costs to and from a few faces far apart, for maps where geometry says
/// little. It takes 8 bytes a face for each landmark, or 16 where the way back costs something else.
/// Copies share their data. After an edit it throws `OutOfDate` until `update()`.
class Landmarks {
public:
    /// They lie in the largest region.
    explicit Landmarks(const FaceGraph& graph, std::size_t count = 16);

    [[nodiscard]] const std::vector<FaceId>& faces() const;
    /// No route between the two costs less.
    double operator()(FaceId from, FaceId to) const;
    /// Computes them anew.
    void update();

private:
    friend PathFinder;
    std::shared_ptr<detail::LandmarkTable> table_;
};

}  // namespace wayfield
