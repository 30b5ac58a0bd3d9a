// The faces of a page. A lattice's centres are whole sixths of its two axes, which compress to almost
// nothing.
#include "pictures/page_geometry.hpp"

#include <wayfield/layout.hpp>

namespace wayfield::io {
namespace {

Point center_on(const Stage& stage, const Map& map, FaceId face) {
    return map.is_dual() ? stage.center(face) : map.center(face);
}

void add_lattice_centers(const Stage& stage, const Map& map, PageObject& places) {
    constexpr double parts = 6;
    const Layout& layout = stage.ground().layout();
    const Viewport& view = stage.view();
    std::vector<std::int32_t> u(map.face_count());
    std::vector<std::int32_t> v(map.face_count());
    for (const FaceId face : map.faces()) {
        const Point uv = layout.to_uv(center_on(stage, map, face) - map.shape().floor_shift(map.floor(face)));
        u[face.index()] = static_cast<std::int32_t>(std::lround(parts * uv.x));
        v[face.index()] = static_cast<std::int32_t>(std::lround(parts * uv.y));
    }
    const auto& axes = layout.transform();
    std::vector frame{view.to_pixels({axes(0, 0) / parts, axes(1, 0) / parts}),
                      view.to_pixels({axes(0, 1) / parts, axes(1, 1) / parts})};
    for (int floor = 0; floor < map.floor_count(); ++floor)
        frame.push_back(view.to_pixel(layout.to_world({}) + map.shape().floor_shift(floor)));
    places.integers("u", std::move(u)).integers("v", std::move(v)).points("frame", frame);
    if (map.floor_count() > 1)
        places.integers("floor", by_face<std::int32_t>(map, [&](FaceId face) { return map.floor(face); }));
}

}  // namespace

PageObject page_places(const Stage& stage, const Map& map) {
    PageObject places;
    if (map.is_lattice()) {
        add_lattice_centers(stage, map, places);
    } else {
        places.points("centres", by_face<Point>(map, [&](FaceId face) {
                          return stage.view().to_pixel(center_on(stage, map, face));
                      }));
    }
    if (stage.storey_count() > 1) {
        places.integers("storey", by_face<std::int32_t>(map, [&](FaceId face) {
                            return map.is_dual() ? stage.storey(face) : stage.ground_storey(face);
                        }));
    }
    return places;
}

PageObject page_shapes(const Stage& stage) {
    const Map& map = stage.filled();
    std::vector<std::int32_t> ring_counts;
    std::vector<std::int32_t> corner_counts;
    std::vector<Point> corners;
    const auto add_shape = [&](FaceId face) {
        const std::vector<Ring> rings = map.outline(face);
        for (const Ring& ring : rings) {
            corner_counts.push_back(static_cast<std::int32_t>(ring.size()));
            for (const Point corner : ring)
                corners.push_back(stage.view().to_pixels(corner - map.center(face)));
        }
        ring_counts.push_back(static_cast<std::int32_t>(rings.size()));
        return ring_counts.size() - 1;
    };
    std::map<Letter, std::size_t> shapes;
    const auto shape_of = [&](FaceId face) {
        if (!map.is_lattice()) return add_shape(face);
        const auto [shape, is_new] = shapes.try_emplace(map.coordinate(face).letter);
        if (is_new) shape->second = add_shape(face);
        return shape->second;
    };
    PageObject object;
    object.integers("shapeOf", by_face<std::int32_t>(map, shape_of));
    object.integers("ringCounts", std::move(ring_counts)).integers("cornerCounts", std::move(corner_counts));
    return object.points("corners", corners);
}

}  // namespace wayfield::io
