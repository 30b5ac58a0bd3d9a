// Each barrier near a doorway keeps the disc's centre off one stretch of it. The disc fits if they leave a
// point.
#include <wayfield/detail/doorways.hpp>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/shape.hpp>

#include "footprint.hpp"

namespace wayfield::detail {
namespace {

/// Along a doorway, from its start. It does not hold its ends.
struct ShutStretch {
    double first = infinity;
    double last = -infinity;

    void extend(double place) {
        first = std::min(first, place);
        last = std::max(last, place);
    }
};

/// One edge, or a corner as a segment of no length.
class Doorway {
public:
    Doorway(const CompiledGraph& graph, Segment line)
        : graph_(graph),
          radius_(lenient_radius(graph)),
          start_(line.from),
          scale_(graph.map.ground_scale(0.5 * (line.from + line.to))),
          width_(length(from_start(line.to))),
          along_(width_ > 0 ? 1 / width_ * from_start(line.to) : Point{1, 0}) {
        surroundings_.extend(line.from);
        surroundings_.extend(line.to);
        surroundings_ = surroundings_.grown(2 * radius_ / std::min(scale_.x, scale_.y));
    }

    /// The barriers are sought from face to face, so those of other floors do not count.
    [[nodiscard]] bool has_room(FaceId from, FaceId to, std::span<const FaceId> also_blocked) const {
        const Map& map = graph_.map;
        std::vector<ShutStretch> shut;
        std::vector<FaceId> reached{from, to};
        std::unordered_set<FaceId> listed{from, to};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const FaceId face = reached[next];
            const auto bars = [&](FaceId beyond) {
                return is_barrier(graph_, face, beyond) || std::ranges::binary_search(also_blocked, beyond);
            };
            for (const std::uint32_t border : map.shape().borders_near(face.index(), surroundings_)) {
                const EdgeId edge{border};
                const ShutStretch near = stretch_near(map.segment(edge));
                if (near.last <= 0 || near.first >= width_) continue;
                const IdList<FaceId> joined = map.joins(edge);
                // Its own edges may be one-way.
                if (joined.contains(from) && joined.contains(to)) continue;
                if (joined.size() < 2 || std::ranges::any_of(joined, bars)) {
                    shut.push_back(near);
                    continue;
                }
                std::ranges::copy_if(joined, std::back_inserter(reached),
                                     [&](FaceId beyond) { return listed.insert(beyond).second; });
            }
        }
        return leaves_a_point(std::move(shut));
    }

private:
    [[nodiscard]] Point from_start(Point world) const {
        return {(world.x - start_.x) * scale_.x, (world.y - start_.y) * scale_.y};
    }

    /// With the doorway on the x axis.
    [[nodiscard]] Point turned(Point world) const {
        const Point gap = from_start(world);
        return {dot(gap, along_), dot(gap, {-along_.y, along_.x})};
    }

    /// The points within the radius of an edge are bounded by a circle about each end, and by two sides.
    [[nodiscard]] ShutStretch stretch_near(Segment edge) const {
        const Point a = turned(edge.from);
        const Point b = turned(edge.to);
        ShutStretch near;
        for (const Point end : {a, b}) {
            if (std::abs(end.y) >= radius_) continue;
            const double half = square_root((radius_ - end.y) * (radius_ + end.y));
            near.extend(end.x - half);
            near.extend(end.x + half);
        }
        if (a.y == b.y) return near;
        for (const double side : {-radius_, radius_}) {
            const Point start = a + side / length(b - a) * Point{a.y - b.y, b.x - a.x};
            const double share = start.y / (a.y - b.y);
            if (share >= 0 && share <= 1) near.extend(start.x + share * (b.x - a.x));
        }
        return near;
    }

    [[nodiscard]] bool leaves_a_point(std::vector<ShutStretch> shut) const {
        std::ranges::sort(shut, {}, &ShutStretch::first);
        double first_free = 0;
        for (const ShutStretch& stretch : shut) {
            if (stretch.first < first_free) first_free = std::max(first_free, stretch.last);
        }
        return first_free <= width_;
    }

    const CompiledGraph& graph_;
    double radius_;
    Point start_;
    Point scale_;
    double width_;
    Point along_;
    Box surroundings_ = Box::empty();
};

}  // namespace

bool fits_doorway(const CompiledGraph& graph, FaceId from, FaceId to, std::span<const FaceId> also_blocked) {
    const Map& map = graph.map;
    const auto [lesser, greater] = std::ranges::minmax(
        {from, to}, {}, [&](FaceId face) { return map.shape().side_count(face.index()); });
    std::vector<Segment> lines;
    for (const EdgeId edge : map.borders(lesser)) {
        if (map.joins(edge).contains(greater)) lines.push_back(map.segment(edge));
    }
    if (lines.empty()) {
        for (const VertexId corner : map.corners(lesser)) {
            if (map.touches(corner).contains(greater))
                lines.push_back({map.center(corner), map.center(corner)});
        }
    }
    return std::ranges::any_of(lines, [&](Segment line) {
        return Doorway{graph, line}.has_room(from, to, also_blocked);
    });
}

}  // namespace wayfield::detail
