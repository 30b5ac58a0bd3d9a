#include "readers/snapper.hpp"

#include <wayfield/io/read_map.hpp>

#include "readers/world_point.hpp"

namespace wayfield::io {

FacePoint Snapper::counted(const FacePoint& place) {
    if (place.moved > 0) snaps_ = {snaps_.count + 1, std::max(snaps_.farthest, place.moved)};
    return place;
}

FacePoint Snapper::at(FaceId face) {
    const std::optional<FacePoint> snapped = within_ ? snap(graph_, face, *within_) : std::nullopt;
    return snapped ? counted(*snapped) : FacePoint{face, map().center(face)};
}

FacePoint Snapper::at(Point point, std::optional<double> height) {
    if (!within_) return {face_under(map(), {point, height}), point};
    if (const auto snapped = snap(graph_, map().on_own_turn(point), *within_, height))
        return counted(*snapped);
    return {face_under(map(), {point, height}, detail::concat("; no open ground lies within ", *within_)),
            point};
}

FacePoint Snapper::one(std::string_view text) {
    if (const auto point = parse_world_point(map(), text)) return at(point->at, point->height);
    return at(parse_position(map(), text));
}

std::vector<FacePoint> Snapper::goals(std::string_view text) {
    if (within_) return sources(text);
    std::vector<FacePoint> all;
    for (const FaceId face : parse_positions(map(), text)) all.push_back(at(face));
    return all;
}

std::vector<FacePoint> Snapper::sources(std::string_view text) {
    if (const auto point = parse_world_point(map(), text)) return {at(point->at, point->height)};
    std::vector<FacePoint> all;
    for (const FaceId face : parse_sources(graph_, text)) all.push_back(at(face));
    const auto is_blocked = [&](const FacePoint& place) { return !graph_.is_open(place.face); };
    if (within_ && !std::ranges::all_of(all, is_blocked)) std::erase_if(all, is_blocked);
    return all;
}

}  // namespace wayfield::io
