#include "search/nearest_target.hpp"

#include <wayfield/detail/diagonal_moves.hpp>

namespace wayfield::detail {
namespace {

constexpr std::size_t targets_a_leaf = 8;

/// What a diagonal adds to a straight step, to 1e-8. It has so few bits that equal distances come out equal.
constexpr double diagonal_excess = static_cast<int>((std::numbers::sqrt2 - 1) * 0x1p26) / 0x1p26;

}  // namespace

NearestTarget::Place NearestTarget::place_at(Position at) const {
    const Grid& grid = graph_.map.floor_grid();
    const auto [col, row, floor] = graph_.map.floors().location(at);
    const double level = 4.0 * (grid.columns + grid.rows) * floor;
    const Coordinate face = to_coordinate(grid.kind, {col, row});
    const Coordinate corner = to_coordinate(grid.kind, grid.origin);
    const double u = face.u - corner.u;
    const double v = face.v - corner.v;
    if (may_have_diagonals(graph_)) {
        return {u + diagonal_excess * v, u - diagonal_excess * v, v + diagonal_excess * u,
                v - diagonal_excess * u, level};
    }
    if (tiling_of(grid.kind) == Tiling::square) return {u + v, u - v, 0, 0, level};
    const double w = u + v + (face.letter == Letter::R ? 1 : 0);
    if (tiling_of(grid.kind) == Tiling::hex) return {u, v, w, 0, level};
    return {u + v + w, u + v - w, u - v + w, u - v - w, level};
}

NearestTarget::Place NearestTarget::place_of(Node node) const {
    if (graph_.is_lattice()) return place_at(graph_.nodes.position(node));
    const auto [x, y, z] = graph_.metric.points[node.index()];
    return {x, y, z, 0, 0};
}

void NearestTarget::assign(std::span<const FaceId> targets) {
    targets_.clear();
    for (const FaceId face : targets) targets_.push_back(place_of(graph_.node(face)));
    branches_.resize(2 * std::bit_ceil(targets_.size() / targets_a_leaf + 1));
    arrange(1, targets_);
}

void NearestTarget::arrange(std::size_t branch, std::span<Place> range) {
    auto& [low, high] = branches_[branch];
    low = high = range.front();
    std::size_t longest = 0;
    for (std::size_t axis = 0; axis < low.size(); ++axis) {
        for (const Place& target : range) {
            low[axis] = std::min(low[axis], target[axis]);
            high[axis] = std::max(high[axis], target[axis]);
        }
        if (high[axis] - low[axis] > high[longest] - low[longest]) longest = axis;
    }
    if (range.size() <= targets_a_leaf) return;
    std::ranges::nth_element(range, range.begin() + std::ssize(range) / 2, {},
                             [&](const Place& target) { return target[longest]; });
    arrange(2 * branch, range.first(range.size() / 2));
    arrange(2 * branch + 1, range.subspan(range.size() / 2));
}

double NearestTarget::gap_to_box(const Place& from, const Place& low, const Place& high) const {
    Place gaps{};
    for (std::size_t axis = 0; axis < gaps.size(); ++axis)
        gaps[axis] = std::max({0.0, low[axis] - from[axis], from[axis] - high[axis]});
    return graph_.is_lattice() ? std::max({gaps[0], gaps[1], gaps[2], gaps[3]}) + gaps[4]
                               : distance(SpacePoint{gaps[0], gaps[1], gaps[2]}, SpacePoint{});
}

double NearestTarget::gap_within(std::size_t branch, std::span<const Place> range, const Place& from,
                                 double most) const {
    if (range.size() <= targets_a_leaf) {
        for (const Place& target : range) most = std::min(most, gap_to_box(from, target, target));
        return most;
    }
    const std::array halves{range.first(range.size() / 2), range.subspan(range.size() / 2)};
    const auto bound = [&](const Bounds& box) { return gap_to_box(from, box.low, box.high); };
    const std::array bounds{bound(branches_[2 * branch]), bound(branches_[2 * branch + 1])};
    const std::size_t nearer = bounds[1] < bounds[0] ? 1 : 0;
    for (const std::size_t half : {nearer, 1 - nearer}) {
        if (bounds[half] < most) most = gap_within(2 * branch + half, halves[half], from, most);
    }
    return most;
}

double NearestTarget::gap(Node node, double most) const {
    if (!graph_.is_lattice()) return gap_within(1, targets_, place_of(node), most);
    const Grid& grid = graph_.map.grid();
    const Position at = graph_.nodes.position(node);
    const Position reach{grid.wraps_x() ? grid.columns : 0, grid.wraps_y() ? grid.rows : 0};
    for (int dy = -reach.row; dy <= reach.row; dy += grid.rows) {
        for (int dx = -reach.col; dx <= reach.col; dx += grid.columns)
            most = gap_within(1, targets_, place_at(at + Position{dx, dy}), most);
    }
    return most;
}

}  // namespace wayfield::detail
