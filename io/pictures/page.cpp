// Writes a page: the scene as the `PageData` of web/page/data.ts, and the script that shows it.
#include "pictures/page.hpp"

#include "pictures/added_costs.hpp"
#include "pictures/caption.hpp"
#include "pictures/page_geometry.hpp"
#include "pictures/page_script.hpp"
#include "pictures/scene.hpp"
#include "writers/xml_element.hpp"

namespace wayfield::io {
namespace {

PageObject page_layer(const Stage& stage, const Layer& layer) {
    constexpr std::array glyphs{"line", "circle", "square", "diamond", "cross",
                                "up",   "down",   "star",   "arrow",   "label"};
    PageObject object;
    object.text("glyph", glyphs[static_cast<std::size_t>(layer.glyph)])
        .number("colour", layer.colour)
        .number("size", layer.size)
        .number("leastFaceSize", layer.least_face_size)
        .flag("isDashed", layer.is_dashed)
        .flag("isHaloed", layer.is_haloed)
        .flag("hasHead", layer.has_head)
        .points("points", layer.points);
    if (!layer.name.empty())
        object.text("name", layer.heading.empty() ? layer.name : layer.heading + " · " + layer.name);
    if (stage.storey_count() > 1) object.integers("floors", layer.storeys);
    if (!layer.texts.empty()) object.texts("texts", layer.texts);
    if (!layer.headings.empty()) object.reals("headings", layer.headings);
    return object;
}

PageObject page_colouring(const Map& filled, const Colouring& colouring) {
    std::vector<PageObject> legend;
    legend.reserve(colouring.legend.size());
    for (const auto& [colour, label] : colouring.legend)
        legend.push_back(PageObject{}.number("colour", colour).text("label", label));
    return PageObject{}
        .text("title", colouring.title)
        .objects("legend", legend)
        .integers("colours", by_face<std::int32_t>(filled, colouring.of));
}

void add_names(const Map& map, PageObject& facts) {
    const auto add = [&](std::string_view key, const auto& get) {
        facts.integers(key, by_face<std::int32_t>(map, get));
    };
    if (map.is_dual() && map.is_lattice()) {
        const auto vertex = [original = map.dual()](FaceId face) { return original.coordinate(dual(face)); };
        add("col", [&](FaceId face) { return vertex(face).u; });
        add("row", [&](FaceId face) { return vertex(face).v; });
        add("letter", [&](FaceId face) { return to_string(vertex(face).letter)[0]; });
    } else if (map.is_lattice()) {
        add("col", [&](FaceId face) { return map.location(face).col; });
        add("row", [&](FaceId face) { return map.location(face).row; });
        if (map.floor_count() > 1) add("floor", [&](FaceId face) { return map.floor(face); });
    }
    facts.text("noun", map.is_dual() ? "vertex" : "face");
    if (map.terrain().is_numeric()) return;
    add("terrain", [&](FaceId face) { return map.terrain().of(face).index(); });
    Texts names;
    for (const TerrainId terrain : map.terrain().terrains()) names.push_back(map.terrain().name(terrain));
    facts.texts("terrains", names);
}

/// What the obstacles, gates and keys say of single faces.
void add_notes(const Picture& picture, PageObject& facts) {
    std::vector<std::int32_t> faces;
    Texts notes;
    const auto note = [&](FaceId face, std::string text) {
        faces.push_back(static_cast<std::int32_t>(face.index()));
        notes.push_back(std::move(text));
    };
    for (const FaceId face : picture.enemies) note(face, "enemy");
    for (const FaceId face : picture.obstacles.occupied) note(face, "occupied");
    for (const FaceId face : picture.obstacles.zones) note(face, "zone of control");
    for (const auto& [face, cost] : added_costs(picture.obstacles))
        note(face, cost == infinity ? "blocked for this unit" : detail::concat("added cost ", cost));
    for (const auto& [face, gate] : picture.graph.rules().rule_set().face_gates) {
        if (gate != Gate{}) note(face, "gate");
    }
    for (const auto& [face, keys] : picture.graph.rules().rule_set().keys) {
        if (!keys.empty()) note(face, "key");
    }
    facts.integers("notedFaces", std::move(faces)).texts("notes", notes);
}

/// For the read-out and the traced route.
PageObject page_facts(const Stage& stage, const Colouring& colouring) {
    const Picture& picture = stage.picture();
    const Map& map = picture.graph.map();
    PageObject facts;
    add_names(map, facts);
    add_notes(picture, facts);
    facts.text("unit", cost_unit(picture));
    facts.reals("price", by_face<double>(map, [&](FaceId face) { return picture.graph.price(face); }));
    if (picture.shading) {
        facts.reals("shading", picture.shading->values);
        if (picture.shading->scale == Shading::Scale::categories)
            facts.texts("categories", picture.shading->categories);
    }
    if (!picture.field) return facts;
    const Field& field = *picture.field;
    const auto next =
        by_face<std::int32_t>(map, [&](FaceId face) { return field.next(face).value_or(face).index(); });
    facts.reals("cost", by_face<double>(map, [&](FaceId face) { return field.cost(face); }));
    facts.integers("next", next).integers("jumps", by_face<std::int32_t>(map, [&](FaceId face) {
                                              const FaceId after{
                                                  static_cast<std::uint32_t>(next[face.index()])};
                                              return after != face && stage.is_jump(face, after);
                                          }));
    if (colouring.is_beyond_budget)
        facts.integers("isBeyondBudget", by_face<std::int32_t>(map, colouring.is_beyond_budget));
    return facts;
}

/// For a dual over its original, so that pointing at a face finds a vertex.
PageObject page_vertices(const Stage& stage) {
    std::vector<std::int32_t> starts{0};
    std::vector<std::int32_t> corners;
    for (const FaceId face : stage.ground().faces()) {
        for (const VertexId corner : stage.ground().corners(face))
            corners.push_back(static_cast<std::int32_t>(corner.index()));
        starts.push_back(static_cast<std::int32_t>(corners.size()));
    }
    return PageObject{}
        .object("places", page_places(stage, stage.map()))
        .integers("starts", std::move(starts))
        .integers("corners", std::move(corners));
}

}  // namespace

std::string paint_page(const Picture& picture) {
    const Stage stage{picture, {}, {}, false};
    const Scene scene = compose(stage);
    std::vector<PageObject> layers;
    layers.reserve(scene.layers.size());
    for (const Layer& layer : scene.layers) layers.push_back(page_layer(stage, layer));
    PageObject data;
    data.text("title", picture.title)
        .text("caption", caption_of(stage))
        .object("places", page_places(stage, stage.filled()))
        .object("shapes", page_shapes(stage))
        .object("colouring", page_colouring(stage.filled(), scene.colouring))
        .objects("layers", layers)
        .object("facts", page_facts(stage, scene.colouring));
    if (stage.map().is_dual() && stage.fills_ground()) data.object("vertices", page_vertices(stage));
    return detail::concat(
        "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
        "<meta name='viewport' content='width=device-width, initial-scale=1'>\n",
        XmlElement{"title", {}, picture.title.empty() ? "Wayfield" : picture.title}.line(),
        "<style>html, body, main { margin: 0; height: 100%; "
        "}</style>\n</head>\n<body>\n<main>Loading…</main>\n"
        "<script type='application/json' id='picture'>",
        data.json(), "</script>\n<script type='module'>\n", page_script(), "</script>\n</body>\n</html>\n");
}

}  // namespace wayfield::io
