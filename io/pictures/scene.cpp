#include "pictures/scene.hpp"

#include "pictures/marks.hpp"

namespace wayfield::io {
namespace {

/// Whether the faces of a dual differ in anything.
bool colours_vertices(const Stage& stage) {
    const TerrainLayer& layer = stage.map().terrain();
    return stage.picture().field || stage.picture().shading ||
           layer.count(layer.of(FaceId{0})) != stage.map().face_count();
}

/// The faces of a dual, as dots on the original's vertices.
void mark_vertices(const Stage& stage, const Colouring& colouring, Layers& layers) {
    std::map<Colour, std::vector<FaceId>> by_colour;
    for (const FaceId face : stage.map().faces()) by_colour[colouring.of(face)].push_back(face);
    for (const auto& [colour, faces] : by_colour) {
        // Large pale dots would look like the start.
        const bool is_pale = colouring.is_beyond_budget && colouring.is_beyond_budget(faces.front());
        layers.push_back(on_faces(
            stage, faces,
            {.glyph = Glyph::circle, .colour = colour, .size = is_pale ? 0.4 : 1, .fits_face = true}));
    }
}

}  // namespace

Scene compose(const Stage& stage) {
    Scene scene{colour_faces(stage), {}};
    Layers& layers = scene.layers;
    const bool lies_on_ground = stage.map().is_dual() && stage.fills_ground();
    const bool has_dots = lies_on_ground && colours_vertices(stage) &&
                          (stage.view().shows_shapes() || stage.storey_count() > 1);
    mark_edges(stage, layers);
    if (has_dots) mark_vertices(stage, scene.colouring, layers);
    mark_flow(stage, scene.colouring, layers);
    mark_route(stage, layers);
    // A route would hide these.
    mark_values(stage, layers);
    mark_passages(stage, layers);
    mark_obstacles(stage, layers);
    mark_stops(stage, layers);
    mark_labels(stage, layers);
    std::erase_if(layers, [](const Layer& layer) { return layer.points.empty(); });

    if (lies_on_ground) {
        const Colouring ground = colour_ground(stage.ground());
        scene.colouring.of = ground.of;
        if (!has_dots) scene.colouring = ground;
    }
    return scene;
}

}  // namespace wayfield::io
