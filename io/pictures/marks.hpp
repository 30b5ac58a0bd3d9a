// Each of these adds the layers for one side of a picture. Meanings differ by shape or text, not only by
// colour.
#pragma once

#include "pictures/colouring.hpp"
#include "pictures/layer.hpp"
#include "pictures/stage.hpp"

namespace wayfield::io {

/// Walls, tolls and one-way edges.
void mark_edges(const Stage& stage, Layers& layers);
/// Portals, stairways, gates and keys.
void mark_passages(const Stage& stage, Layers& layers);
/// Blocked, occupied and dearer faces, enemies and their zones.
void mark_obstacles(const Stage& stage, Layers& layers);
/// Arrows that point the way that a traveller goes in the field.
void mark_flow(const Stage& stage, const Colouring& colouring, Layers& layers);
/// The path, the smooth path or the walk.
void mark_route(const Stage& stage, Layers& layers);
/// Starts, goals, marked faces, facings and the ends of turns.
void mark_stops(const Stage& stage, Layers& layers);
/// Throws `Error` for values that the map lacks, or too many to be seen.
void mark_values(const Stage& stage, Layers& layers);
/// The coordinates of parts, and the names of floors.
void mark_labels(const Stage& stage, Layers& layers);

/// Adds a line between two faces' centres, on the storeys of both.
inline void add_step(const Stage& stage, FaceId from, FaceId to, Layer& layer) {
    const Segment line{stage.pixel(from), stage.pixel(to)};
    layer.add(line, stage.storey(from));
    if (stage.storey(to) != stage.storey(from)) layer.add(line, stage.storey(to));
}

inline Layer on_faces(const Stage& stage, std::span<const FaceId> faces, Layer layer) {
    for (const FaceId face : faces) layer.add(stage.pixel(face), stage.storey(face));
    return layer;
}

inline double heading_of(Point way) {
    return std::atan2(way.y, way.x);
}

}  // namespace wayfield::io
