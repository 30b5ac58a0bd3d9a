#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <wayfield/point.hpp>

namespace wayfield::detail {

/// A k-d tree that finds the points near a segment. It follows the segment itself, because the box around a
/// long, slanted one may hold most of the points.
class PointTree {
public:
    using Entry = std::pair<Point, std::uint32_t>;

    explicit PointTree(std::vector<Entry> entries) : entries_(std::move(entries)) { build(entries_, 0); }

    /// Calls `visit(number)` for each point within the margin, and for a few others.
    template <class Visit>
    void for_each_near(Segment segment, double margin, const Visit& visit) const {
        Box box{segment.from, segment.from};
        box.extend(segment.to);
        const Point way = segment.to - segment.from;
        // The second term allows for rounding.
        const double reach = (margin + 1e-14 * length(way)) * length(way);
        search(entries_, 0, {segment.from, way, reach, box.grown(margin)}, visit);
    }

private:
    static constexpr std::size_t leaf_size = 8;

    struct Strip {
        Point from;
        Point way;
        double reach = 0;  // The largest cross product with `way`.
        Box box;

        [[nodiscard]] bool meets(Box other) const {
            if (other.min.x > box.max.x || other.max.x < box.min.x || other.min.y > box.max.y ||
                other.max.y < box.min.y)
                return false;
            const auto [least_y, most_y] =
                std::minmax({way.x * (other.min.y - from.y), way.x * (other.max.y - from.y)});
            const auto [least_x, most_x] =
                std::minmax({way.y * (other.min.x - from.x), way.y * (other.max.x - from.x)});
            return least_y - most_x <= reach && most_y - least_x >= -reach;
        }
    };

    void build(std::span<Entry> entries, std::size_t node) {
        Box box = Box::empty();
        for (const Entry& entry : entries) box.extend(entry.first);
        boxes_.resize(std::max(boxes_.size(), node + 1));
        boxes_[node] = box;
        if (entries.size() <= leaf_size) return;
        const auto axis = box.max.x - box.min.x > box.max.y - box.min.y ? &Point::x : &Point::y;
        const std::size_t half = entries.size() / 2;
        std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](const Entry& entry) { return entry.first.*axis; });
        build(entries.first(half), 2 * node + 1);
        build(entries.subspan(half), 2 * node + 2);
    }

    template <class Visit>
    void search(std::span<const Entry> entries, std::size_t node, const Strip& strip,
                const Visit& visit) const {
        if (!strip.meets(boxes_[node])) return;
        if (entries.size() > leaf_size) {
            search(entries.first(entries.size() / 2), 2 * node + 1, strip, visit);
            return search(entries.subspan(entries.size() / 2), 2 * node + 2, strip, visit);
        }
        for (const auto& [at, number] : entries) {
            if (std::abs(cross(strip.way, at - strip.from)) <= strip.reach) visit(number);
        }
    }

    std::vector<Entry> entries_;
    std::vector<Box> boxes_;  // Node i has the children 2i + 1 and 2i + 2.
};

}  // namespace wayfield::detail
