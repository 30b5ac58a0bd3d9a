// Turns the edge between two triangles wherever one's circle holds the other's tip (Lawson, 1977). Some
// outlines would need a quadratic number of flips, and any triangulation is right, so the work is limited.

#include <queue>

#include "movement/triangulation.hpp"

namespace wayfield::detail {
namespace {

/// Side 3t + i runs from corner i of triangle t to its next.
class Flipper {
public:
    Flipper(const ConvexMesh& mesh, Triangulation& triangulation)
        : mesh_(mesh), result_(triangulation), twins_(3 * triangulation.triangles.size(), no_side) {
        std::vector<std::array<std::uint32_t, 3>> by_ends;
        for (std::uint32_t side = 0; side < twins_.size(); ++side) {
            const auto [low, high] = std::minmax(start(side), start(after(side)));
            by_ends.push_back({low, high, side});
        }
        std::ranges::sort(by_ends);
        for (std::size_t i = 1; i < by_ends.size(); ++i) {
            if (by_ends[i - 1][0] == by_ends[i][0] && by_ends[i - 1][1] == by_ends[i][1])
                join(by_ends[i - 1][2], by_ends[i][2]);
        }
    }

    void run() {
        for (std::size_t flips_left = 4 * twins_.size(); flips_left > 0 && !waiting_.empty();
             waiting_.pop()) {
            if (!should_flip(waiting_.front())) continue;
            flip(waiting_.front());
            --flips_left;
        }
    }

private:
    static std::uint32_t after(std::uint32_t side) { return side % 3 == 2 ? side - 2 : side + 1; }
    static std::uint32_t before(std::uint32_t side) { return after(after(side)); }
    std::uint32_t& start(std::uint32_t side) { return result_.triangles[side / 3][side % 3]; }

    void join(std::uint32_t side, std::uint32_t twin) {
        twins_[side] = twin;
        if (twin == no_side) return;
        twins_[twin] = side;
        waiting_.push(side);
    }

    bool should_flip(std::uint32_t side) {
        if (twins_[side] == no_side) return false;
        const Point tip = result_.corners[start(before(twins_[side]))].at;
        const Point a = result_.corners[start(side)].at - tip;
        const Point b = result_.corners[start(after(side))].at - tip;
        const Point c = result_.corners[start(before(side))].at - tip;
        const double inside = dot(a, a) * cross(b, c) + dot(b, b) * cross(c, a);
        // The margin leaves four corners on one circle alone.
        return mesh_.turn(b, c) > 0 && mesh_.turn(c, a) > 0 && inside > (1 + 1e-6) * dot(c, c) * cross(b, a);
    }

    void flip(std::uint32_t side) {
        const std::uint32_t twin = twins_[side];
        start(side) = start(before(twin));
        start(twin) = start(before(side));
        const std::uint32_t beyond_side = twins_[before(side)];
        join(side, twins_[before(twin)]);
        join(twin, beyond_side);
        twins_[before(side)] = before(twin);
        twins_[before(twin)] = before(side);
        waiting_.push(after(side));
        waiting_.push(after(twin));
    }

    const ConvexMesh& mesh_;
    Triangulation& result_;
    std::vector<std::uint32_t> twins_;
    std::queue<std::uint32_t> waiting_;
};

}  // namespace

void flip_toward_delaunay(const ConvexMesh& mesh, Triangulation& triangulation) {
    Flipper{mesh, triangulation}.run();
}

}  // namespace wayfield::detail
