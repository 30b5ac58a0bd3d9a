#include "pictures/marks.hpp"

namespace wayfield::io {
namespace {

Layer part_labels(const Stage& stage, PartKind kind) {
    const Picture& picture = stage.picture();
    const Map& ground = stage.ground();
    const bool is_face = kind == PartKind::face;
    // Beside edges and vertices, which have only u and v, a face shows those too.
    const bool shows_uv = is_face && ground.is_lattice() && picture.labels.size() > 1;
    const bool clears_marks =
        kind == PartKind::vertex && (stage.map().is_dual() || !picture.vertex_values.empty());
    const Colour rim_colour = kind == PartKind::edge ? blue : route_colour;
    Layer labels{.glyph = Glyph::label, .colour = is_face ? ink : rim_colour, .least_face_size = 30};
    const auto add = [&](Point at, int storey, const std::string& text) {
        labels.add(at, storey);
        labels.texts.push_back(text);
    };
    for (std::uint32_t part = 0; part < ground.count(kind); ++part) {
        const Point at =
            stage.view().to_pixel(ground.shape().center(kind, part)) - Point{0, clears_marks ? 19.0 : 0};
        const std::string label = ground.shape().label(kind, part);
        if (!is_face) {
            for (const int storey :
                 kind == PartKind::edge ? stage.storeys_at(EdgeId{part}) : stage.storeys_at(VertexId{part}))
                add(at, storey, label);
            continue;
        }
        const std::string uv = shows_uv ? to_string(ground.lattice().coordinate_on_floor(kind, part)) : label;
        add(at - Point{0, uv == label ? 0.0 : 9}, stage.ground_storey(FaceId{part}), label);
        if (uv != label) add(at + Point{0, 9}, 0, '(' + uv + ')');
    }
    return labels;
}

/// Over the middle of each.
Layer floor_names(const Stage& stage) {
    const Map& map = stage.map();
    Layer names{.glyph = Glyph::label, .colour = ink};
    const int count = std::max(map.floor_count(), stage.view().panel_count());
    if (count == 1) return names;
    const Box box = stage.picture().graph.map().bounds();
    const Point top{(box.min.x + box.max.x) / 2, map.shape().is_y_up() ? box.max.y : box.min.y};
    for (int floor = 0; floor < count; ++floor) {
        names.add(stage.view().to_pixel(top + map.shape().floor_shift(floor)) - Point{0, 11},
                  map.is_lattice() ? 0 : floor);
        names.texts.push_back(detail::concat("floor ", floor));
    }
    return names;
}

}  // namespace

void mark_labels(const Stage& stage, Layers& layers) {
    for (const PartKind kind : stage.picture().labels) layers.push_back(part_labels(stage, kind));
    layers.push_back(floor_names(stage));
}

}  // namespace wayfield::io
