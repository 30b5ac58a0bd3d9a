#include "readers/tiled/placement.hpp"

#include <numbers>
#include <set>

#include "files/strings.hpp"

namespace wayfield::io::tiled {
namespace {

bool staggers_rows(const Element& map) {
    return map.text("staggeraxis") != "x";
}
bool staggers_even(const Element& map) {
    return map.text("staggerindex") == "even";
}

/// An object's attributes, over its template's.
struct MapObject {
    std::string name;
    std::string class_name;
    Point size;
    double degrees = 0;
    bool is_tile = false;

    void take(const Element& object) {
        if (!object.text("name").empty()) name = object.text("name");
        if (!object.class_name().empty()) class_name = object.class_name();
        size = {object.number("width", size.x), object.number("height", size.y)};
        degrees = object.number("rotation", degrees);
        is_tile |= !object.text("gid").empty();
    }
};

Point middle_of(const Element& map, const Layout& layout, const MapObject& object, Point anchor) {
    // Isometric maps measure objects along the grid's axes, in tile heights. Oblique ones before the skew.
    const std::string orientation = map.text("orientation");
    const bool is_isometric = orientation == "isometric";
    const auto on_screen = [&](Point at) {
        if (!is_isometric && orientation != "oblique") return at;
        return layout.to_world(
            {at.x / map.number(is_isometric ? "tileheight" : "tilewidth"), at.y / map.number("tileheight")});
    };
    Point reach = on_screen(anchor + Point{object.size.x / 2, object.size.y / 2}) - on_screen(anchor);
    // A tile stands on its anchor, and belongs to the cell at its foot.
    if (object.is_tile)
        reach = {is_isometric ? 0 : object.size.x / 2,
                 -std::min(object.size.y, map.number("tileheight")) / 2};
    const Eigen::Vector2d turned =
        Eigen::Rotation2Dd{object.degrees * std::numbers::pi / 180} * Eigen::Vector2d{reach.x, reach.y};
    return on_screen(anchor) + Point{turned.x(), turned.y()};
}

}  // namespace

GridKind grid_kind(const Element& map) {
    const std::string orientation = map.text("orientation");
    if (orientation == "orthogonal" || orientation == "isometric" || orientation == "oblique")
        return GridKind::square4;
    if (orientation != "hexagonal" && orientation != "staggered")
        map.fail("the orientation ", in_quotes(orientation), " is unknown");
    // Both families run odd-r, even-r, odd-q, even-q.
    const GridKind first = orientation == "hexagonal" ? GridKind::hex_odd_r : GridKind::staggered_odd_r;
    return static_cast<GridKind>(static_cast<int>(first) + (staggers_rows(map) ? 0 : 2) +
                                 (staggers_even(map) ? 1 : 0));
}

Layout pixel_layout(const Element& map) {
    const double width = map.number("tilewidth");
    const double height = map.number("tileheight");
    if (width <= 0 || height <= 0)
        map.fail("the tiles are ", width, " by ", height, " pixels; both must be more than 0");
    const std::string orientation = map.text("orientation");
    const Point half{width / 2, height / 2};
    if (orientation == "orthogonal") return {{}, {width, 0}, {0, height}};
    if (orientation == "oblique")
        return {{}, {width, map.number("skewy", 0)}, {map.number("skewx", 0), height}};
    if (orientation == "isometric") return {{map.number("height", 0) * half.x, 0}, half, {-half.x, half.y}};

    const bool by_rows = staggers_rows(map);
    const Point shift = by_rows ? Point{half.x, 0} : Point{0, half.y};
    const Point first_center = staggers_even(map) ? half + shift : half;
    if (orientation == "staggered") {
        return by_rows ? Layout{first_center - Point{0, half.y}, half, {-half.x, half.y}}
                       : Layout{first_center - Point{half.x, 0}, half, {half.x, -half.y}};
    }
    const double side = map.number("hexsidelength", 0);
    return by_rows ? Layout{first_center, {width, 0}, {half.x, (height + side) / 2}}
                   : Layout{first_center, {(width + side) / 2, half.y}, {0, height}};
}

void place_objects(const Element& map, const std::vector<Layer>& layers, Point tile_offset, MapFile& result) {
    const Layout layout = pixel_layout(map);
    std::map<std::string, MapObject> templates{{"", {}}};
    Places places;
    std::set<std::pair<std::string, FaceId>> placed;
    std::set<std::string> strays;
    for (const Layer& layer : layers) {
        for (const Element& element : layer.objects) {
            const std::string source = element.text("template");
            if (!templates.contains(source)) {
                with_linked_file(element, source, [&](const Element& root) {
                    templates[source].take(root.child("object").value_or(root));
                });
            }
            MapObject object = templates[source];
            object.take(element);
            const Point middle =
                middle_of(map, layout, object, {element.number("x", 0), element.number("y", 0)});
            const std::optional<FaceId> face = result.map.pick<FaceId>(middle + layer.offset - tile_offset);
            for (const std::string& name : {object.name, object.class_name}) {
                if (!face && !name.empty()) strays.insert(name);
                if (face && !name.empty() && placed.emplace(name, *face).second)
                    places[name].push_back(*face);
            }
        }
    }
    // A name that stood for only some of its objects would let "reaches every" pass.
    std::vector<std::string> lost;
    for (const std::string& name : strays) {
        places.erase(name);
        lost.push_back(in_quotes(name));
    }
    if (!lost.empty())
        result.notes.push_back("an object of each of these names lies off the map, so they are no places: " +
                               listed(lost));
    result.map = result.map.with_places(std::move(places));
}

}  // namespace wayfield::io::tiled
