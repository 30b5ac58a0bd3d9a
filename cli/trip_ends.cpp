#include "trip_ends.hpp"

#include "readers/world_point.hpp"

namespace wayfield::cli {

FaceId TripEnds::start(const std::string& text) {
    const FacePoint place = detail::blame("--from", [&] { return snapper_.one(text); });
    start_moved_ = place.moved;
    return place.face;
}

std::vector<FaceId> TripEnds::goals(const std::vector<std::string>& texts) {
    std::vector<FaceId> faces;
    for (const std::string& text : texts) {
        for (const FacePoint& place : detail::blame("--to", [&] { return snapper_.goals(text); })) {
            faces.push_back(place.face);
            if (!snapper_.is_on()) continue;
            double& least = goals_moved_.try_emplace(place.face, place.moved).first->second;
            least = std::min(least, place.moved);
        }
    }
    return faces;
}

Walker::End TripEnds::walk_end(const char* flag, const std::string& text, double& moved) {
    const std::optional<io::WorldPoint> point = io::parse_world_point(snapper_.map(), text);
    if (point && !point->height && !snapper_.is_on()) return point->at;
    const FacePoint place = detail::blame(flag, [&] { return snapper_.one(text); });
    moved = place.moved;
    if (!point && moved == 0) return place.face;
    return place;
}

void TripEnds::add_moves(Json& results, std::optional<FaceId> reached) const {
    if (!snapper_.is_on()) return;
    if (goals_moved_.size() == 1) reached = goals_moved_.begin()->first;
    results["start_moved"] = start_moved_;
    results["goal_moved"] =
        reached && goals_moved_.contains(*reached) ? Json(goals_moved_.at(*reached)) : Json();
}

}  // namespace wayfield::cli
