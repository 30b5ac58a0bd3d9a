// A line that runs along an edge or through a vertex can be walked in several ways, on either side. A small
// Dijkstra search over (cell, share of the line) finds the cheapest, and so pays each toll that it must.

#include "movement/walk_meter.hpp"

#include <queue>

namespace wayfield::detail {
namespace {

/// By cell: the cheapest way to stand in it, at one of the walk's points.
using Footholds = std::map<std::uint32_t, WalkMeasure>;

class LineMeter {
public:
    LineMeter(const PricedMesh& ground, Point from, Point to)
        : ground_(ground), mesh_(ground.mesh), from_(from), way_(to - from), span_(ground.span(from, to)) {}

    Footholds follow(const Footholds& starts) {
        for (const auto& [cell, paid] : starts) waiting_.emplace(paid.cost, paid.length, cell, 0);
        Footholds ends;
        std::set<std::pair<std::uint32_t, double>> done;
        while (!waiting_.empty()) {
            const auto [cost, walked, cell, share] = waiting_.top();
            waiting_.pop();
            if (!done.emplace(cell, share).second) continue;
            if (share == 1) ends[cell] = {cost, walked};
            cross_cell(cell, share, {cost, walked});
        }
        return ends;
    }

private:
    /// The first and the last share of the line that lie on a side.
    [[nodiscard]] std::optional<std::pair<double, double>> contact(const ConvexMesh::Side& side) const {
        // In one order for both twins, so that they give the same shares.
        const bool is_reversed = std::pair{side.to.x, side.to.y} < std::pair{side.from.x, side.from.y};
        const Point a = (is_reversed ? side.to : side.from) - from_;
        const Point b = (is_reversed ? side.from : side.to) - from_;
        const auto share_at = [&](Point arm) { return dot(arm, way_) / dot(way_, way_); };
        const double off_a = cross(way_, a) / reach_;
        const double off_b = cross(way_, b) / reach_;
        const bool has_a = std::abs(off_a) <= margin_;
        const bool has_b = std::abs(off_b) <= margin_;
        if (has_a || has_b) return std::minmax({share_at(has_a ? a : b), share_at(has_b ? b : a)});
        // At a shallow angle, a crossing is too uncertain to tell whether an end of the line is on the side.
        const bool has_start = lies_on(side, from_);
        const bool has_end = lies_on(side, from_ + way_);
        if (has_start || has_end) return std::pair{has_start ? 0.0 : 1.0, has_end ? 1.0 : 0.0};
        if ((off_a > 0) == (off_b > 0)) return std::nullopt;
        const double share = share_at(a + (off_a / (off_a - off_b)) * (b - a));
        return std::pair{share, share};
    }

    [[nodiscard]] bool lies_on(const ConvexMesh::Side& side, Point at) const {
        const Point along = side.to - side.from;
        const double share = std::clamp(dot(at - side.from, along) / dot(along, along), 0.0, 1.0);
        return length(at - side.from - share * along) <= margin_;
    }

    [[nodiscard]] bool holds_end(std::uint32_t cell) const {
        return mesh_.covers(cell, from_ + way_) ||
               std::ranges::any_of(mesh_.sides_of(cell), [&](std::uint32_t side) {
                   return lies_on(mesh_.sides[side], from_ + way_);
               });
    }

    void cross_cell(std::uint32_t cell, double share, WalkMeasure paid) {
        const double rise = dot(mesh_.slope(cell), way_);
        const double whole = square_root(span_ * span_ + rise * rise);
        const auto offer = [&](std::uint32_t next, double until, double extra) {
            until = until > 1 - slack_ ? 1 : std::max(until, share);
            const double stretch = (until - share) * whole;
            waiting_.emplace(paid.cost + stretch * ground_.price(cell) + extra, paid.length + stretch, next,
                             until);
        };
        if (share < 1 && holds_end(cell)) offer(cell, 1, 0);
        for (const std::uint32_t side : mesh_.sides_of(cell)) {
            const auto touch = contact(mesh_.sides[side]);
            if (!touch || touch->second < share - slack_ || touch->first > 1 + slack_) continue;
            mesh_.for_each_way_over(side, [&](std::uint32_t other) {
                const double extra = ground_.extra(side, other);
                offer(mesh_.sides[other].cell, touch->first, extra);
                if (touch->second != touch->first) offer(mesh_.sides[other].cell, touch->second, extra);
            });
        }
    }

    using Entry = std::tuple<double, double, std::uint32_t, double>;  // Cost, length, cell and share.

    const PricedMesh& ground_;
    const ConvexMesh& mesh_;
    Point from_;
    Point way_;
    double span_;
    double reach_ = length(way_);
    double margin_ = 16 * mesh_.tolerance;  // More than the search allowed itself.
    double slack_ = margin_ / reach_;       // The same, as a share.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> waiting_;
};

}  // namespace

WalkMeasure measure_walk(const PricedMesh& ground, std::span<const Point> points, const Spot& start,
                         const Spot& goal) {
    Footholds footholds;
    for (const std::uint32_t cell : start.cells) footholds[cell] = {0, 0};
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i - 1] != points[i])
            footholds = LineMeter{ground, points[i - 1], points[i]}.follow(footholds);
    }
    WalkMeasure least;
    for (const std::uint32_t cell : goal.cells) {
        if (const auto found = footholds.find(cell);
            found != footholds.end() && found->second.cost < least.cost)
            least = found->second;
    }
    return least;
}

}  // namespace wayfield::detail
