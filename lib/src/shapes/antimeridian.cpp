#include <wayfield/detail/antimeridian.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>

namespace wayfield::detail {
namespace {

/// A face's vertices, which follow each other, and their longitudes.
struct LongitudeSpan {
    std::span<Point> vertices;
    double west = 0;
    double east = 0;

    void measure() {
        const auto [least, most] = std::ranges::minmax(vertices, {}, &Point::x);
        std::tie(west, east) = std::pair{least.x, most.x};
    }
    void turn() {
        for (Point& vertex : vertices) vertex.x += 360;
        measure();
    }
};

void unwrap(std::span<Point> ring) {
    const auto leaps = [](Point a, Point b) { return leaps_antimeridian(a.x, b.x); };
    if (std::ranges::adjacent_find(ring, leaps) == ring.end()) return;
    for (Point& vertex : ring) vertex.x += vertex.x < 0 ? 360 : 0;
}

bool is_at_antimeridian(double longitude) {
    return std::abs(longitude) > 180 - 1e-6;
}

/// Turns the spans west of the widest free stretch of longitude, if both sides meet the antimeridian or are
/// nearer across it. False if they meet it, and no stretch is free.
bool close_up(std::vector<LongitudeSpan> spans) {
    std::erase_if(spans, [](const LongitudeSpan& span) { return span.east - span.west > 359; });
    if (spans.size() < 2) return true;
    std::ranges::sort(spans, {}, &LongitudeSpan::west);
    double east = spans.front().east;
    double widest = 0;
    std::size_t first_kept = 0;
    for (std::size_t i = 1; i < spans.size(); east = std::max(east, spans[i++].east)) {
        // Coordinates go up to 360.
        if (spans[i].west - east > widest && east <= 0)
            std::tie(widest, first_kept) = std::pair{spans[i].west - east, i};
    }
    const double across = spans.front().west + 360 - east;
    if (widest <= std::max(across, 0.0)) return across > 1e-6 || !is_at_antimeridian(east);
    for (LongitudeSpan& span : std::span{spans}.first(first_kept)) span.turn();
    return true;
}

}  // namespace

bool join_across_antimeridian(Polygons& polygons) {
    std::vector<LongitudeSpan> faces;
    for (std::size_t ring = 0; ring < polygons.ring_count();) {
        std::vector<LongitudeSpan> rings;
        do {
            const std::span<const std::uint32_t> corners = polygons.corners(ring);
            if (corners.empty()) continue;
            rings.push_back({std::span{polygons.vertices}.subspan(corners.front(), corners.size())});
            unwrap(rings.back().vertices);
            rings.back().measure();
        } while (++ring < polygons.ring_count() && polygons.role(ring) != Polygons::Role::face);
        if (rings.empty()) continue;
        close_up(rings);
        faces.push_back({{rings.front().vertices.begin(), rings.back().vertices.end()}});
        faces.back().measure();
    }
    return close_up(std::move(faces));
}

Polygons joined_across_antimeridian(const Polygons& polygons) {
    Polygons apart;
    std::vector<std::uint32_t> corners;
    for (std::size_t ring = 0; ring < polygons.ring_count(); ++ring) {
        corners.clear();
        for (const std::uint32_t vertex : polygons.corners(ring)) {
            corners.push_back(static_cast<std::uint32_t>(apart.vertices.size()));
            apart.vertices.push_back(polygons.vertices[vertex]);
        }
        apart.add_ring(corners, polygons.role(ring));
    }
    join_across_antimeridian(apart);

    Polygons joined{polygons.vertices, {}};
    joined.heights = polygons.heights;
    std::vector<bool> is_placed(polygons.vertices.size());
    for (std::size_t ring = 0, next = 0; ring < polygons.ring_count(); ++ring) {
        corners.clear();
        for (const std::uint32_t vertex : polygons.corners(ring)) {
            const Point turned = apart.vertices[next++];
            if (!is_placed[vertex]) joined.vertices[vertex] = turned;
            is_placed[vertex] = true;
            corners.push_back(vertex);
            if (joined.vertices[vertex] == turned) continue;
            corners.back() = static_cast<std::uint32_t>(joined.vertices.size());
            joined.vertices.push_back(turned);
            if (!polygons.heights.empty()) joined.heights.push_back(polygons.heights[vertex]);
        }
        joined.add_ring(corners, polygons.role(ring));
    }
    return joined;
}

}  // namespace wayfield::detail
