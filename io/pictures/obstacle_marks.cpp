// How the world differs for the unit whose answer is shown.
#include <set>

#include "pictures/added_costs.hpp"
#include "pictures/marks.hpp"

namespace wayfield::io {
namespace {

/// A frame just inside each face, which leaves its middle to other marks.
Layer zone_frames(const Stage& stage, const std::vector<FaceId>& blocked) {
    const Picture& picture = stage.picture();
    Layer frames{.colour = orange, .name = "zone of control", .size = 0.45, .is_haloed = true};
    for (const FaceId face : std::set(picture.obstacles.zones.begin(), picture.obstacles.zones.end())) {
        if (!picture.graph.is_open(face) || std::ranges::binary_search(blocked, face)) continue;
        const auto inset = [center = stage.pixel(face)](Point corner) {
            return center + 0.78 * (corner - center);
        };
        for (const Ring& ring : stage.outline(stage.map(), face)) {
            for (std::size_t i = 0; i < ring.size(); ++i)
                frames.add(Segment{inset(ring[i]), inset(ring[(i + 1) % ring.size()])}, stage.storey(face));
        }
    }
    return frames;
}

Layer cost_labels(const Stage& stage) {
    Layer labels{.glyph = Glyph::label, .colour = blue, .name = "added cost"};
    for (const auto& [face, cost] : added_costs(stage.picture().obstacles)) {
        if (cost == infinity) continue;
        labels.add(stage.pixel(face), stage.storey(face));
        labels.texts.push_back('+' + short_number(cost));
    }
    return labels;
}

}  // namespace

void mark_obstacles(const Stage& stage, Layers& layers) {
    const Picture& picture = stage.picture();
    std::vector<FaceId> blocked = blocked_faces(picture.obstacles);
    layers.push_back(zone_frames(stage, blocked));
    const std::set enemies(picture.enemies.begin(), picture.enemies.end());
    std::erase_if(blocked,
                  [&](FaceId face) { return enemies.contains(face) || !picture.graph.is_open(face); });
    layers.push_back(
        on_faces(stage, blocked, {.glyph = Glyph::cross, .colour = ink, .name = "blocked for this unit"}));
    layers.push_back(on_faces(stage, picture.obstacles.occupied,
                              {.glyph = Glyph::square, .colour = sky_blue, .name = "occupied", .size = 0.9}));
    layers.push_back(
        on_faces(stage, picture.enemies, {.glyph = Glyph::diamond, .colour = ink, .name = "enemy"}));
    layers.push_back(cost_labels(stage));
}

}  // namespace wayfield::io
