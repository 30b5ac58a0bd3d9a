// Fills in page.html with a picture and the arrays that its script reads.
#include <numeric>

#include "files/encodings.hpp"
#include "page_html.hpp"
#include "pictures/painter.hpp"
#include "writers/xml_element.hpp"

namespace wayfield::io {
namespace {

using detail::concat;

/// Each element as its difference from the one before, which compresses far better.
std::vector<std::int32_t> differences(std::vector<std::int32_t> values) {
    std::adjacent_difference(values.begin(), values.end(), values.begin());
    return values;
}

template <class Number>
std::string data_element(const std::string& name, const std::vector<Number>& values) {
    const std::string_view bytes{reinterpret_cast<const char*>(values.data()),
                                 values.size() * sizeof(Number)};
    return concat("<data id='", name, "' value='", to_base64(deflate_bytes(bytes)), "'></data>\n");
}

template <class Get>
auto by_face(const Map& map, const Get& get) {
    std::vector<decltype(get(FaceId{}))> values;
    values.reserve(map.face_count());
    for (const FaceId face : map.faces()) values.push_back(get(face));
    return values;
}

std::string face_data(const Picture& picture, const Painter& painter) {
    const Map& map = picture.graph.map();
    const auto whole_numbers = [&](const std::string& name, const auto& get) {
        return data_element(
            name,
            differences(by_face(map, [&](FaceId face) { return static_cast<std::int32_t>(get(face)); })));
    };
    std::string data =
        whole_numbers("x", [&](FaceId face) { return std::lround(16 * painter.pixel(face).x); }) +
        whole_numbers("y", [&](FaceId face) { return std::lround(16 * painter.pixel(face).y); }) +
        data_element("price", by_face(map, [&](FaceId face) { return picture.graph.price(face); }));
    if (map.is_dual() && map.is_lattice()) {
        const auto vertex = [original = map.dual()](FaceId face) { return original.coordinate(dual(face)); };
        data += whole_numbers("col", [&](FaceId face) { return vertex(face).u; }) +
                whole_numbers("row", [&](FaceId face) { return vertex(face).v; }) +
                whole_numbers("letter", [&](FaceId face) { return to_string(vertex(face).letter)[0]; });
    } else if (map.is_lattice()) {
        data += whole_numbers("col", [&](FaceId face) { return map.location(face).col; }) +
                whole_numbers("row", [&](FaceId face) { return map.location(face).row; });
        if (map.floor_count() > 1)
            data += whole_numbers("floor", [&](FaceId face) { return map.floor(face); });
    }
    if (!map.terrain().is_numeric()) {
        data += whole_numbers("terrain", [&](FaceId face) { return map.terrain().of(face).index(); });
        for (const TerrainId terrain : map.terrain().terrains()) {
            // HTML has no <data/>.
            data += XmlElement("data", {{"class", "terrain"}, {"value", map.terrain().name(terrain)}})
                        .line(pugi::format_attribute_single_quote | pugi::format_no_empty_element_tags);
        }
    }
    if (picture.shading) data += data_element("shading", picture.shading->values);
    if (const auto& field = picture.field) {
        data += data_element("cost", by_face(map, [&](FaceId face) { return field->cost(face); })) +
                whole_numbers("next", [&](FaceId face) { return field->next(face).value_or(face).index(); }) +
                whole_numbers("jumps", [&](FaceId face) {
                    return field->next(face) && painter.is_jump(face, *field->next(face));
                });
    }
    return data;
}

/// For a bitmap, the face under each pixel, or -1.
std::string pixel_data(const Map& map, const Viewport& view) {
    std::vector<std::int32_t> faces;
    for (int row = 0; row < view.height(); ++row) {
        for (int col = 0; col < view.width(); ++col)
            faces.push_back(
                static_cast<std::int32_t>(view.face_under(map, col, row).value_or(FaceId{}).index()));
    }
    return data_element("pixels", differences(std::move(faces)));
}

}  // namespace

std::string paint_page(const Picture& picture) {
    const Map& map = picture.graph.map();
    const Painter painter{picture, {}, 1200};
    const auto canvas =
        make_svg_canvas(static_cast<int>(painter.extent().x), static_cast<int>(painter.extent().y));
    painter.paint(*canvas);
    std::string page{page_html};
    constexpr std::string_view slot = "<!-- picture and data -->";
    return page.replace(
        page.find(slot), slot.size(),
        canvas->finish() + face_data(picture, painter) +
            (painter.view().shows_shapes() ? "" : pixel_data(map.side_by_side(), painter.view())));
}

}  // namespace wayfield::io
