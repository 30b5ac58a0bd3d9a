// Distances with nothing in the way, in ticks. A space gives each face a place, and measures the gap between
// a place and a box of places, which is at most that to any place in the box.
#pragma once

#include <vector>

#include <wayfield/detail/compiled_graph.hpp>

namespace wayfield::detail {

/// A lattice's distance is the greatest gap along four axes, one for each pair of sides of its "circle".
/// Floors lie so far apart along the last axis that only a portal is worth taking from one to another.
class LatticeSpace {
public:
    using Place = std::array<Ticks, 4>;

    LatticeSpace() = default;
    LatticeSpace(const CompiledGraph& graph, StepBounds steps);

    [[nodiscard]] Place place(Node node) const { return place(nodes_->position(node)); }
    /// The first two axes always cross.
    [[nodiscard]] Place place(Position at) const {
        Place found = place_on_sheet(at);
        if (floor_gap_ != 0) found[3] += floor_gap_ * floors_.floor_at(at);
        return found;
    }

    [[nodiscard]] static Ticks gap(const Place& from, const Place& low, const Place& high) {
        const auto along = [&](std::size_t axis) {
            return (std::max)(low[axis] - from[axis], from[axis] - high[axis]);
        };
        return (std::max)((std::max)((std::max)(along(0), along(1)), (std::max)(along(2), along(3))),
                          Ticks{0});
    }

    /// Calls `visit` with the place, and with its images across the seams.
    template <class Visit>
    void for_each_image(const Place& at, const Visit& visit) const {
        visit(at);
        for (const Place& by : seams_)
            visit(Place{at[0] + by[0], at[1] + by[1], at[2] + by[2], at[3] + by[3]});
    }

private:
    [[nodiscard]] Place place_on_sheet(Position at) const {
        const Coordinate face = to_coordinate(kind_, at);
        const Ticks u = face.u - corner_.u;
        const Ticks v = face.v - corner_.v;
        const auto [along_u, along_v, diagonal] = steps_;
        if (tiling_of(kind_) == Tiling::square) {
            const Ticks u_aside = (diagonal - along_v) * u;
            const Ticks v_aside = (diagonal - along_u) * v;
            return {along_u * u + v_aside, along_v * v - u_aside, along_u * u - v_aside,
                    along_v * v + u_aside};
        }
        const Ticks w = u + v + (face.letter == Letter::R ? 1 : 0);
        if (tiling_of(kind_) == Tiling::hex) return {along_u * u, along_u * v, along_u * (u + v), 0};
        return {along_u * (u + v + w), along_u * (u - v + w), along_u * (u + v - w), along_u * (u - v - w)};
    }

    const Nodes* nodes_ = nullptr;
    GridKind kind_{};
    Coordinate corner_{};
    StepBounds steps_;
    Floors floors_;
    Ticks floor_gap_ = 0;
    std::vector<Place> seams_;
};

/// The straight line between the centres of polygons.
class CentreSpace {
public:
    using Place = std::array<double, 3>;

    CentreSpace() = default;
    CentreSpace(const CompiledGraph& graph, double ticks_per_length)
        : metric_(&graph.metric), ticks_per_length_(ticks_per_length) {}

    [[nodiscard]] Place place(Node node) const {
        const auto [x, y, z] = metric_->points[node.index()];
        return {x, y, z};
    }

    [[nodiscard]] Ticks gap(const Place& from, const Place& low, const Place& high) const {
        const auto along = [&](std::size_t axis) {
            return (std::max)(0.0, (std::max)(low[axis] - from[axis], from[axis] - high[axis]));
        };
        return static_cast<Ticks>(ticks_per_length_ *
                                  distance(SpacePoint{along(0), along(1), along(2)}, SpacePoint{}));
    }

    template <class Visit>
    static void for_each_image(const Place& at, const Visit& visit) {
        visit(at);
    }

private:
    const Metric* metric_ = nullptr;
    double ticks_per_length_ = 0;
};

}  // namespace wayfield::detail
