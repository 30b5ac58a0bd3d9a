#include <wayfield/map.hpp>

#include <array>
#include <cmath>

#include <wayfield/detail/face_plane.hpp>
#include <wayfield/layout.hpp>

#include "dual_layout.hpp"
#include "shapes/mesh.hpp"
#include "shapes/shapes.hpp"

namespace wayfield {
namespace {

using detail::fail;

Grid validated(const Grid& grid) {
    grid.validate();
    return grid;
}

/// On the plane that fits the corners best. Their mean would lean toward a side that has many.
double height_at_center(const Map& map, FaceId face, const Numbers& by_vertex) {
    const auto height_of = [&](VertexId corner) { return by_vertex[corner.index()]; };
    const detail::FacePlane plane{map, face, map.center(face), height_of};
    const bool has_slope = plane.is_wider_than(1e-12);  // Not upright.
    const bool is_off_center = detail::dot(plane.middle, plane.middle) > 1e-18 * plane.spread.trace();
    return has_slope && is_off_center ? plane.height_at_point() : plane.mean_height;
}

}  // namespace

Map::Map(const Grid& grid) : Map(grid, TerrainLayer::open_ground(validated(grid).cell_count())) {}

Map::Map(const Grid& grid, TerrainLayer terrain) : layout_(std::make_shared<Layout>(grid.kind)) {
    set_lattice(detail::LatticeFaces{validated(grid)});
    set_terrain(std::move(terrain));
}

Map::Map(const Polygons& polygons, const PolygonOptions& options) : step_length_(StepLength::world) {
    detail::PolygonSource source = detail::prepared_source(polygons, options);
    detail::Mesh mesh = detail::build_mesh(source.polygons, options);
    Numbers heights = std::move(mesh.heights);
    set_shape(detail::make_mesh_shape(std::move(mesh), std::move(source)));
    set_terrain(TerrainLayer::open_ground(face_count()));
    if (heights.empty()) return;
    Numbers at_centers(face_count());
    for (const FaceId face : faces()) at_centers[face.index()] = height_at_center(*this, face, heights);
    *this = with_values(PartKind::face, height_values, std::move(at_centers));
    *this = with_values(PartKind::vertex, height_values, std::move(heights));
}

std::string Map::length_unit() const {
    if (step_length_ == StepLength::unit) return {};
    return is_geographic() || system_ ? "metres" : "world units";
}

Map Map::from_rows(GridKind kind, const std::vector<std::string>& rows, Position origin, Wrap wrap) {
    const std::size_t columns = rows.empty() ? 0 : rows.front().size();
    std::vector<Terrain> terrains;
    std::string characters;
    std::vector<std::uint8_t> faces;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].size() != columns) {
            fail("row ", row, " has ", rows[row].size(), " faces, but the first has ", columns);
        }
        for (const char character : rows[row]) {
            if (characters.find(character) == std::string::npos) {
                characters += character;
                terrains.push_back(detail::terrain_of_character({character}));
            }
            faces.push_back(static_cast<std::uint8_t>(characters.find(character)));
        }
    }
    return {Grid{kind, static_cast<int>(columns), static_cast<int>(rows.size()), origin, wrap},
            TerrainLayer{std::move(terrains), std::move(faces)}};
}

void Map::set_shape(std::shared_ptr<const detail::Shape> shape) {
    shape_ = std::move(shape);
    counts_ = {shape_->count(PartKind::face), shape_->count(PartKind::edge), shape_->count(PartKind::vertex)};
}

void Map::set_lattice(detail::LatticeFaces faces) {
    lattice_ = std::make_shared<detail::Lattice>(std::move(faces));
    set_shape(detail::make_grid_shape(lattice_, *layout_));
}

void Map::set_terrain(TerrainLayer terrain) {
    const std::size_t expected = face_count();
    if (terrain.face_count() != expected) {
        fail("the map has ", expected, " faces, but terrain is given for ", terrain.face_count());
    }
    terrain_ = detail::CopyOnWrite{std::move(terrain)};
    for (std::size_t index = terrain_->positive_count(); index < terrain_->terrains().size(); ++index) {
        const TerrainId id{static_cast<std::uint32_t>(index)};
        const double price = terrain_->price(id).value_or(0);
        if (price >= 0 || terrain_->count(id) == 0) continue;
        for (const FaceId face : faces()) {
            if (terrain_->of(face) == id)
                fail("the price at ", label(face), " is ", price, "; it must be 0 or more");
        }
    }
}

