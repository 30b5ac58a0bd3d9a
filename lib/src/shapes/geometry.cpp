// Boost.Geometry has all of these, but its rounding changes between releases, and costs depend on it.
#include <wayfield/detail/geometry.hpp>

#include <numbers>
#include <optional>

#include <wayfield/detail/elementary.hpp>

namespace wayfield::detail {
namespace {

/// The mean radius, in metres.
constexpr double earth_radius = 6'371'008.8;

bool is_rounding(double gap, double size) {
    return std::abs(gap) <= std::numeric_limits<double>::epsilon() * std::max(size, 1.0);
}

bool nearly_equal(double a, double b) {
    return is_rounding(a - b, std::max(std::abs(a), std::abs(b)));
}

/// 2 for a side that passes below the point, and 1 for one that ends below it. Nothing if it meets the point.
std::optional<int> halves_below(Point point, Point left, Point right) {
    const bool is_at_left = nearly_equal(left.x, point.x);
    const bool is_at_right = nearly_equal(right.x, point.x);
    if (is_at_left && is_at_right) {
        if (std::min(left.y, right.y) <= point.y && point.y <= std::max(left.y, right.y)) return std::nullopt;
        return 0;
    }
    if (is_at_left || is_at_right) {
        const double end = is_at_left ? left.y : right.y;
        if (nearly_equal(end, point.y)) return std::nullopt;
        return end < point.y ? 1 : 0;
    }
    const bool is_between = left.x < point.x && point.x < right.x;
    if (!is_between) return 0;
    const Point along = right - left;
    const Point arm = point - left;
    const double turn = cross(along, arm);
    if (is_rounding(turn, std::max({along.x, std::abs(along.y), std::abs(arm.y)}))) return std::nullopt;
    return turn > 0 ? 2 : 0;
}

double haversine(double angle) {
    const double half_chord = sine(angle / 2);
    return half_chord * half_chord;
}

}  // namespace

RingMeasure measure_ring(std::span<const Point> corners) {
    const std::size_t count = corners.size();
    // Relative to a corner, so that a small face far from the origin keeps its digits.
    const auto corner = [&](std::size_t i) { return corners[i % count] - corners.front(); };
    double trapezia = 0;
    for (std::size_t i = count; i-- > 0;) {
        const Point from = corner(i);
        const Point to = corner(i + count - 1);
        trapezia += (from.x + to.x) * (from.y - to.y);
    }
    double weight = 0;
    Point moment;
    for (std::size_t i = 0; i < count; ++i) {
        const double own = cross(corner(i), corner(i + 1));
        weight += own;
        moment = moment + own * (corner(i) + corner(i + 1));
    }
    const bool has_middle = !is_rounding(weight, 1) && std::isfinite(3 * weight);
    const Point middle = has_middle ? Point{moment.x / (3 * weight), moment.y / (3 * weight)} : Point{};
    return {trapezia / 2, corners.front() + middle};
}

bool ring_covers(std::span<const Point> corners, Point point, bool with_border) {
    if (corners.size() < 3) return false;
    int winding = 0;
    for (Point from = corners.back(); const Point to : corners) {
        // From left to right, so that both faces at a side round alike.
        const bool is_rightward = from.x < to.x;
        const auto halves = is_rightward ? halves_below(point, from, to) : halves_below(point, to, from);
        if (!halves) return with_border;
        winding += is_rightward ? *halves : -*halves;
        from = to;
    }
    return winding != 0;
}

double distance_to_segment(Point point, Segment segment) {
    const Point along = segment.to - segment.from;
    const double ahead = dot(point - segment.from, along);
    if (ahead <= 0) return length(point - segment.from);
    if (ahead >= dot(along, along)) return length(point - segment.to);
    return length(point - (segment.from + ahead / dot(along, along) * along));
}

double metres_between(Point a, Point b) {
    const Point from = std::numbers::pi / 180 * a;
    const Point to = std::numbers::pi / 180 * b;
    const double whole = haversine(to.y - from.y) + cosine(from.y) * cosine(to.y) * haversine(to.x - from.x);
    return earth_radius * (2 * arc_sine(square_root(std::clamp(whole, 0.0, 1.0))));
}

SpacePoint point_on_globe(Point at) {
    const Point angles = std::numbers::pi / 180 * at;
    const double from_axis = earth_radius * cosine(angles.y);
    return {from_axis * cosine(angles.x), from_axis * sine(angles.x), earth_radius * sine(angles.y)};
}

}  // namespace wayfield::detail
