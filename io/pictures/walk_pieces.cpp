// A walk's points have no heights. So where storeys lie over one another, it is followed in short pieces,
// and each lies on that face under it which is the fewest steps from the last one.
#include "pictures/walk_pieces.hpp"

#include <map>
#include <set>

namespace wayfield::io {
namespace {

/// From the lowest storey up.
std::vector<FaceId> faces_under(const Stage& stage, Point pixel) {
    std::map<int, FaceId> by_storey;
    // A walk grazes the rim.
    for (const Point nudge : {Point{}, Point{1, 1}, Point{-1, 1}, Point{1, -1}, Point{-1, -1}}) {
        for (const FaceId face : stage.stacked_faces_at(pixel + nudge))
            by_storey.try_emplace(stage.ground_storey(face), face);
    }
    std::vector<FaceId> faces;
    faces.reserve(by_storey.size());
    for (const auto& [storey, face] : by_storey) faces.push_back(face);
    return faces;
}

/// `from` itself if none is near.
FaceId nearest_of(const Map& map, const std::vector<FaceId>& wanted, FaceId from) {
    constexpr std::size_t most_tried = 1000;
    std::set seen{from};
    std::vector queue{from};
    for (std::size_t i = 0; i < std::min(queue.size(), most_tried); ++i) {
        if (std::ranges::find(wanted, queue[i]) != wanted.end()) return queue[i];
        for (const FaceId next : map.neighbors(queue[i])) {
            if (seen.insert(next).second) queue.push_back(next);
        }
    }
    return from;
}

}  // namespace

std::vector<WalkPiece> pieces_of_walk(const Stage& stage) {
    constexpr double piece_length = 4;
    const Picture& picture = stage.picture();
    if (picture.walk.empty()) return {};
    const bool is_stacked = stage.storey_count() > 1;
    std::optional<FaceId> on;
    if (picture.starts.size() == 1) on = picture.starts.front();
    const auto storey_at = [&](Point pixel) {
        if (!is_stacked) return 0;
        const std::vector<FaceId> faces = faces_under(stage, pixel);
        if (!faces.empty()) on = nearest_of(stage.map(), faces, on.value_or(faces.front()));
        return on ? stage.storey(*on) : 0;
    };

    std::vector<WalkPiece> pieces;
    for (std::size_t i = picture.walk.size() == 1 ? 0 : 1; i < picture.walk.size(); ++i) {
        const Point from = stage.view().to_pixel(picture.walk[i == 0 ? 0 : i - 1]);
        const Point way = stage.view().to_pixel(picture.walk[i]) - from;
        const int count =
            is_stacked ? 1 + static_cast<int>(std::min(1000.0, detail::length(way) / piece_length)) : 1;
        const auto along = [&](double place) { return from + place / count * way; };
        for (int piece = 0; piece < count; ++piece)
            pieces.push_back({{along(piece), along(piece + 1)}, storey_at(along(piece + 0.5))});
    }
    return pieces;
}

}  // namespace wayfield::io
