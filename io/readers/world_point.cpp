#include "readers/world_point.hpp"

#include <wayfield/face_point.hpp>

#include "files/strings.hpp"
#include "geo/georeference.hpp"
#include "readers/floors.hpp"

namespace wayfield::io {
namespace {

/// Seen from above, a ground of X and Z has its second axis running down the page.
bool has_height_second(const Map& map) {
    return !map.is_lattice() && !map.shape().is_y_up();
}

std::string spelling_of(const Map& map, const WorldPoint& point) {
    const auto [x, y] = point.at;
    if (!point.height) return detail::concat('@', x, ',', y);
    return has_height_second(map) ? detail::concat('@', x, ',', *point.height, ',', y)
                                  : detail::concat('@', x, ',', y, ',', *point.height);
}

std::optional<FaceId> face_on_floor(const Map& map, Point point, double height) {
    const Map mesh = map.original();
    const std::optional<FacePoint> found = locate(mesh, point, height);
    if (!found) return std::nullopt;
    if (!map.is_dual()) return found->face;
    return dual(std::ranges::min(mesh.corners(found->face), {}, [&](VertexId corner) {
        return detail::length(mesh.center(corner) - point);
    }));
}

std::optional<FaceId> face_from_above(const Map& map, Point point) {
    detail::require_one_floor(map.original(), point);
    // Under a stretched layout or over a seam, a dual's enclosing face is not the nearest vertex.
    if (const auto vertex = map.is_dual() ? map.dual().pick<VertexId>(point) : std::nullopt)
        return dual(*vertex);
    return map.pick<FaceId>(point);
}

}  // namespace

std::optional<WorldPoint> parse_world_point(const Map& map, std::string_view text) {
    text = trim(text);
    if (!text.starts_with('@')) return std::nullopt;
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        const auto given = parse_pair<double>(text.substr(1, slash - 1));
        if (!given) return std::nullopt;
        Point at{given->first, given->second};
        transform_onto(map, parse_system(text.substr(slash + 1)), {&at, 1});
        return WorldPoint{at};
    }
    std::vector<double> numbers;
    for (const std::string_view piece : split(text.substr(1), ',')) {
        const auto number = detail::parse_number<double>(trim(piece));
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() == 2) return WorldPoint{{numbers[0], numbers[1]}};
    if (numbers.size() != 3) return std::nullopt;
    if (has_height_second(map)) std::swap(numbers[1], numbers[2]);
    return WorldPoint{{numbers[0], numbers[1]}, numbers[2]};
}

FaceId face_under(const Map& map, const WorldPoint& point, std::string_view remark) {
    if (map.floor_count() > 1) {
        if (const auto face = parse_on_floor(map, spelling_of(map, point))) return *face;
        detail::fail("the floor of the point ", spelling_of(map, point), " must be a whole number");
    }
    const auto face =
        point.height ? face_on_floor(map, point.at, *point.height) : face_from_above(map, point.at);
    if (face) return *face;
    const Box box = map.original().bounds();
    detail::fail("the point ", spelling_of(map, point), " is off the map, whose faces lie within x ",
                 box.min.x, " to ", box.max.x, point.height && has_height_second(map) ? " and z " : " and y ",
                 box.min.y, " to ", box.max.y, remark);
}

}  // namespace wayfield::io
