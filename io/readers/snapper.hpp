#pragma once

#include <string_view>

#include <wayfield/face_point.hpp>

namespace wayfield::io {

/// How many positions were snapped, and the farthest.
struct Snaps {
    std::size_t count = 0;
    double farthest = 0;
};

/// Takes starts and goals as users write them, and moves those that are blocked or off the map to open
/// ground. One that has none near enough is left as it is, and so fares as it would without snapping.
class Snapper {
public:
    /// Without a distance it moves nothing.
    Snapper(FaceGraph graph, std::optional<double> within) : graph_(std::move(graph)), within_(within) {}

    // These throw `Error` as `parse_positions` does.
    FacePoint at(FaceId face);
    FacePoint at(Point point, std::optional<double> height = {});
    /// Throws `Error` if the text names several faces.
    FacePoint one(std::string_view text);
    /// Of several faces, those that stay blocked are left out if a distance was given, unless all do.
    std::vector<FacePoint> goals(std::string_view text);
    /// As `goals`, for what `parse_sources` reads.
    std::vector<FacePoint> sources(std::string_view text);

    [[nodiscard]] bool is_on() const { return within_.has_value(); }
    [[nodiscard]] const Map& map() const { return graph_.map(); }
    [[nodiscard]] const Snaps& snaps() const { return snaps_; }
    void forget_snaps() { snaps_ = {}; }

private:
    FacePoint counted(const FacePoint& place);

    FaceGraph graph_;
    std::optional<double> within_;
    Snaps snaps_;
};

}  // namespace wayfield::io
