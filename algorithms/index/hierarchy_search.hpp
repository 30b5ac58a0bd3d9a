#pragma once

#include <optional>

#include "index/climb.hpp"

namespace wayfield::detail {

/// Climbs from both ends as far as the core, and joins the two through its table.
class HierarchySearch {
public:
    explicit HierarchySearch(const Hierarchy& hierarchy)
        : hierarchy_(hierarchy), climbs_{Climb{hierarchy, 0}, Climb{hierarchy, 1}} {}

    /// The least cost from any start to any goal; nothing if there is no route.
    std::optional<Ticks> run(std::span<const End> starts, std::span<const End> goals);
    /// The vertices of the route that `run` found.
    const std::vector<Vertex>& route();
    [[nodiscard]] std::size_t expanded() const {
        return climbs_[0].reached().size() + climbs_[1].reached().size();
    }

private:
    struct Leg {
        Vertex to;
        Vertex middle;
    };

    void drop_beaten_entrances(std::size_t side);
    [[nodiscard]] Vertex middle_of(Vertex from, Vertex to) const;
    void unpack();

    const Hierarchy& hierarchy_;
    std::array<Climb, 2> climbs_;
    std::array<Vertex, 2> tops_{};
    std::vector<Leg> legs_;
    std::vector<Leg> finer_legs_;
    std::vector<Vertex> route_;
};

}  // namespace wayfield::detail
