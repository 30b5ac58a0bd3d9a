// Boost.Graph at its best: a compressed graph of the open faces with 32-bit indices, and every
// property map allocated beforehand.
#pragma once

#include <memory>
#include <vector>

#include <wayfield/face_graph.hpp>

namespace wayfield::bench {

class Baseline {
public:
    /// Whole-number costs get 32-bit weights, and others doubles.
    /// The estimate takes floors to lie on top of each other.
    static std::unique_ptr<Baseline> of(const FaceGraph& graph);
    virtual ~Baseline() = default;

    /// With the tiling's exact distance, and stopped at the goal.
    virtual double astar(FaceId from, FaceId to) = 0;
    virtual void dijkstra(FaceId from) = 0;
    virtual void breadth_first(FaceId from) = 0;
    virtual std::size_t components() = 0;
    /// From the last `dijkstra` or `breadth_first`.
    [[nodiscard]] virtual double cost(FaceId face) const = 0;
};

}  // namespace wayfield::bench
