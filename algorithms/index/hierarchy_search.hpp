#pragma once

#include <optional>

#include "index/hierarchy.hpp"
#include "search/best_first.hpp"

namespace wayfield::detail {

/// Searches upward from both ends as far as the core, and joins the two through its table.
class HierarchySearch {
public:
    struct End {
        Vertex vertex;
        Ticks cost;
    };

    explicit HierarchySearch(const Hierarchy& hierarchy);

    /// The least cost from any start to any goal; nothing if there is no route.
    std::optional<Ticks> run(std::span<const End> starts, std::span<const End> goals);
    /// The vertices of the route that `run` found.
    const std::vector<Vertex>& route();
    [[nodiscard]] std::size_t expanded() const { return loops_[0].expanded() + loops_[1].expanded(); }

private:
    struct Climb;

    void unpack(Vertex from, Vertex to);

    const Hierarchy& hierarchy_;
    std::array<BestFirst, 2> loops_;
    std::array<std::vector<End>, 2> entrances_;  // To the core, counted from its first vertex.
    Ticks usual_step_ = 1;
    Ticks best_ = 0;
    std::array<Vertex, 2> tops_{};
    std::vector<Vertex> coarse_;
    std::vector<Vertex> route_;
};

}  // namespace wayfield::detail
