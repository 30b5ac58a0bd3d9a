#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <wayfield/point.hpp>

namespace wayfield::detail {

/// A k-d tree that finds the points near a segment in space. It follows the segment itself, because the box
/// around a long, slanted one may hold most of the points.
class PointTree {
public:
    /// x, y and the height.
    using Place = std::array<double, 3>;
    using Entry = std::pair<Place, std::uint32_t>;

    explicit PointTree(std::vector<Entry> entries) : entries_(std::move(entries)) {
        if (!entries_.empty()) build(entries_, 0);
    }

    /// Calls `visit(number)` for each point within the margin, and for a few others.
    template <class Visit>
    void for_each_near(const Place& from, const Place& to, double margin, const Visit& visit) const {
        if (!entries_.empty()) search(entries_, 0, Probe{from, to, margin}, visit);
    }

private:
    static constexpr std::size_t leaf_size = 8;
    static constexpr std::array<std::size_t, 3> axes{0, 1, 2};

    struct Cuboid {
        Place min;
        Place max;
    };

    class Probe {
    public:
        Probe(const Place& from, const Place& to, double margin) : from_(from), margin_(margin) {
            for (const std::size_t axis : axes) {
                way_[axis] = to[axis] - from[axis];
                margin_ += 1e-14 * std::abs(way_[axis]);  // This allows for rounding.
            }
        }

        /// Whether the stretches of the segment that lie within the cuboid on each axis have a common part.
        [[nodiscard]] bool meets(const Cuboid& cuboid) const {
            double first = 0;
            double last = 1;
            for (const std::size_t axis : axes) {
                const double low = cuboid.min[axis] - from_[axis] - margin_;
                const double high = cuboid.max[axis] - from_[axis] + margin_;
                const double way = way_[axis];
                if (low > std::max(way, 0.0) || high < std::min(way, 0.0)) return false;
                if (way == 0) continue;
                first = std::max(first, (way > 0 ? low : high) / way);
                last = std::min(last, (way > 0 ? high : low) / way);
            }
            return first <= last;
        }

    private:
        Place from_;
        Place way_{};
        double margin_;
    };

    void build(std::span<Entry> entries, std::size_t node) {
        Cuboid around{entries.front().first, entries.front().first};
        for (const auto& [at, number] : entries) {
            for (const std::size_t axis : axes) {
                around.min[axis] = std::min(around.min[axis], at[axis]);
                around.max[axis] = std::max(around.max[axis], at[axis]);
            }
        }
        cuboids_.resize(std::max(cuboids_.size(), node + 1));
        cuboids_[node] = around;
        if (entries.size() <= leaf_size) return;
        const std::size_t longest =
            std::ranges::max(axes, {}, [&](std::size_t axis) { return around.max[axis] - around.min[axis]; });
        const std::size_t half = entries.size() / 2;
        std::ranges::nth_element(entries, entries.begin() + static_cast<std::ptrdiff_t>(half), {},
                                 [&](const Entry& entry) { return entry.first[longest]; });
        build(entries.first(half), 2 * node + 1);
        build(entries.subspan(half), 2 * node + 2);
    }

    template <class Visit>
    void search(std::span<const Entry> entries, std::size_t node, const Probe& probe,
                const Visit& visit) const {
        if (!probe.meets(cuboids_[node])) return;
        if (entries.size() > leaf_size) {
            search(entries.first(entries.size() / 2), 2 * node + 1, probe, visit);
            return search(entries.subspan(entries.size() / 2), 2 * node + 2, probe, visit);
        }
        for (const auto& [at, number] : entries) {
            if (probe.meets({at, at})) visit(number);
        }
    }

    std::vector<Entry> entries_;
    std::vector<Cuboid> cuboids_;  // Node i has the children 2i + 1 and 2i + 2.
};

}  // namespace wayfield::detail
