// A disc spreads from its own face over each edge that it crosses. So it stays on its floor of a mesh.

#include <wayfield/detail/doorways.hpp>

#include "footprint.hpp"
#include "ground_plane.hpp"

namespace wayfield::detail {
namespace {

class PolygonDisc final : public Footprint {
public:
    PolygonDisc(const CompiledGraph& graph, double radius)
        : graph_(graph), map_(graph.map), radius_(radius) {}

    void mark_tight(std::vector<bool>& is_tight) const override {
        for (const FaceId face : map_.faces()) {
            if (!fits(face)) is_tight[face.index()] = true;
        }
    }

    void add_tight(std::span<const FaceId> positions, std::unordered_set<FaceId>& tight) const override {
        for (const FaceId position : positions) {
            if (!fits(position)) tight.insert(position);
        }
    }

    void add_covering(std::span<const FaceId> faces, std::unordered_set<FaceId>& positions) const override {
        for (const FaceId face : faces) {
            for_each_near(face, [&](FaceId position) {
                if (!positions.contains(position) && covers(position, face)) positions.insert(position);
            });
        }
    }

    /// Visits each face that a disc over this one may lie on, and some others, with repeats.
    template <class Visit>
    void for_each_near(FaceId face, const Visit& visit) const {
        const GroundPlane plane{map_, map_.center(face)};
        double extent = 0;
        for (const EdgeId edge : map_.borders(face)) {
            const auto [from, to] = map_.segment(edge);
            extent = std::max({extent, plane.distance(from), plane.distance(to)});
        }
        // A disc that covers the face lies within this. The margin is for the curve of the globe.
        const double reach = (extent + 2 * radius_) * (map_.is_geographic() ? 1.5 : 1);
        spread(face, reach, [&](FaceId /*near*/, const IdList<FaceId>& joined) {
            std::ranges::for_each(joined, visit);
            return true;
        });
    }

private:
    /// Calls `goes_on(face, joined)` for each edge of a face that is reached over edges this near the
    /// origin's centre, with the faces at that edge. Returns false as soon as a call does.
    template <class GoesOn>
    // NOLINTNEXTLINE(modernize-use-nodiscard): also called only to visit
    bool spread(FaceId origin, double reach, const GoesOn& goes_on) const {
        const GroundPlane plane{map_, map_.center(origin)};
        std::vector<FaceId> reached{origin};
        std::unordered_set<EdgeId> crossed;
        std::unordered_set<FaceId> listed{origin};
        for (std::size_t next = 0; next < reached.size(); ++next) {
            const FaceId face = reached[next];
            for (const EdgeId edge : map_.borders(face)) {
                if (plane.distance(map_.segment(edge)) >= reach || !crossed.insert(edge).second) continue;
                const IdList<FaceId> joined = map_.joins(edge);
                if (!goes_on(face, joined)) return false;
                for (const FaceId beyond : joined) {
                    if (listed.insert(beyond).second) reached.push_back(beyond);
                }
            }
        }
        return true;
    }

    /// This spares a disc that is far too large from spreading. A dual has no rim.
    [[nodiscard]] bool overhangs_the_map(FaceId position) const {
        return !map_.is_dual() && !encloses(bounds_, GroundPlane{map_, map_.center(position)}.box(radius_));
    }

    [[nodiscard]] bool fits(FaceId position) const {
        const auto is_clear = [&](FaceId face, const IdList<FaceId>& joined) {
            return joined.size() > 1 && std::ranges::none_of(joined, [&](FaceId beyond) {
                       return is_barrier(graph_, face, beyond);
                   });
        };
        return !overhangs_the_map(position) && spread(position, radius_, is_clear);
    }

    [[nodiscard]] bool covers(FaceId position, FaceId face) const {
        const auto misses = [&](FaceId /*near*/, const IdList<FaceId>& joined) {
            return !joined.contains(face);
        };
        return overhangs_the_map(position) || !spread(position, radius_, misses);
    }

    const CompiledGraph& graph_;
    const Map& map_;
    double radius_;
    Box bounds_ = map_.is_dual() ? Box{} : map_.bounds();
};

}  // namespace

std::unique_ptr<Footprint> make_polygon_disc(const CompiledGraph& graph, double radius) {
    return std::make_unique<PolygonDisc>(graph, radius);
}

std::vector<FaceId> faces_with_doorways_near(const CompiledGraph& graph, std::span<const FaceId> faces) {
    const PolygonDisc disc{graph, lenient_radius(graph)};
    std::vector<FaceId> found;
    for (const FaceId face : faces) disc.for_each_near(face, [&](FaceId near) { found.push_back(near); });
    return found;
}

}  // namespace wayfield::detail
