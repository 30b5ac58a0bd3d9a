#include "sides.hpp"

#include <numbers>

#include <wayfield/detail/elementary.hpp>
#include <wayfield/detail/flips.hpp>
#include <wayfield/detail/geometry.hpp>
#include <wayfield/detail/stencil.hpp>
#include <wayfield/layout.hpp>

namespace wayfield::detail {
namespace {

struct Frontage {
    std::optional<FaceId> beyond;  // Nothing on the rim.
    Point outward;                 // Of any length.
};

Point turned_clockwise(Point outlook, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return cosine(angle) * outlook + sine(angle) * Point{-outlook.y, outlook.x};
}

/// Its rows are drawn at a slant to the images of its tiles.
bool has_slanted_rows(const Map& map) {
    if (!map.is_lattice() || is_staggered(map.grid().kind)) return false;
    return map.lattice().tiling() == Tiling::square && map.layout().transform()(0, 1) != 0;
}

/// Those of regular faces, so that a stretched layout changes nothing.
std::vector<Frontage> lattice_sides(const Map& map, FaceId face) {
    const Grid& grid = map.grid();
    const Layout regular{grid.kind};
    const auto center = [&](Position at) {
        return regular.to_world(
            uv_center(tiling_of(grid.kind), PartKind::face, to_coordinate(grid.kind, at)));
    };
    const Position at = map.position(face);
    std::vector<Frontage> sides;
    for_each_neighbor(grid.kind, at, [&](Position next) {
        sides.push_back({map.find_face(grid.wrapped(next)), center(next) - center(at)});
    });
    return sides;
}

/// As long as the edge.
Point outward_normal(Segment edge, const std::vector<Ring>& outline) {
    const Point normal{edge.to.y - edge.from.y, edge.from.x - edge.to.x};
    const Point beside = 0.5 * (edge.from + edge.to) + 1e-4 * normal;
    const auto covers = [&](const Ring& ring) { return ring_covers(ring, beside, false); };
    return std::ranges::count_if(outline, covers) % 2 == 1 ? -1.0 * normal : normal;
}

std::vector<Frontage> polygon_sides(const Map& map, FaceId face) {
    const std::vector<Ring> outline = map.outline(face);
    std::vector<Frontage> sides;
    std::map<FaceId, Point> shared;
    for (const EdgeId edge : map.borders(face)) {
        Point outward = outward_normal(map.segment(edge), outline);
        if (map.shape().is_y_up()) outward.y = -outward.y;
        if (map.joins(edge).size() < 2) sides.push_back({std::nullopt, outward});
        for (const FaceId other : map.joins(edge)) {
            if (other != face) shared[other] = shared[other] + outward;
        }
    }
    for (const auto& [other, outward] : shared) sides.push_back({other, outward});
    return sides;
}

}  // namespace

Point outlook_as_drawn(const Map& map, Facing side, std::span<const std::string> aliases) {
    const auto has = [&](const char* flip) { return std::ranges::count(aliases, flip) != 0; };
    const double slant = has_slanted_rows(map) ? 45 : 0;
    Point outlook = turned_clockwise({1, 0}, 45 * static_cast<int>(side) + slant);
    if (has(flips::diagonal)) std::swap(outlook.x, outlook.y);
    if (has(flips::horizontal)) outlook.x = -outlook.x;
    if (has(flips::vertical)) outlook.y = -outlook.y;
    return turned_clockwise(outlook, (has(flips::by_60) ? 60 : 0) + (has(flips::by_120) ? 120 : 0) - slant);
}

std::vector<FaceId> neighbors_toward(const Map& map, FaceId face, std::span<const Point> outlooks) {
    if (outlooks.empty()) return {};
    constexpr double rounding = 1e-6;
    const std::vector<Frontage> sides =
        map.is_lattice() ? lattice_sides(map, face) : polygon_sides(map, face);
    std::vector<FaceId> found;
    for (const Point outlook : outlooks) {
        // The side toward a neighbour that lies all round, or within, looks no way.
        const auto alignment = [&](const Frontage& side) {
            const double size = length(side.outward);
            return size > 0 ? dot(side.outward, outlook) / size : -1;
        };
        double nearest = 2 * rounding;
        for (const Frontage& side : sides) nearest = std::max(nearest, alignment(side));
        const double least = std::min(nearest - rounding, std::numbers::sqrt2 / 2 + rounding);
        for (const Frontage& side : sides) {
            if (side.beyond && side.beyond != face && alignment(side) > least) found.push_back(*side.beyond);
        }
    }
    return found;
}

}  // namespace wayfield::detail