Map Map::with_terrain(TerrainLayer terrain) const {
    Map result = *this;
    result.set_terrain(std::move(terrain));
    return result;
}

Map Map::with_layout(const Layout& layout, StepLength length) const {
    if (!is_lattice()) fail_no_lattice();
    Map result = *this;
    result.layout_ = std::make_shared<Layout>(layout);
    result.set_shape(detail::make_grid_shape(lattice_, layout));
    result.step_length_ = length;
    if (original_) {
        result.original_ = std::make_shared<Map>(
            original_->with_layout(detail::original_layout(layout, lattice().tiling()), length));
    }
    const Box box = result.bounds();
    for (const double value : {box.min.x, box.min.y, box.max.x, box.max.y}) {
        const bool is_coordinate = std::abs(value) <= largest_world_coordinate;
        if (!is_coordinate)
            fail("the map reaches to the coordinate ", value, "; the limit is ", largest_world_coordinate);
    }
    if (length == StepLength::unit) result.system_ = nullptr;
    return result.system_ ? result.with_coordinate_system(*system_) : result;
}

Map Map::with_step_cost(StepCost step_cost) const {
    Map result = *this;
    result.step_cost_ = step_cost;
    return result;
}

Map Map::with_values(PartKind kind, const std::string& name, Values values) const {
    const std::size_t given = std::visit([](const auto& list) { return list.size(); }, values);
    if (given != count(kind))
        fail("the ", kind, " values '", name, "' number ", given, ", but the map needs ", count(kind));
    Map result = *this;
    result.values_to_change()[{kind, name}] = detail::CopyOnWrite{std::move(values)};
    return result;
}

Map Map::with_places(Places places) const {
    std::erase_if(places, [](const auto& place) { return place.second.empty(); });
    for (const auto& [name, named] : places) {
        for (const FaceId face : named) checked(face);
    }
    Map result = *this;
    result.places_ = std::make_shared<Places>(std::move(places));
    return result;
}

Map Map::with_objects(Objects objects) const {
    objects.areas = with_places(std::move(objects.areas)).places();
    for (const detail::Fence& fence : objects.fences) {
        if (!fence.piece) fail("a fence has no piece");
        for (const auto& [one, other] : fence.parted) {
            if (!edge_between(one, other))
                fail("a fence parts ", label(one), " and ", label(other), ", but they share no edge");
        }
    }
    Map result = *this;
    result.objects_ = std::make_shared<Objects>(std::move(objects));
    return result;
}

Map Map::with_notes(std::vector<std::string> notes) const {
    Map result = *this;
    result.notes_ = std::make_shared<std::vector<std::string>>(std::move(notes));
    return result;
}

std::vector<std::string> Map::value_names(PartKind kind) const {
    std::vector<std::string> names;
    for (const auto& [key, all] : *values_) {
        if (key.first == kind) names.push_back(key.second);
    }
    return names;
}

const Values* Map::values(PartKind kind, const std::string& name) const {
    const auto found = values_->find({kind, name});
    return found == values_->end() ? nullptr : &*found->second;
}

FaceId Map::face(Position at) const {
    if (const auto found = find_face(at)) return *found;
    const Grid& shape = grid();
    if (shape.contains(at)) fail("position ", at, " is off the map: the mask leaves it out");
    fail("position ", at, " is off the map, which has columns ", shape.origin.col, " to ",
         shape.origin.col + shape.columns - 1, " and rows ", shape.origin.row, " to ",
         shape.origin.row + shape.rows - 1);
}

const Layout& Map::layout() const {
    if (!layout_) fail_no_lattice();
    return *layout_;
}

std::optional<EdgeId> Map::edge_between(FaceId a, FaceId b) const {
    if (a == checked(b)) return std::nullopt;
    for (const EdgeId edge : borders(a)) {
        if (joins(edge).contains(b)) return edge;
    }
    return std::nullopt;
}

void Map::fail_unknown(PartKind kind, std::int64_t index) const {
    fail("the map has no ", kind, ' ', index, "; it has ", count(kind), ", numbered from 0");
}

void Map::fail_no_lattice() {
    fail("this map is no square, hex or triangle lattice, so it has no columns, rows or layout");
}

}  // namespace wayfield
