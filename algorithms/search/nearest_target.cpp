#include "search/nearest_target.hpp"

namespace wayfield::detail {

void NearestTarget::assign(std::span<const FaceId> targets) {
    targets_.clear();
    for (const FaceId face : targets) {
        const Node node = graph_.node(face);
        targets_.push_back(
            {graph_.is_lattice() ? point_at(graph_.position(node)) : graph_.points[node.index()]});
    }
    arrange(targets_);
}

void NearestTarget::arrange(std::span<Target> range) {
    if (range.empty()) return;
    SpacePoint low = range.front().at;
    SpacePoint high = low;
    std::size_t longest = 0;
    for (std::size_t axis = 0; axis < low.size(); ++axis) {
        for (const Target& target : range) {
            low[axis] = std::min(low[axis], target.at[axis]);
            high[axis] = std::max(high[axis], target.at[axis]);
        }
        if (high[axis] - low[axis] > high[longest] - low[longest]) longest = axis;
    }
    const std::size_t middle = range.size() / 2;
    std::ranges::nth_element(range, range.begin() + std::ssize(range) / 2, {},
                             [&](const Target& target) { return target.at[longest]; });
    range[middle] = {range[middle].at, low, high};
    arrange(range.first(middle));
    arrange(range.subspan(middle + 1));
}

/// Steps on hexes and triangles are counted along three axes. Squares need none but u and v.
SpacePoint NearestTarget::point_at(Position at) const {
    const GridKind kind = graph_.map.grid().kind;
    const auto [u, v, letter] = to_coordinate(kind, at);
    const int third = tiling_of(kind) == Tiling::square ? 0 : u + v + (letter == Letter::R ? 1 : 0);
    return {static_cast<double>(u), static_cast<double>(v), static_cast<double>(third)};
}

double NearestTarget::gap_to_box(const SpacePoint& from, const SpacePoint& low,
                                 const SpacePoint& high) const {
    SpacePoint gaps{};
    for (std::size_t axis = 0; axis < gaps.size(); ++axis)
        gaps[axis] = std::max({0.0, low[axis] - from[axis], from[axis] - high[axis]});
    if (!graph_.is_lattice()) return distance(gaps, SpacePoint{});
    const GridKind kind = graph_.map.grid().kind;
    if (kind == GridKind::square8)
        return octile_distance({}, {static_cast<int>(gaps[0]), static_cast<int>(gaps[1])});
    return tiling_of(kind) == Tiling::hex ? std::ranges::max(gaps) : gaps[0] + gaps[1] + gaps[2];
}

double NearestTarget::gap_within(std::span<const Target> range, const SpacePoint& from, double most) const {
    const auto bound = [&](std::span<const Target> half) {
        if (half.empty()) return infinity;
        return gap_to_box(from, half[half.size() / 2].low, half[half.size() / 2].high);
    };
    const std::size_t middle = range.size() / 2;
    most = std::min(most, gap_to_box(from, range[middle].at, range[middle].at));
    std::pair nearer{bound(range.first(middle)), range.first(middle)};
    std::pair farther{bound(range.subspan(middle + 1)), range.subspan(middle + 1)};
    if (farther.first < nearer.first) std::swap(nearer, farther);
    if (nearer.first < most) most = gap_within(nearer.second, from, most);
    return farther.first < most ? gap_within(farther.second, from, most) : most;
}

double NearestTarget::gap(Node node, double most) const {
    if (!graph_.is_lattice()) return gap_within(targets_, graph_.points[node.index()], most);
    const Grid& grid = graph_.map.grid();
    const Position at = graph_.position(node);
    const Position reach{grid.wraps_x() ? grid.columns : 0, grid.wraps_y() ? grid.rows : 0};
    for (int dy = -reach.row; dy <= reach.row; dy += grid.rows) {
        for (int dx = -reach.col; dx <= reach.col; dx += grid.columns)
            most = gap_within(targets_, point_at(at + Position{dx, dy}), most);
    }
    return most;
}

}  // namespace wayfield::detail
