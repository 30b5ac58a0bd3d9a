#pragma once

#include <wayfield/path_finder.hpp>

namespace wayfield {

namespace detail {
class LandmarkGuide;
}

/// A consistent heuristic from the true costs to and from a few faces far apart, for maps where geometry says
/// little. It takes 4 or 8 bytes a face for each landmark, and twice that where the way back costs something
/// else. Copies share their data. After an edit it throws `OutOfDate` until `update()`.
class Landmarks {
public:
    /// Each region of 16 faces or more gets `count` landmarks, and so does the largest region.
    explicit Landmarks(const FaceGraph& graph, std::size_t count = 16, const Progress& progress = {});

    /// Where the landmarks of the largest region lay, when they were last computed whole.
    [[nodiscard]] const std::vector<FaceId>& faces() const;
    /// A lower bound: no route from the one face to the other costs less.
    double operator()(FaceId from, FaceId to) const;
    /// Catches up with the graph's edits, and so do all copies. It works only on the costs that have fallen,
    /// until so much has been edited that they are better computed anew.
    void update();

    /// Their size, without the graph's.
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    friend PathFinder;
    std::shared_ptr<detail::LandmarkGuide> guide_;
};

}  // namespace wayfield
