// A shape is saved as what makes it again, which numbers its parts in the same way.
#include <wayfield/layout.hpp>

#include "saved/records.hpp"

namespace wayfield::io {
namespace {

void pack_layout(Packer& out, const Map& map) {
    for (const int column : {0, 1, 2}) {
        for (const int row : {0, 1}) out.number(map.layout().transform()(row, column));
    }
}

Layout unpack_layout(Unpacker& in) {
    const Point i{in.number(), in.number()};
    const Point j{in.number(), in.number()};
    return {{in.number(), in.number()}, i, j};
}

void pack_lattice(Packer& out, const Map& map) {
    const auto& [kind, columns, rows, origin, wrap] = map.floor_grid();
    out.text(to_string(kind));
    for (const int value : {columns, rows, origin.col, origin.row})
        out.whole(static_cast<std::uint32_t>(value));
    out.text(word_for(wrap));
    out.whole(static_cast<std::uint64_t>(map.floor_count()));
    const std::size_t cells = map.floors().cell_count();
    const bool is_masked = map.face_count() != cells;
    std::string mask(is_masked ? (cells + 7) / 8 : 0, '\0');
    for (const FaceId face : IdRange<FaceId>{is_masked ? map.face_count() : 0}) {
        const std::size_t cell = map.floors().cell_at(map.position(face));
        mask[cell / 8] = static_cast<char>(mask[cell / 8] | 1 << cell % 8);
    }
    out.text(mask);
    pack_layout(out, map);
    out.text(word_for(map.step_length()));
}

Map unpack_lattice(Unpacker& in, GridKind kind) {
    const auto integer = [&] {
        return static_cast<int>(in.below(std::uint64_t{1} << 32U, "size or position"));
    };
    const Grid grid{kind, integer(), integer(), {integer(), integer()}, in.choice<Wrap>("wrap")};
    const auto floors = detail::Floors::of(grid, in.version() >= 2 ? integer() : 1);
    const std::size_t cells = floors.cell_count();
    const std::string mask = in.text();
    // A cell takes a bit of the mask, or else a byte of terrain.
    if (mask.empty() ? cells > in.bytes_left() : mask.size() != (cells + 7) / 8)
        detail::fail("it does not hold the ", grid.columns, " by ", grid.rows, " faces that it declares");
    Map map{grid, floors.count};
    if (!mask.empty()) {
        map = map.masked([&](Position at) {
            const std::size_t cell = floors.cell_at(at);
            return (mask[cell / 8] >> cell % 8 & 1) != 0;
        });
    }
    const Layout layout = unpack_layout(in);
    return map.with_layout(layout, in.choice<StepLength>("step length"));
}

void pack_polygons(Packer& out, const detail::PolygonSource& source) {
    const Polygons& polygons = source.polygons;
    out.text("polygons");
    out.list(polygons.vertices, [&](Point vertex) {
        out.number(vertex.x);
        out.number(vertex.y);
    });
    out.numbers(polygons.heights);
    const Words role_names = words_for(Polygons::Role{});
    Texts roles(polygons.ring_count());
    for (std::size_t ring = 0; ring < roles.size(); ++ring)
        roles[ring] = role_names.at(static_cast<std::size_t>(polygons.role(ring)));
    out.texts(roles);
    for (std::size_t ring = 0; ring < roles.size(); ++ring)
        out.list(polygons.corners(ring), [&](std::uint32_t corner) { out.whole(corner); });
    const auto& [tolerance, split_edges, geographic, y_up, keeps_longitudes] = source.options;
    out.optional_number(tolerance);
    for (const bool option : {split_edges, geographic, y_up}) out.flag(option);
}

Map unpack_polygons(Unpacker& in) {
    Polygons polygons;
    in.list([&] { polygons.vertices.push_back({in.number(), in.number()}); });
    polygons.heights = in.numbers();
    std::vector<std::uint32_t> corners;
    for (const std::string& role : in.texts()) {
        corners.resize(in.count());
        for (std::uint32_t& corner : corners) corner = in.below(polygons.vertices.size(), "vertex");
        polygons.add_ring(corners, parse_choice<Polygons::Role>("role of a ring", role));
    }
    PolygonOptions options{in.optional_number(), in.flag(), in.flag(), in.flag()};
    options.keeps_longitudes = true;
    return Map{polygons, options};
}

void pack_system(Packer& out, const CoordinateSystem& system) {
    const auto& [definition, kind, metres_a_unit, equator_radius, flattening] = system;
    out.text(definition);
    out.text(word_for(kind));
    for (const double number : {metres_a_unit, equator_radius, flattening}) out.number(number);
}

CoordinateSystem unpack_system(Unpacker& in) {
    return {in.text(), in.choice<CoordinateSystem::Kind>("kind of coordinates"), in.number(), in.number(),
            in.number()};
}

}  // namespace

void pack_shape(Packer& out, const Map& map) {
    map.is_lattice() ? pack_lattice(out, map) : pack_polygons(out, *map.shape().source());
    for (const std::size_t count : {map.face_count(), map.edge_count(), map.vertex_count()}) out.whole(count);
    out.flag(map.coordinate_system() != nullptr);
    if (map.coordinate_system() != nullptr) pack_system(out, *map.coordinate_system());
}

Map unpack_shape(Unpacker& in) {
    const std::string kind = in.text();
    Map map = kind == "polygons" ? unpack_polygons(in) : unpack_lattice(in, parse_grid_kind(kind));
    for (const std::size_t count : {map.face_count(), map.edge_count(), map.vertex_count()}) {
        if (in.whole() != count) detail::fail("its shape has other parts than it declares");
    }
    return in.version() >= 3 && in.flag() ? map.with_coordinate_system(unpack_system(in)) : map;
}

void pack_dual_shape(Packer& out, const Map& dual) {
    out.flag(dual.is_lattice());
    if (dual.is_lattice()) pack_layout(out, dual);
}

Map unpack_dual_shape(Unpacker& in, const Map& original) {
    Map dual = original.dual();
    if (!in.flag()) return dual;
    const Layout layout = unpack_layout(in);
    if (dual.is_lattice() && dual.layout().transform().matrix() == layout.transform().matrix()) return dual;
    // The dual was given this layout, and the original's was rounded from it.
    dual = original.with_layout(original.layout()).dual().with_layout(layout, original.step_length());
    return original.coordinate_system() != nullptr
               ? dual.with_coordinate_system(*original.coordinate_system())
               : dual;
}

}  // namespace wayfield::io
